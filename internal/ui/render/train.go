package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Training lists a player's progress with each drill and with their mistakes, and their best rush.
func (s Style) Training(w io.Writer, training app.Training) {
	states := map[puzzle.State]struct {
		ink  Ink
		word string
	}{
		puzzle.New: {Dim, i18n.Key("not tried")}, puzzle.Weak: {Alert, i18n.Key("missed lately")},
		puzzle.Learning: {"", i18n.Key("learning")}, puzzle.Solid: {Accent, i18n.Key("solid")},
	}
	table := Table{Align: "lr"}
	table.Add(s.heading(s.T("Drill"), s.T("Solved"))...)
	for _, drill := range puzzle.Drills() {
		skill, solved := training.Skill(drill), "-"
		if skill.Tried > 0 {
			solved = fmt.Sprintf("%d/%d", skill.Solved, skill.Tried)
		}
		state := states[puzzle.StateOf(skill)]
		words := []string{s.Paint(state.ink, s.Text(state.word))}
		if skill.SlowMS > 0 {
			words = append(words, s.Paint(Alert, s.T("slow in games")))
		}
		table.Add(s.drillAsTyped(drill), solved, s.clauses(words))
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
	next := s.DrillName(training.Next())
	if progress.Due > 0 {
		next = s.T("a mistake of yours")
	}
	rush := s.T("No rush yet. Race the clock with: %s", s.Shell.Command("play --rush"))
	if training.BestRush > 0 {
		rush = s.T("Your best rush: %d. Beat it with: %s", training.BestRush, s.Shell.Command("play --rush"))
	}
	fmt.Fprintf(w, "\n%s\n%s\n%s\n", s.wrapped(mistakes), rush, s.T("Next up is %s: %s", next, s.Paint(Bold, s.Shell.Command("train"))))
}

// drillAsTyped names a drill, after the name that scripts see if that differs.
func (s Style) drillAsTyped(drill puzzle.Drill) string {
	if name := s.DrillName(drill); name != drill.String() {
		return drill.String() + " " + name
	}
	return drill.String()
}
