package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/score"
)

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
