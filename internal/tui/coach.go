package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
)

// coach is the help that the player has asked for.
type coach struct {
	showOdds bool
	hinting  bool
	advice   *app.Advice // on the numbers now open, once it is worked out
	odds     render.OddsMap
}

func (c *coach) needsAdvice() bool { return (c.showOdds || c.hinting) && c.advice == nil }

// follow keeps the advice through a flag or a mark, which prove nothing.
func (c *coach) follow(g app.Game) {
	sameClue := func(a, b board.Cell) bool { return a == b || !a.IsNumber() && !b.IsNumber() }
	switch {
	case g.Status.Over():
		*c = coach{}
	case c.advice == nil || !slices.EqualFunc(c.advice.View.Cells, g.View().Cells, sameClue):
		*c = coach{showOdds: c.showOdds}
	}
}

func (m *playModel) advise() tea.Cmd {
	type advised struct {
		game   app.Game
		advice app.Advice
	}
	return start(m, func(a app.App) (r advised, err error) {
		r.game, r.advice, err = a.Advise()
		return r, err
	}, func(r advised) tea.Cmd {
		hinting, notes := m.hinting, m.notes
		m.adopt(r.game)
		m.advice, m.odds, m.hinting, m.notes = &r.advice, render.NewOddsMap(r.advice.View, r.advice.Analysis), hinting, notes
		m.pointAtHint()
		return nil
	})
}

func (m *playModel) pointAtHint() {
	if m.hinting && m.advice != nil {
		m.cursor, m.clicked = m.advice.Hint.At, false
	}
}

func (m *playModel) hint() tea.Cmd {
	return m.ifPractice(m.style.T("A hint makes this game practice. Go on? (y/n)"), func() tea.Cmd {
		m.hinting = true
		m.pointAtHint()
		return m.followUp()
	})
}

func (m *playModel) toggleOdds() tea.Cmd {
	return m.ifPractice(m.style.T("Seeing the odds makes this game practice. Go on? (y/n)"), func() tea.Cmd {
		m.showOdds, m.hinting = !m.showOdds || m.hinting, false
		return m.followUp()
	})
}

// oddsShown reports whether the board has the odds on it.
func (c *coach) oddsShown() bool { return c.showOdds && !c.hinting && c.advice != nil }

// oddsLines give the cursor's risk exactly, and the key to the rest.
func (m *playModel) oddsLines() []string {
	s, line := m.style, m.style.T("Best move: %v", m.advice.Hint.At)
	if !m.isOpen(m.cursor) {
		line = s.T("This cell: %s", render.Percent(m.advice.Analysis.Probability[m.game.Index(m.cursor)])) + "   " + line
	}
	return append(s.OddsKey(m.odds, m.pitch()), line)
}
