package render

import (
	"bytes"
	"fmt"
	"io"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

const (
	// reviewLines is two screens. A review shows as many turning points as fit, and always the worst.
	reviewLines = 48
	mostListed  = 5 // turning points that are listed without a board
	listHeading = 2 // lines above them
)

// Review gives the verdict, the figures, and the turning points, worst first.
// name is how a command names the game: its ID, or its file.
func (s Style) Review(w io.Writer, r app.Review, name string) {
	var page, foot bytes.Buffer
	s.summary(&page, r)
	points := r.TurningPoints()
	s.reviewFooter(&foot, r, name, points)

	room := func() int { return reviewLines - lineCount(&page) - lineCount(&foot) }
	drawn := false
	if last, ok := r.LastPosition(); ok {
		l := s.HintLesson(last.View, last.Hint)
		l.Title = s.T("Where it stopped: %s", l.Title)
		s.titledBoard(&page, last.View, l, true)
		drawn = true
	}
	for ; len(points) > 0 && (!drawn || r.Moves[points[0]].Mistaken()); points, drawn = points[1:], true {
		var lesson bytes.Buffer
		point := r.Explain(points[0])
		s.titledBoard(&lesson, point.View, s.TurningLesson(point), !drawn)
		rest := min(len(points)-1, 1) * (listHeading + 1)
		if drawn && lineCount(&lesson)+rest > room() {
			break
		}
		_, _ = lesson.WriteTo(&page)
	}
	if len(points) > 0 {
		listed := min(len(points), max(room()-listHeading, 1), mostListed)
		heading := s.T("Other turning points:")
		if listed < len(points) {
			heading = s.T("Other turning points, the worst %d of %d:", listed, len(points))
		}
		fmt.Fprintf(&page, "\n%s\n", s.Paint(Bold, heading))
		s.moveTable(&page, r, points[:listed])
	}
	_, _ = io.Copy(w, io.MultiReader(&page, &foot))
}

func lineCount(text *bytes.Buffer) int { return bytes.Count(text.Bytes(), []byte("\n")) }

// AllMoves gives the verdict and the figures, and lists every move with its grade.
func (s Style) AllMoves(w io.Writer, r app.Review) {
	s.summary(w, r)
	all := make([]int, len(r.Moves))
	for i := range all {
		all[i] = i
	}
	fmt.Fprintln(w)
	s.moveTable(w, r, all)
}

func (s Style) moveTable(w io.Writer, r app.Review, indexes []int) {
	table := Table{Align: "r"}
	for _, i := range indexes {
		grade, why := s.Grade(r.Moves[i])
		table.Add(s.Paint(Dim, strconv.Itoa(i+1)), r.Moves[i].Move.String(), grade, why)
	}
	table.Write(w, "")
}

// reviewFooter says how to go further.
func (s Style) reviewFooter(w io.Writer, r app.Review, name string, points []int) {
	lines := []string{s.T("Every move: %s", s.Shell.Command("review --all "+shellwords.Quote(name)))}
	if stored := r.Game.ID != 0; stored && len(points) > 0 {
		command := fmt.Sprintf("analyze --move %d --game %d", points[0]+1, r.Game.ID)
		lines = append(lines, s.T("The odds before a move: %s", s.Shell.Command(command)))
		if r.CanDrill() {
			lines = append(lines, s.T("Drill your mistakes: %s", s.Shell.Command(fmt.Sprint("train mistakes --game ", r.Game.ID))))
		}
	}
	fmt.Fprintln(w)
	for _, line := range lines {
		fmt.Fprintln(w, s.Paint(Dim, line))
	}
}

// titledBoard prints a lesson under its title, with the whole board or just the rows that matter.
func (s Style) titledBoard(w io.Writer, v board.View, l Lesson, whole bool) {
	size := v.Size
	window := s.windowOn(size, l, tightMargin)
	if whole && size.Rows <= windowRows {
		window.From.Row, window.To.Row = 1, size.Rows
	} else if whole {
		window = s.windowOn(size, l, wideMargin)
	}
	fmt.Fprintf(w, "\n%s\n", s.Paint(Bold, s.wrapped(l.Title)))
	s.MarkedBoard(w, v, window, l.marks())
	s.lessonLines(w, l.Lines)
}

// TurningLesson words a turning point: what the move risked, and what was better.
func (s Style) TurningLesson(p review.TurningPoint) Lesson {
	better := p.Instead.At
	if p.Grade == review.ForcedGuess && (p.FiftyFifty || better == p.Cell) {
		better = board.Point{}
	}
	return s.buildLesson(p.View, better, p.Cell, func(t *lessonBuilder) {
		grade, _ := Style{Lang: s.Lang}.Grade(p.GradedMove)
		if p.Grade == review.Blunder {
			t.Title = s.T("Move %d, %v: %s. It opened %s, which had to be a mine.", p.Number, p.Move, grade, openedLabel)
		} else {
			t.Title = s.T("Move %d, %v: %s. It opened %s, at a risk of %s.", p.Number, p.Move, grade, openedLabel, s.chance(p.Risk, p.Exact))
		}
		if len(p.Mine.Steps) > 0 {
			t.say(LessonLine{Text: s.T("How to see that mine (pattern: %s):", s.PatternName(p.Mine.Pattern()))})
			t.proof(p.Mine)
		}
		t.say(LessonLine{Text: t.alternative(p)})
		if p.Instead.Certain && !p.FiftyFifty {
			t.hint(p.Instead)
		}
	})
}

// alternative says what else could have been played at a turning point.
func (t *lessonBuilder) alternative(p review.TurningPoint) string {
	h := p.Instead
	switch risk := t.chance(h.Probability, h.Exact); {
	case p.FiftyFifty:
		return t.T("It was a true 50/50: no later number could have settled it.")
	case t.Target.IsZero():
		return t.T("No cell was provably safe, and the solver would have guessed the same.")
	case len(h.Proof.Steps) > 0:
		return t.T("Better: %s", t.claim(h.Proof))
	case p.Poor:
		return t.T("No cell was provably safe. Better: %s, at a risk of %s.", t.located(h.At), risk)
	default:
		return t.T("No cell was provably safe. The solver's guess: %s, at a risk of %s.", t.located(h.At), risk)
	}
}
