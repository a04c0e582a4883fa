package tui

import "time"

const (
	// reaction is how long a hand goes on after the screen has changed under it. A
	// double click takes less.
	reaction = 400 * time.Millisecond
	// focusClick is how soon a click follows the report of the focus that it gave.
	focusClick = 100 * time.Millisecond
)

// slips tells a Space or a click that cannot have been meant for what is now on
// the screen, and must not open a cell there.
type slips struct {
	until   time.Time
	blurred bool
}

func (s *slips) expectSlipsUntil(until time.Time) {
	if until.After(s.until) {
		s.until = until
	}
}

// refocus keeps the click that brings the window forward off the board, as the
// classic does.
func (s *slips) refocus(at time.Time) {
	if s.blurred {
		s.blurred = false
		s.expectSlipsUntil(at.Add(focusClick))
	}
}

// expectSlip takes whatever closely follows the present input for a slip.
func (m *playModel) expectSlip() { m.expectSlipsUntil(m.inputAt.Add(reaction)) }

// slipped reports whether the present input is a slip.
func (m *playModel) slipped() bool { return m.inputAt.Before(m.until) }
