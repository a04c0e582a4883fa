package render

import (
	"strconv"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Failure words an error, and its next step as the reader would type it.
func (s Style) Failure(err *fault.Error) string {
	if err.Next == fault.NoStep {
		return s.Say(err.Message)
	}
	return s.T("%s; %s", s.Say(err.Message), s.Say(s.Shell.nextStep(err)))
}

func (sh Shell) nextStep(err *fault.Error) i18n.Message {
	if err.Next == fault.MendBoard && err.Board.Cut != 0 {
		return i18n.M("correct this grid, and give it in place of the picture, with --cut %v", err.Board.Cut)
	}
	return map[fault.Step]i18n.Message{
		fault.StartGame:    i18n.M("start one with: %s", sh.Command("new")),
		fault.StartAnother: i18n.M("start another with: %s", sh.Command("new")),
		fault.UndoOrStart:  i18n.M("take the last move back with undo, or start another with: %s", sh.Command("new")),
		fault.RevealCell:   i18n.M("open a cell with: %s", sh.commandOnSame("reveal ROW COL")),
		fault.FinishOrHint: i18n.M("finish it, or ask for: %s", sh.commandOnSame("hint")),
		fault.ShowGame:     i18n.M("see whether the command counted with: %s", sh.commandOnSame("show")),
		fault.LookBack:     i18n.M("look back with --move N, or see why with: %s", sh.commandOnSame("review")),
		fault.NextPuzzle:   i18n.M("get the next puzzle with: %s", sh.Command("train")),
		fault.FewerMines:   i18n.M("start again with %s", "--mines "+strconv.Itoa(err.Mines)),
		fault.NotFair:      i18n.M("choose a smaller board, or add --fair=false"),

		fault.ListGames:       i18n.M("see the games with: %s", sh.Command("list")),
		fault.ListSaves:       i18n.M("see the names with: %s", sh.Command("list")),
		fault.ListPlayers:     i18n.M("see the players with: %s", sh.Command("player")),
		fault.ReplaceSave:     i18n.M("choose another name, or replace it with --force"),
		fault.LoadOrReplace:   i18n.M("choose another name, add --force to take it, or go on with: %s", sh.commandFor("load", 0, err.Name)),
		fault.DeleteAnyway:    i18n.M("add --force to delete it"),
		fault.DeleteWithSaves: i18n.M("add --force to delete it with its saves"),

		fault.GiveTotal:    i18n.M("give the total of mines with --mines N"),
		fault.NameCut:      i18n.M("if it is part of a larger board, name every side past which that goes on, such as --cut %v", err.Cut),
		fault.MendBoard:    i18n.M("correct this grid, and give it in place of the picture"),
		fault.AnalyzeIt:    i18n.M("see its odds with: %s", sh.Command("analyze FILE")),
		fault.PlayIt:       i18n.M("play it with: %s", sh.Command("new --board FILE")),
		fault.ExportAsText: i18n.M("use --format board"),
		fault.UsePrompt:    i18n.M("try: %s", sh.Command("play --plain")),

		fault.NameDataFile:    i18n.M("name a data file with --db or MINESWEEPER_DB"),
		fault.OtherDataFile:   i18n.M("name another file with --db"),
		fault.CorrectDataFile: i18n.M("correct that or name another file with --db"),
		fault.CopyDataFile:    i18n.M("copy the file to where it can be written, and name the copy with --db"),
		fault.CheckDataFile:   i18n.M("verify the data file with: %s", sh.Command("check")),
		fault.Salvage:         i18n.M("rescue its games with: %s", sh.Command("check --salvage NEWFILE")),
		fault.NameDamagedFile: i18n.M("name the damaged one with --db"),
		fault.NameNewFile:     i18n.M("give --salvage the name of a new file"),
	}[err.Next]
}
