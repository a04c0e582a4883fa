package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Game draws the board, a line with the mines left and the time, and what the
// player should know next.
func (s Style) Game(w io.Writer, g app.Game) {
	view := g.View()
	s.Board(w, view, board.Point{})
	fmt.Fprintf(w, "\n%s\n", s.StatusLine(g))
	for _, line := range s.Outcome(g, view) {
		fmt.Fprintln(w, line)
	}
	switch {
	case g.Status == board.Lost:
		fmt.Fprintln(w, s.T("Luck or a mistake? Find out with: minesweeper review %d", g.ID))
	case g.Status == board.Ready && !g.Start.IsZero():
		fmt.Fprintln(w, s.T("This board starts at %v: minesweeper reveal %d %d", g.Start, g.Start.Row, g.Start.Col))
	case g.Status == board.Ready && g.Moves == 0:
		fmt.Fprintln(w, s.Paint(Dim, s.T("Open a cell with: minesweeper reveal ROW COL")))
	}
}

// StatusLine gives the mines left, the time, and which game this is.
func (s Style) StatusLine(g app.Game) string {
	about := []string{s.BoardName(g.Level, g.Category), s.T("game %d", g.ID)}
	if !g.Practice.Ranked() {
		about = append(about, s.T("practice"))
	}
	return s.T("Mines left: %d   Time: %s", g.MinesShown(), Clock(g.ElapsedMS)) + "   " + s.Paint(Dim, strings.Join(about, s.T(", ")))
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
			s.T("You cleared %d of %d 3BV in %s.", r.SolvedBBBV, r.BBBV, s.Seconds(g.ElapsedMS)),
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
		{score.Hinted, i18n.Key("you took a hint")},
		{score.Solved, i18n.Key("the solver played")},
		{score.Undone, i18n.Key("you used undo")},
		{score.Peeked, i18n.Key("a peek gave the mines away")},
		{score.Copied, i18n.Key("it was a copy of a save")},
		{score.ClockStepped, i18n.Key("the system clock stepped back")},
	} {
		if p&reason.bit != 0 {
			words = append(words, s.Text(reason.text))
		}
	}
	return s.listed(words)
}

// Note words one of a game's notes. It is empty for a note that Outcome tells.
func (s Style) Note(g app.Game, n app.Note) string {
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
		return s.T("The number at %v differs from the count of flags around it, so nothing opened.", n.At)
	case app.NothingToOpen:
		return s.T("%v has no neighbour left to open.", n.At)
	case app.Crowded:
		return s.T("The mines do not all fit outside the 3x3 around %v, so some lie next to it.", n.At)
	case app.AfterEnd:
		return s.T("The game ended first, so the cells from %v on were skipped.", n.At)
	case app.NowPractice:
		return s.T("This game is now practice, because %s.", s.Reasons(g.Practice))
	case app.Copied:
		return s.T("The saved game has moved on, so game %d is a copy at the saved position.", g.ID)
	case app.AlreadyOver:
		return s.T("Game %d is over, so its clock has stopped already.", g.ID)
	case app.GuessNeeded:
		return s.T("No cell is provably safe. See the best guess with: minesweeper hint")
	default:
		return ""
	}
}

// Parting says how a game stands as the player leaves it.
func (s Style) Parting(g app.Game) string {
	switch g.Status {
	case board.Won:
		return s.T("Game %d was won in %s.", g.ID, s.Seconds(g.ElapsedMS))
	case board.Lost:
		return s.T("Game %d was lost after %s.", g.ID, s.Seconds(g.ElapsedMS))
	default:
		return s.T("Game %d is paused at %s. Go on with: minesweeper resume", g.ID, Clock(g.ElapsedMS))
	}
}

// StatusName words a status. The status command itself never translates it.
func (s Style) StatusName(status board.Status) string {
	return s.Text([...]string{i18n.Key("ready"), i18n.Key("playing"), i18n.Key("won"), i18n.Key("lost")}[status])
}

// List draws a table of games.
func (s Style) List(w io.Writer, listing app.Listing) {
	if len(listing.Games) == 0 {
		fmt.Fprintln(w, s.T("There are no such games. Start one with: minesweeper new"))
		return
	}
	table := Table{Align: "lrllrrl"}
	table.Add(s.heading("", s.T("Game"), s.T("Board"), s.T("Status"), s.T("Open"), s.T("Time"), s.T("Kind"), s.T("Started"), s.T("Saves"))...)
	for _, g := range listing.Games {
		pointer, status, kind := "", s.StatusName(g.Status), s.T("practice")
		if g.ID == listing.Current {
			pointer = s.Paint(Accent, ">")
		}
		if g.Paused && g.Status == board.Playing {
			status = s.T("paused")
		}
		if g.Practice.Ranked() {
			kind = s.T("ranked")
		}
		table.Add(pointer, fmt.Sprint(g.ID), s.BoardName(g.Level, g.Category), status, fmt.Sprintf("%d%%", 100*g.Revealed/(g.Area()-g.Mines)),
			Clock(g.ElapsedMS), kind, s.date(g.CreatedMS, "2006-01-02 15:04"), strings.Join(g.Saves, s.T(", ")))
	}
	table.Write(w, "")
	if listing.More {
		fmt.Fprintln(w, s.Paint(Dim, s.T("There are older games too; --limit 0 lists them all.")))
	}
}

// Frame draws one position of a replay that has this many moves.
func (s Style) Frame(w io.Writer, f app.Frame, moves int) {
	fmt.Fprintln(w, s.FrameTitle(f, moves))
	s.Board(w, f.View, board.Point{})
}

// FrameTitle says which move led to a position of a replay, and when.
func (s Style) FrameTitle(f app.Frame, moves int) string {
	if f.Played == 0 {
		return s.T("Move 0 of %d: the start", moves)
	}
	title := s.T("Move %d of %d at %s: %v", f.Played, moves, s.Seconds(f.ElapsedMS), f.Move)
	if f.Status.Over() {
		return s.T("%s (%s)", title, s.StatusName(f.Status))
	}
	return title
}
