package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Game draws the board, a line with the mines left and the time, and what the
// player should know next.
func (s Style) Game(w io.Writer, g app.Game) {
	view, start := g.Shown(), board.Point{}
	if g.Status == board.Ready {
		start = g.Start
	}
	s.Board(w, view, start)
	fmt.Fprintf(w, "\n%s\n", s.StatusLine(g.Summary))
	for _, line := range s.Outcome(g, view) {
		fmt.Fprintln(w, line)
	}
	switch {
	case g.Status == board.Lost:
		fmt.Fprintln(w, s.T("Luck or a mistake? Find out with: %s", s.Shell.Command(fmt.Sprint("review ", g.ID))))
	case g.Status == board.Ready && !g.Start.IsZero():
		fmt.Fprintln(w, s.T("This board starts at %v: %s", g.Start, s.Shell.CommandOn(g.ID, board.Move{At: g.Start}.String())))
	case g.Status == board.Ready && g.Moves == 0:
		fmt.Fprintln(w, s.Paint(Dim, s.T("Open a cell with: %s", s.Shell.CommandOn(g.ID, "reveal ROW COL"))))
	}
}

// StatusLine gives the mines left, the time, and which game this is.
func (s Style) StatusLine(g app.Summary) string {
	about := []string{s.BoardName(g.Level, g.Category), s.T("game %d", g.ID)}
	if !g.Practice.Ranked() {
		about = append(about, s.T("practice"))
	}
	return s.T("Mines left: %d   Time: %s", g.MinesShown(), Clock(g.ElapsedMS)) + "   " + s.Paint(Dim, s.clauses(about))
}

// LevelName words the standard levels, and leaves a preset's name as it is.
func (s Style) LevelName(level string) string {
	standard := [...]string{i18n.Key("beginner"), i18n.Key("intermediate"), i18n.Key("expert"), i18n.Key("custom")}
	if slices.Contains(standard[:], level) {
		return s.Text(level)
	}
	return level
}

// BoardName is a short name for a kind of board.
func (s Style) BoardName(level string, c score.Category) string {
	name := s.LevelName(level)
	if level == board.CustomLevel {
		name = fmt.Sprintf("%dx%d/%d", c.Rows, c.Cols, c.Mines)
	}
	if c.NoGuess {
		return s.T("%s no-guess", name)
	}
	return name
}

// Outcome words the end of a game: its time and place, or what went wrong. It
// is empty until then.
func (s Style) Outcome(g app.Game, view board.View) []string {
	r := g.Result
	switch g.Status {
	case board.Won:
		figures := s.T("3BV %d, efficiency %.0f%%.", r.BBBV, 100*r.Efficiency())
		if rate, defined := g.BBBVPerSecond(); defined {
			figures = s.T("3BV %d, %.2f 3BV/s, efficiency %.0f%%.", r.BBBV, rate, 100*r.Efficiency())
		}
		lines := []string{s.sentences(s.Paint(Accent, s.T("You won in %s!", s.Seconds(g.ElapsedMS))), s.place(g)), figures}
		if !g.Practice.Ranked() {
			lines = append(lines, s.T("Practice, because %s.", s.Reasons(g.Practice)))
		}
		return lines
	case board.Lost:
		lines := []string{s.sentences(
			s.Paint(Alert, s.T("You lost: you hit a mine at %s.", s.cells(r.Exploded))),
			s.T("You cleared %d%% in %s.", 100*g.Revealed/(g.Area()-g.Mines), s.Seconds(g.ElapsedMS)),
		)}
		var wrong []board.Point
		for index, cell := range view.Cells {
			if cell == board.WrongFlag {
				wrong = append(wrong, view.Point(index))
			}
		}
		if len(wrong) > 0 {
			lines = append(lines, s.T("Wrongly flagged: %s.", s.cells(wrong)))
		}
		return lines
	default:
		return nil
	}
}

func (s Style) place(g app.Game) string {
	isNew := slices.ContainsFunc(g.Notes, func(n app.Note) bool { return n.Code == app.NewBest })
	switch rank, ranked := g.Result.Rank, g.Practice.Ranked(); {
	case !g.Result.Counted:
		return s.T("It is not counted: only a game's first ending is.")
	case isNew && ranked:
		return s.Paint(Bold, s.T("A new best time: place 1."))
	case isNew:
		return s.Paint(Bold, s.T("A new best practice time: place 1."))
	case rank == 0:
		return s.T("That is outside your best %d.", score.BestKept)
	case ranked:
		return s.T("Place %d among your ranked times.", rank)
	default:
		return s.T("Place %d among your practice times.", rank)
	}
}

// Reasons words why a game is practice.
func (s Style) Reasons(p score.Practice) string {
	var words []string
	for _, reason := range [...]struct {
		bit  score.Practice
		text string
	}{
		{score.ChosenSeed, i18n.Key("you chose the seed")},
		{score.KnownBoard, i18n.Key("the board was known")},
		{score.Hinted, i18n.Key("you saw a hint or the odds")},
		{score.Solved, i18n.Key("the solver played")},
		{score.Undone, i18n.Key("you used undo")},
		{score.Peeked, i18n.Key("its mines were given away")},
		{score.Copied, i18n.Key("it was a copy of a save")},
		{score.ClockStepped, i18n.Key("the system clock stepped back")},
	} {
		if p&reason.bit != 0 {
			words = append(words, s.Text(reason.text))
		}
	}
	return s.listed(words)
}

// Saved confirms a save, and says how to come back to it.
func (s Style) Saved(g app.Summary, name string) string {
	load := s.Shell.Command("load " + ShellWord(name))
	if name[0] == '-' {
		load = s.Shell.Command("load") + " -- " + ShellWord(name)
	}
	return s.T("Saved game %d at %s. Come back with: %s", g.ID, Clock(g.ElapsedMS), load)
}

// Parting says how a game stands as the player pauses it.
func (s Style) Parting(g app.Summary) string {
	return s.parting(g, s.Shell.Command(fmt.Sprint("resume ", g.ID)))
}

// LeftPlay is Parting for a player who leaves play.
func (s Style) LeftPlay(g app.Summary) string { return s.parting(g, s.Shell.CommandOn(g.ID, "play")) }

func (s Style) parting(g app.Summary, goOn string) string {
	switch g.Status {
	case board.Won:
		return s.T("Game %d was won in %s.", g.ID, s.Seconds(g.ElapsedMS))
	case board.Lost:
		return s.T("Game %d was lost after %s.", g.ID, s.Seconds(g.ElapsedMS))
	default:
		return s.T("Game %d is paused at %s. Go on with: %s", g.ID, Clock(g.ElapsedMS), goOn)
	}
}
