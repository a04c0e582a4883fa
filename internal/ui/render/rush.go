package render

import (
	"fmt"
	"io"
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
)

// RushRules says how a rush is played.
func (s Style) RushRules() string {
	return s.T("Open a cell that must be safe. You have %d minutes, or %d wrong answers.", int(app.RushTime.Minutes()), app.RushMisses)
}

// RushStatus gives the score, the wrong answers and the time of a rush.
func (s Style) RushStatus(r app.Rush, now time.Time) string {
	left := r.Left(now) + time.Second - time.Millisecond // so that 0:00 is the end
	return s.T("Score %s   Wrong %d/%d   Time %s   Mines left: %d",
		s.Paint(Bold, fmt.Sprint(r.Score)), len(r.Missed), app.RushMisses, s.Paint(Accent, Clock(left.Milliseconds())), r.Game.MinesLeft())
}

// RushVerdict says how the answer went that led from one state of a rush to the
// next. It is empty if there was none.
func (s Style) RushVerdict(before, after app.Rush) string {
	switch {
	case len(after.Missed) > len(before.Missed):
		return s.Paint(Alert, s.T("Wrong. You can look at that one at the end."))
	case after.Score > before.Score:
		return s.Paint(Accent, s.T("Right!"))
	default:
		return ""
	}
}

// RushScore gives the score of a rush that is over, and the best so far.
func (s Style) RushScore(r app.Rush) string {
	score := s.Paint(Bold, s.T("The rush is over. Score: %d.", r.Score))
	if r.Score > r.Best && r.Best > 0 {
		return s.sentences(score, s.Paint(Accent, s.T("A new best! It was %d.", r.Best)))
	}
	return s.sentences(score, s.T("Best so far: %d.", max(r.Best, r.Score)))
}

// RushEnd gives the score, and the commands that show the puzzles which were missed.
func (s Style) RushEnd(w io.Writer, r app.Rush) {
	fmt.Fprintln(w, s.RushScore(r))
	for _, g := range r.Missed {
		fmt.Fprintln(w, s.T("You missed a puzzle (%s). See why: %s", s.DrillName(g.Puzzle.Drill), s.Shell.Command(fmt.Sprint("show --game ", g.ID))))
	}
	if r.Game.Puzzle.Left != 0 {
		fmt.Fprintln(w, s.Paint(Dim, s.backToGame(r.Game.Summary)))
	}
}
