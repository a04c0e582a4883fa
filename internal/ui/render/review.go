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

// Review explains a game: the verdict, the turning points, worst first, and where
// the time went. The figures come last. name is how a command names the game: its ID, or its file.
func (s Style) Review(w io.Writer, r app.Review, name string) {
	var page, foot bytes.Buffer
	fmt.Fprintln(&page, s.Paint(Bold, s.wrapped(s.Verdict(r))))
	worst := r.TurningPoints()
	points := worst // those that are not drawn yet
	s.summary(&foot, r, r.Verdict == review.Won)
	s.reviewFooter(&foot, r, name, points)

	room := func() int { return reviewLines - lineCount(&page) - lineCount(&foot) }
	drawn := false
	if last, ok := r.LastPosition(); ok {
		l := s.HintLesson(last.View, last.Hint)
		l.Title = s.T("Where it stopped: %s", l.Title)
		s.titledBoard(&page, last.View, l, true)
		drawn = true
	}
	for ; len(points) > 0 && (!drawn || r.Moves[points[0]].Mistaken() && !r.Moves[points[0]].Misled); points, drawn = points[1:], true {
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
	s.hesitations(&page, r, worst[:len(worst)-len(points)], room())
	_, _ = io.Copy(w, io.MultiReader(&page, &foot))
}

func lineCount(text *bytes.Buffer) int { return bytes.Count(text.Bytes(), []byte("\n")) }

// AllMoves gives the verdict, every move with its time and grade, and all the figures.
func (s Style) AllMoves(w io.Writer, r app.Review) {
	fmt.Fprintf(w, "%s\n\n", s.Paint(Bold, s.wrapped(s.Verdict(r))))
	table := Table{Align: "rlr"}
	for i, m := range r.Moves {
		grade, why := s.Grade(m)
		table.Add(s.Paint(Dim, strconv.Itoa(i+1)), m.Move.String(), s.Seconds(m.ThinkMS), grade, why)
	}
	table.Write(w, "")
	s.summary(w, r, true)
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
	lines := []string{s.T("Every move: %s", s.Shell.Command("review --all "+shellwords.QuotePath(name)))}
	if stored := r.Game.ID != 0; stored && len(points) > 0 {
		command := fmt.Sprintf("analyze --move %d --game %d", points[0]+1, r.Game.ID)
		lines = append(lines, s.T("The odds before a move: %s", s.Shell.Command(command)))
		if r.CanDrill() {
			lines = append(lines, s.T("Drill your mistakes: %s", s.Shell.Command(fmt.Sprint("train mistakes --game ", r.Game.ID))))
		}
	}
	if r.Verdict == review.Won {
		lines = append(lines, s.T("What the figures mean: %s", s.Shell.Program+"help terms"))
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
	if p.WrongFlag {
		return s.wrongFlagLesson(p)
	}
	better := p.Instead.At
	if p.Grade == review.ForcedGuess && (p.FiftyFifty || better == p.Cell) {
		better = board.Point{}
	}
	return s.buildLesson(p.View, better, p.Cell, func(t *lessonBuilder) {
		grade, _ := Style{Lang: s.Lang}.Grade(p.GradedMove)
		opened := t.cellName(p.Cell)
		t.Title = s.T("Move %d, %v: %s. It opened %s, at a risk of %s.", p.Number, p.Move, grade, opened, s.chance(p.Risk, p.Exact))
		if p.Mine.Mine {
			t.Title = s.T("Move %d, %v: %s. %s had to be a mine. Pattern: %s.", p.Number, p.Move, grade, opened, s.PatternName(p.Mine.Pattern()))
			t.proof(p.Mine)
		}
		t.say(LessonLine{Text: t.alternative(p)})
		if p.Instead.Certain && !p.FiftyFifty {
			t.hint(p.Instead)
		}
	})
}

func (s Style) wrongFlagLesson(p review.TurningPoint) Lesson {
	return s.buildLesson(p.View, board.Point{}, p.Cell, func(t *lessonBuilder) {
		flagged := t.cellName(p.Cell)
		if p.Instead.Proof.At != p.Cell {
			t.Title = s.T("Move %d, %v: wrong flag. Nothing proved %s a mine.", p.Number, p.Move, flagged)
			t.say(LessonLine{Text: s.T("A chord trusts every flag, so a guessed flag makes it a guess too.")})
			return
		}
		t.Title = s.T("Move %d, %v: wrong flag. %s had to be safe. Pattern: %s.", p.Number, p.Move, flagged, s.PatternName(p.Instead.Proof.Pattern()))
		t.proof(p.Instead.Proof)
	})
}

// alternative says what else could have been played at a turning point.
func (t *lessonBuilder) alternative(p review.TurningPoint) string {
	h := p.Instead
	switch risk := t.chance(h.Probability, h.Exact); {
	case p.FiftyFifty && h.Certain:
		return t.T("It was a true 50/50: no later number could settle it, so it was no mistake.")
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
