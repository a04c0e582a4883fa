package render

import (
	"strconv"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// Failure words an error, and its next step as the reader would type it.
func (s Style) Failure(err *fault.Error) string {
	if err.Next == fault.NoStep {
		return s.Say(err.Message)
	}
	return s.T("%s; %s", s.Say(err.Message), s.nextStep(err))
}

func (s Style) nextStep(err *fault.Error) string {
	sh := s.Shell
	switch err.Next {
	case fault.StartGame:
		return s.T("start one with: %s", sh.Command("new"))
	case fault.StartAnother:
		return s.T("start another with: %s", sh.Command("new"))
	case fault.UndoOrStart:
		return s.T("take the last move back with undo, or start another with: %s", sh.Command("new"))
	case fault.RevealCell:
		return s.T("open a cell with: %s", sh.commandOnSame("reveal ROW COL"))
	case fault.FinishOrHint:
		return s.T("finish it, or ask for: %s", sh.commandOnSame("hint"))
	case fault.ShowGame:
		return s.T("see whether the command counted with: %s", sh.commandOnSame("show"))
	case fault.LookBack:
		return s.T("look back with --move N, or see why with: %s", sh.commandOnSame("review"))
	case fault.NextPuzzle:
		return s.T("get the next puzzle with: %s", sh.Command("train"))
	case fault.FewerMines:
		return s.T("start again with %s", "--mines "+strconv.Itoa(err.Mines))
	case fault.NotFair:
		return s.T("choose a smaller board, or add --fair=false")
	case fault.ListGames:
		return s.T("see the games with: %s", sh.Command("list"))
	case fault.ListSaves:
		return s.T("see the names with: %s", sh.Command("list"))
	case fault.ListPlayers:
		return s.T("see the players with: %s", sh.Command("player"))
	case fault.ReplaceSave:
		return s.T("choose another name, or replace it with --force")
	case fault.LoadOrReplace:
		return s.T("choose another name, add --force to take it, or go on with: %s", sh.commandFor("load", 0, err.Name))
	case fault.DeleteAnyway:
		return s.T("add --force to delete it")
	case fault.DeleteWithSaves:
		return s.T("add --force to delete it with its saves")
	case fault.GiveTotal:
		return s.T("give the total of mines with --mines N")
	case fault.NameCut:
		return s.T("if it is part of a larger board, name every side past which that goes on, such as --cut %v", err.Cut)
	case fault.MendBoard:
		if err.Board.Cut != 0 {
			return s.T("correct this grid, and give it in place of the picture, with --cut %v", err.Board.Cut)
		}
		return s.T("correct this grid, and give it in place of the picture")
	case fault.AnalyzeIt:
		return s.T("see its odds with: %s", sh.Command("analyze FILE"))
	case fault.PlayIt:
		return s.T("play it with: %s", sh.Command("new --board FILE"))
	case fault.ExportAsText:
		return s.T("use --format board")
	case fault.UsePrompt:
		return s.T("try: %s", sh.Command("play --plain"))
	case fault.NameDataFile:
		return s.T("name a data file with --db or MINESWEEPER_DB")
	case fault.OtherDataFile:
		return s.T("name another file with --db")
	case fault.CorrectDataFile:
		return s.T("correct that or name another file with --db")
	case fault.CopyDataFile:
		return s.T("copy the file to where it can be written, and name the copy with --db")
	case fault.CheckDataFile:
		return s.T("verify the data file with: %s", sh.Command("check"))
	case fault.Salvage:
		return s.T("rescue its games with: %s", sh.Command("check --salvage NEWFILE"))
	case fault.NameDamagedFile:
		return s.T("name the damaged one with --db")
	case fault.NameNewFile:
		return s.T("give --salvage the name of a new file")
	default:
		return ""
	}
}
