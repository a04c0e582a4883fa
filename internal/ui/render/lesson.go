package render

import (
	"maps"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// mostLinks is the longest supposition that is followed link by link.
const mostLinks = 8

// Lesson is a hint, a proof or a turning point in words, with its cells lettered.
type Lesson struct {
	Title string
	Lines []LessonLine
	// Labels holds the one character to draw in place of each covered cell that it names.
	Labels map[board.Point]string
	Target board.Point // the cell that it proves, or would guess
	Opened board.Point // for a turning point, the cell that the player opened
}

// LessonLine is one short line, with the cells to light while it is read.
type LessonLine struct {
	Text    string
	Step    int  // its number in the proof; 0 for any other line
	Detail  bool // it spells out the step above
	Routine bool // it only confirms flags

	Numbers, Mines, Safe []board.Point
	Others               []board.Point // covered cells that it names, and does not settle
}

// HintLesson words a hint, certain or not.
func (s Style) HintLesson(v board.View, h explain.Hint) Lesson {
	return s.buildLesson(v, h.At, board.Point{}, func(t *lessonBuilder) {
		t.Title = t.headline(h)
		t.hint(h)
	})
}

// Reason gives a hint in sentences that need no board beside them: all of it,
// and each step of its proof.
func (s Style) Reason(v board.View, h explain.Hint) (whole string, steps []string) {
	t := lessonBuilder{wording: wording{Style: s, view: v}}
	for i, step := range h.Proof.Steps {
		if i == len(h.Proof.Steps)-1 {
			step = briefly(step, 0, h.At)
		}
		steps = append(steps, t.step(step))
	}
	parts := slices.Clone(steps)
	if len(steps) == 0 {
		parts = append(parts, t.headline(h))
	}
	t.remarks(h)
	for _, line := range t.Lines {
		parts = append(parts, line.Text)
	}
	return s.sentences(parts...), steps
}

// lessonBuilder builds a Lesson.
type lessonBuilder struct {
	wording
	Lesson
	steps int
}

// buildLesson builds a lesson twice: once to learn which cells it names, and again with
// their letters in reading order, which is how the eye looks for them. The opened
// cell and the target get the first letters.
func (s Style) buildLesson(v board.View, target, opened board.Point, write func(*lessonBuilder)) Lesson {
	begin := func() *lessonBuilder {
		labels := map[board.Point]string{}
		t := &lessonBuilder{wording: wording{Style: s, view: v, labels: labels}, Lesson: Lesson{Labels: labels, Target: target, Opened: opened}}
		for _, at := range [...]board.Point{opened, target} {
			if !at.IsZero() {
				t.cellName(at)
			}
		}
		return t
	}
	draft, t := begin(), begin()
	write(draft)
	for _, at := range slices.SortedFunc(maps.Keys(draft.labels), func(a, b board.Point) int { return v.Index(a) - v.Index(b) }) {
		if isLetter(draft.labels[at]) {
			t.cellName(at)
		}
	}
	write(t)
	return t.Lesson
}

// located names a cell by its letter, if it can have one, and by its place.
func (t *lessonBuilder) located(at board.Point) string {
	if name := t.cellName(at); name != at.String() {
		return t.T("%s (%v)", name, at)
	}
	return at.String()
}

// claim says what a proof shows of its cell, and by which pattern.
func (t *lessonBuilder) claim(proof explain.Proof) string {
	if proof.Mine {
		return t.T("%s is a mine. Pattern: %s.", t.located(proof.At), t.PatternName(proof.Pattern()))
	}
	return t.T("%s is safe. Pattern: %s.", t.located(proof.At), t.PatternName(proof.Pattern()))
}

// PatternName words a pattern. In English that is the name which commands take.
func (s Style) PatternName(p explain.Pattern) string {
	switch p {
	case explain.Basic:
		return s.T("basic")
	case explain.Pair:
		return s.T("pair")
	case explain.Chain:
		return s.T("chain")
	case explain.MineCount:
		return s.T("mine-count")
	default:
		return p.String()
	}
}

// headline says which cell a hint gives, and how sure that is.
func (t *lessonBuilder) headline(h explain.Hint) string {
	at, risk := t.located(h.At), t.chance(h.Probability, h.Exact)
	switch {
	case h.First && h.Certain:
		return t.T("Nothing is open yet, and %s is a safe place to start.", at)
	case h.First:
		return t.T("Nothing protects the first reveal. Start at %s, with a risk of %s.", at, risk)
	case h.Certain:
		return t.claim(h.Proof)
	case h.FiftyFifty:
		return t.T("No cell is provably safe, and %s is a true 50/50.", at)
	case !h.Exact:
		return t.T("No safe cell was found. The best guess is %s, with a risk of %s.", at, risk)
	default:
		return t.T("No cell is provably safe. The best guess is %s, with a risk of %s.", at, risk)
	}
}

// chance words a risk that may be an estimate.
func (s Style) chance(p float64, exact bool) string {
	if !exact {
		return s.T("about %s", Percent(p))
	}
	return Percent(p)
}

func (t *lessonBuilder) say(line LessonLine) { t.Lines = append(t.Lines, line) }

func (t *lessonBuilder) hint(h explain.Hint) {
	t.proof(h.Proof)
	t.remarks(h)
}

// remarks adds what there is to say of a guess, and of the flags.
func (t *lessonBuilder) remarks(h explain.Hint) {
	switch {
	case h.Certain || h.First:
	case h.FiftyFifty:
		t.say(LessonLine{Text: t.T("No later number can settle it, so guess it now.")})
	case !h.Exact:
		t.say(LessonLine{Text: t.T("The position is too large to count exactly.")})
	case Percent(h.Lowest) != Percent(h.Probability):
		text := t.T("%s is safer (%s), but less likely to lead to a win.", t.located(h.Safest), Percent(h.Lowest))
		t.say(LessonLine{Text: text, Others: []board.Point{h.Safest}})
	}
	if len(h.WrongFlags) == 1 {
		t.say(LessonLine{Text: t.T("The flag at %s is wrong: that cell is safe.", t.located(h.WrongFlags[0])), Safe: h.WrongFlags})
	} else if len(h.WrongFlags) > 1 {
		t.say(LessonLine{Text: t.T("The flags at %s are wrong: those cells are safe.", t.cellNames(h.WrongFlags)), Safe: h.WrongFlags})
	}
}

// proof adds a line for each step that the lesson does not have yet.
func (t *lessonBuilder) proof(proof explain.Proof) {
	for i, step := range proof.Steps {
		if i == len(proof.Steps)-1 {
			step = briefly(step, roomForOthers(step), t.Target, proof.At)
		}
		line := LessonLine{
			Text: t.step(step), Step: t.steps + 1, Numbers: placesOf(step.Numbers), Others: step.Shared,
			Mines: slices.Concat(step.KnownMines, step.Mines), Safe: slices.Concat(step.KnownSafe, step.Safe),
		}
		if slices.ContainsFunc(t.Lines[:min(len(t.Lines), 64)], func(told LessonLine) bool { return told.Text == line.Text }) {
			continue
		}
		unflagged := slices.DeleteFunc(slices.Clone(step.Mines), func(at board.Point) bool { return t.view.Contains(at) && t.view.At(at) == board.Flagged })
		line.Routine = step.Rule == explain.Fill && len(unflagged) == 0 && i < len(proof.Steps)-1
		if step.Rule == explain.Tally {
			line.Numbers = nil
			for _, at := range unflagged {
				if t.labels[at] == "" {
					t.labels[at] = t.Theme.Symbol(board.Mine)
				}
			}
		}
		t.steps++
		t.say(line)
		t.details(step, line)
	}
}

// details spells out a step that one line cannot make plain.
func (t *lessonBuilder) details(step explain.Step, line LessonLine) {
	if step.Rule == explain.Line {
		line.Text, line.Step, line.Detail = t.whyLine(step), 0, true
		t.say(line)
	}
	if len(step.Links) > mostLinks {
		return
	}
	for _, link := range step.Links {
		t.say(LessonLine{Text: t.link(link), Detail: true, Numbers: []board.Point{link.Number.At}, Mines: step.KnownMines, Others: link.Cells})
	}
}

// roomForOthers is how many more safe cells a last step can name, and stay on one line.
func roomForOthers(step explain.Step) int {
	if len(step.Mines) == 0 && step.Pattern != explain.Chain || step.Rule == explain.Line && len(step.KnownMines) == 0 {
		return 2
	}
	return 0
}

// briefly cuts a last step's safe cells down to those that are wanted, and so many others.
func briefly(step explain.Step, others int, wanted ...board.Point) explain.Step {
	var safe []board.Point
	for _, at := range step.Safe {
		switch {
		case slices.Contains(wanted, at):
			safe = append(safe, at)
		case others > 0:
			safe = append(safe, at)
			others--
		}
	}
	step.Safe = safe
	return step
}
