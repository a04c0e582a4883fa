package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// Game draws the board, a line with the mines left and the time, and what the
// player should know next.
func (s Style) Game(w io.Writer, g app.Game) {
	if g.Puzzle != nil {
		s.Puzzle(w, g)
		return
	}
	view, start := g.Shown(), board.Point{}
	if g.Status == board.Ready {
		start = g.Start
	}
	s.Board(w, view, start)
	fmt.Fprintf(w, "\n%s\n", s.StatusLine(g.Summary))
	outcome := s.Outcome(g, view)
	switch why := s.T("See why: %s", s.Shell.Command(fmt.Sprint("review ", g.ID))); {
	case g.Status == board.Lost && g.Fair:
		outcome = append(outcome, why)
	case g.Status == board.Lost && !g.Shareable():
		outcome[1] = s.sentences(outcome[1], why)
	case g.Status == board.Ready && g.Fair:
		outcome = append(outcome, s.FairRule())
	}
	for _, line := range outcome {
		fmt.Fprintln(w, line)
	}
	switch {
	case g.Status == board.Ready && !g.Start.IsZero():
		fmt.Fprintln(w, s.T("This board starts at %v: %s", g.Start, s.Shell.CommandOn(g.ID, board.Move{At: g.Start}.String())))
	case g.Status == board.Ready && g.Moves == 0:
		fmt.Fprintln(w, s.Paint(Dim, s.T("Open a cell with: %s", s.Shell.CommandOn(g.ID, "reveal ROW COL"))))
	}
}

// Earlier draws a finished game as it stood before one of its moves.
func (s Style) Earlier(w io.Writer, g app.Game) {
	s.Board(w, g.View(), board.Point{})
	fmt.Fprintf(w, "\n%s\n%s\n", s.StatusLine(g.Summary), s.Paint(Dim, s.T("This is the board before move %d.", g.Moves+1)))
}

// StatusLine gives the mines left, the time, and which game this is.
func (s Style) StatusLine(g app.Summary) string {
	about := []string{s.BoardOf(g), s.GameName(g)}
	if !g.Practice.Ranked() {
		about = append(about, s.T("practice"))
	}
	return s.T("Mines left: %d   Time: %s", g.MinesShown(), Clock(g.ElapsedMS)) + "   " + s.Paint(Dim, s.clauses(about))
}

// GameName says which game this is: its ID, and its name if it has one.
func (s Style) GameName(g app.Summary) string {
	if g.Name == "" {
		return s.T("game %d", g.ID)
	}
	return s.T("game %d %q", g.ID, g.Name)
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
		name = c.Name()
	}
	if c.NoGuess {
		name = s.T("%s no-guess", name)
	}
	if c.Fair {
		name = s.T("fair %s", name)
	}
	return name
}

// BoardOf is BoardName for a game, which may be on the daily board.
func (s Style) BoardOf(g app.Summary) string {
	if g.Daily != "" {
		return s.T("daily %s", s.BoardName(g.Level, score.Category{Spec: g.Spec}))
	}
	return s.BoardName(g.Level, g.Category)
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
		{score.Imported, i18n.Key("it was imported")},
		{score.ClockStepped, i18n.Key("the system clock stepped back")},
	} {
		if p&reason.bit != 0 {
			words = append(words, s.Text(reason.text))
		}
	}
	return s.listed(words)
}

// Saved confirms a save or a game's name, says how to come back, and how the two differ.
func (s Style) Saved(g app.Summary, name string) string {
	load := s.Shell.commandFor("load", g.ID, name)
	if name == g.Name {
		return s.T("Named game %d at %s. Go on with: %s", g.ID, Clock(g.ElapsedMS), load) + "\n" +
			s.Paint(Dim, s.T("The name follows the game; a save without --follow stays at one position."))
	}
	return s.T("Saved game %d at %s. Come back with: %s", g.ID, Clock(g.ElapsedMS), load) + "\n" +
		s.Paint(Dim, s.T("A save stays at this position; a name given with --follow follows the game."))
}

// commandFor spells a command whose argument is a game: its name, or else its ID.
func (sh Shell) commandFor(command string, id uint64, name string) string {
	switch {
	case name == "":
		return sh.Command(fmt.Sprint(command, " ", id))
	case name[0] == '-':
		return sh.Command(command) + " -- " + shellwords.Quote(name)
	default:
		return sh.Command(command + " " + shellwords.Quote(name))
	}
}

// PauseLine says how a game stands as the player pauses it.
func (s Style) PauseLine(g app.Summary) string {
	return s.pauseLine(g, s.Shell.commandFor("resume", g.ID, g.Name))
}

// LeftPlay is PauseLine for a player who leaves play.
func (s Style) LeftPlay(g app.Summary) string { return s.pauseLine(g, s.Shell.CommandOn(g.ID, "play")) }

func (s Style) pauseLine(g app.Summary, goOn string) string {
	if g.Puzzle != nil {
		return s.leftPuzzle(g, goOn)
	}
	switch g.Status {
	case board.Won:
		return s.T("Game %d was won in %s.", g.ID, s.Seconds(g.ElapsedMS))
	case board.Lost:
		return s.T("Game %d was lost after %s.", g.ID, s.Seconds(g.ElapsedMS))
	default:
		return s.T("Game %d is paused at %s. Go on with: %s", g.ID, Clock(g.ElapsedMS), goOn)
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
