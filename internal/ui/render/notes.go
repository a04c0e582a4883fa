package render

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Note words one of a game's notes. It is empty for a note that the result itself tells.
func (s Style) Note(g app.Summary, n app.Note) string {
	switch n.Code {
	case app.AlreadyOpen:
		return s.T("%v is open already.", n.At)
	case app.UnderFlag:
		return s.T("%v has a flag, which protects it; take the flag off first.", n.At)
	case app.AlreadyFlagged:
		return s.T("%v has a flag already.", n.At)
	case app.NotFlagged:
		return s.T("%v has no flag to take off.", n.At)
	case app.NotOpen:
		return s.T("%v is not open; a chord needs an open number.", n.At)
	case app.FlagsDiffer:
		return s.T("The %d at %v has %v around it, so nothing opened.", n.Number, n.At, i18n.Count(n.Flags, "%d flag", "%d flags"))
	case app.NothingToOpen:
		return s.T("%v has no neighbour left to open.", n.At)
	case app.Crowded:
		return s.T("The mines do not all fit outside the 3x3 around %v, so some lie next to it.", n.At)
	case app.AfterEnd:
		return s.T("The game ended first, so the cells from %v on were skipped.", n.At)
	case app.NowPractice:
		if g.Status == board.Won {
			return ""
		}
		return s.T("This game is now practice, because %s.", s.Reasons(g.Practice))
	case app.Disclosed:
		return s.T("Game %d has the same mines, so it is now practice too.", n.Game)
	case app.Copied:
		return s.copied(g, n)
	case app.Unnamed:
		return s.T("Game %d is no longer named %q.", n.Game, n.GameName)
	case app.Resumed:
		return s.T("The game was paused; its clock is running again.")
	case app.GapCut:
		return s.T("The long gap since your last move counted as %d minutes.", score.MaxGapMS/60_000)
	case app.GuessNeeded:
		return s.T("No cell is provably safe. See the best guess with: %s", s.Shell.CommandOn(g.ID, "hint"))
	default:
		return ""
	}
}

func (s Style) copied(g app.Summary, n app.Note) string {
	lines := []string{s.T("Game %d has gone on since the save, so this is a copy, game %d.", n.Game, g.ID)}
	if n.RankAtStake {
		lines = append(lines, s.T("Game %d stays ranked until you play the copy or take a hint in it.", n.Game))
	}
	return strings.Join(append(lines, s.T("Go back to game %d with: %s", n.Game, s.Shell.commandFor("load", n.Game, n.GameName))), "\n")
}

// Warning words news of the data file.
func (s Style) Warning(w app.Warning) string {
	switch w.Kind {
	case app.LockWait:
		return s.T("Waiting for another process to let go of the data file %q…", w.Path)
	case app.BadMetaPage:
		return s.T("The data file %q has a bad meta page, as a power cut can leave, so your last command may be missing. The next write mends it.", w.Path)
	default:
		return s.T("The data file %q is empty, so it is taken as a new one.", w.Path)
	}
}
