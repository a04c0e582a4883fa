package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/score"
)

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

// question is a yes or no that must be answered before something is done.
type question struct {
	text, brief string // brief is for a tiny terminal
	yes         func() tea.Cmd
}

// answer takes any key but y for no. A key that moves the cursor still does, or a
// player who brushed the key that asks would open the cell next door.
func (m *playModel) answer(in input) tea.Cmd {
	asked := m.question
	m.question = nil
	if in.key == "y" {
		return asked.yes()
	}
	m.moveCursor(in)
	return nil
}

// ifPractice does something that ends a game's being ranked, and asks first if
// it still is.
func (m *playModel) ifPractice(text string, do func() tea.Cmd) tea.Cmd {
	if !m.game.Practice.Ranked() {
		return do()
	}
	m.question = &question{text, m.style.T("Practice? (y/n)"), do}
	return nil
}

// ifLeaving does something that leaves the game, and asks first if it is under way.
func (m *playModel) ifLeaving(text string, do func() tea.Cmd) tea.Cmd {
	if !m.underWay() {
		return do()
	}
	m.question = &question{text, m.style.T("Leave? (y/n)"), do}
	return nil
}

func (m *playModel) offerToResign() tea.Cmd {
	resign := func() tea.Cmd { return m.change(app.App.Resign) }
	if !m.game.Allows(score.Counting) {
		return resign()
	}
	if m.underWay() {
		m.question = &question{m.style.T("Resign? The game will count as lost. (y/n)"), m.style.T("Resign? (y/n)"), resign}
	}
	return nil
}
