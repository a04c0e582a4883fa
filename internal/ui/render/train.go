package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Training lists a player's progress with each pattern and with their mistakes.
func (s Style) Training(w io.Writer, training app.Training) {
	states := map[puzzle.State]struct {
		ink  Ink
		word string
	}{
		puzzle.New: {Dim, i18n.Key("not tried")}, puzzle.Weak: {Alert, i18n.Key("missed lately")},
		puzzle.Learning: {"", i18n.Key("learning")}, puzzle.Solid: {Accent, i18n.Key("solid")},
	}
	table := Table{Align: "lr"}
	table.Add(s.heading(s.T("Pattern"), s.T("Solved"))...)
	for _, pattern := range explain.Patterns() {
		skill, solved := training.Skill(pattern), "-"
		if skill.Tried > 0 {
			solved = fmt.Sprintf("%d/%d", skill.Solved, skill.Tried)
		}
		state := states[puzzle.StateOf(skill)]
		table.Add(s.patternAsTyped(pattern), solved, s.Paint(state.ink, s.Text(state.word)))
	}
	table.Write(w, "")

	progress := training.Progress()
	mistakes := s.T("Your mistakes: %d due, %d resting, %d learned.", progress.Due, progress.Waiting, progress.Learned)
	switch {
	case len(training.Mistakes) == 0:
		mistakes = s.T("Your mistakes: none so far. They are collected from finished games.")
	case progress.Due == 0 && progress.Waiting > 0:
		mistakes = s.sentences(mistakes, s.T("The next is due in %v.", app.Wait(progress.NextDueMS-training.NowMS)))
	}
	next := s.PatternName(training.Next())
	if progress.Due > 0 {
		next = s.T("a mistake of yours")
	}
	fmt.Fprintf(w, "\n%s\n%s\n", s.wrapped(mistakes), s.T("Next up is %s: %s", next, s.Paint(Bold, s.Shell.Command("train"))))
}

// patternAsTyped names a pattern, with the name that commands take if that differs.
func (s Style) patternAsTyped(pattern explain.Pattern) string {
	if name := s.PatternName(pattern); name != pattern.String() {
		return pattern.String() + " " + name
	}
	return pattern.String()
}
