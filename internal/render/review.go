package render

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/review"
)

const (
	// reviewLines is two screens. A review shows as many turning points as fit, and always the worst.
	reviewLines = 48
	mostListed  = 4 // turning points that are listed without a board
)

// Review gives the verdict, the figures, and the turning points, worst first.
// name is how a command names the game: its ID, or its file.
func (s Style) Review(w io.Writer, r app.Review, name string) {
	var page, foot bytes.Buffer
	s.summary(&page, r)
	points := r.TurningPoints()
	s.reviewFooter(&foot, r, name, points)

	shown := 0
	for ; shown < len(points) && (shown == 0 || r.Moves[points[shown]].Mistaken()); shown++ {
		var lesson bytes.Buffer
		s.turningPoint(&lesson, r.Explain(points[shown]), shown == 0)
		listed := min(len(points)-shown-1, 2) * 2 // with a blank line and a count of the rest
		if shown > 0 && lineCount(&page)+lineCount(&lesson)+listed+lineCount(&foot) > reviewLines {
			break
		}
		_, _ = lesson.WriteTo(&page)
	}
	if rest := points[shown:]; len(rest) > 0 {
		room := min(max(reviewLines-lineCount(&page)-lineCount(&foot)-2, 1), mostListed)
		if len(rest) == room+1 {
			room++
		}
		fmt.Fprintln(&page)
		s.moveTable(&page, r, rest[:min(len(rest), room)])
		if len(rest) > room {
			fmt.Fprintln(&page, s.Paint(Dim, s.T("Turning points not shown: %d.", len(rest)-room)))
		}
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
	lines := []string{s.T("Every move: %s", s.Shell.Command("review --all "+ShellWord(name)))}
	if stored := r.Game.ID != 0; stored && len(points) > 0 {
		command := fmt.Sprintf("analyze --move %d --game %d", points[0]+1, r.Game.ID)
		lines = append(lines, s.T("The odds before a move: %s", s.Shell.Command(command)))
		if slices.ContainsFunc(r.Moves, func(m review.GradedMove) bool { return m.Grade == review.Blunder || m.Grade == review.NeedlessGuess }) {
			lines = append(lines, s.T("Drill your mistakes: %s", s.Shell.Command("train mistakes")))
		}
	}
	fmt.Fprintln(w)
	for _, line := range lines {
		fmt.Fprintln(w, s.Paint(Dim, line))
	}
}

// turningPoint draws the board as it was, whole or just the rows that matter, and explains the move.
func (s Style) turningPoint(w io.Writer, p review.TurningPoint, whole bool) {
	l, size := s.TurningLesson(p), p.View.Size
	window := s.windowOn(size, l, tightMargin)
	if whole && size.Rows <= windowRows {
		window.From.Row, window.To.Row = 1, size.Rows
	} else if whole {
		window = s.windowOn(size, l, wideMargin)
	}
	fmt.Fprintf(w, "\n%s\n", s.Paint(Bold, s.wrapped(l.Title)))
	s.MarkedBoard(w, p.View, window, l.marks())
	s.lessonLines(w, l.Lines)
}

// TurningLesson words a turning point: what the move risked, and what was better.
func (s Style) TurningLesson(p review.TurningPoint) Lesson {
	h := p.Instead
	t := s.newTeacher(p.View, h.At)
	if p.Grade == review.ForcedGuess && (p.FiftyFifty || h.At == p.Cell) {
		t = s.newTeacher(p.View, p.Mine.At) // there was no better cell
	}
	t.Opened, t.labels[p.Cell] = p.Cell, openedLabel
	grade, _ := Style{Lang: s.Lang}.Grade(p.GradedMove)
	t.Title = s.T("Move %d, %v: %s. It opened %s, at a risk of %s.", p.Number, p.Move, grade, t.cellName(p.Cell), s.chance(p.Risk, p.Exact))

	if len(p.Mine.Steps) > 0 {
		t.say(LessonLine{Text: t.claim(p.Mine)})
		t.proof(p.Mine)
	}
	if p.FiftyFifty {
		t.say(LessonLine{Text: s.T("It was a true 50/50: no later number could have settled it.")})
	}
	switch risk := s.chance(h.Probability, h.Exact); {
	case t.Target.IsZero() && !p.FiftyFifty:
		t.say(LessonLine{Text: s.T("No cell was provably safe, and the solver would have guessed the same.")})
	case t.Target.IsZero():
	case len(h.Proof.Steps) > 0:
		t.say(LessonLine{Text: s.T("Better: %s", t.claim(h.Proof))})
		t.hint(h)
	case p.Poor:
		t.say(LessonLine{Text: s.T("No cell was provably safe. Better: %s, at a risk of %s.", t.located(h.At), risk)})
	default:
		t.say(LessonLine{Text: s.T("No cell was provably safe. The solver's guess: %s, at a risk of %s.", t.located(h.At), risk)})
	}
	return t.Lesson
}
