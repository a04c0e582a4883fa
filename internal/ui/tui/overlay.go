package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// overlay is the help that is drawn on a position. A lesson hides the odds.
type overlay struct {
	wantsOdds bool
	odds      *odds
	lesson    *lesson
}

// odds is the solver's analysis of a position, ready to draw.
type odds struct {
	app.Advice
	labels render.OddsMap
}

func newOdds(advice app.Advice) *odds {
	return &odds{advice, render.NewOddsMap(advice.View, advice.Analysis)}
}

// holdFor reports whether a view has the same numbers: flags and marks prove nothing.
func (o *odds) holdFor(view board.View) bool {
	return slices.EqualFunc(o.View.Cells, view.Cells, func(a, b board.Cell) bool { return a == b || !a.IsNumber() && !b.IsNumber() })
}

func (c *overlay) needsOdds() bool { return c.wantsOdds && c.odds == nil }

func (c *overlay) showsOdds() bool { return c.wantsOdds && c.odds != nil && c.lesson == nil }

func (c *overlay) toggleOdds() { c.wantsOdds, c.lesson = !c.wantsOdds || c.lesson != nil, nil }

// mark puts the lesson or the odds on a tile.
func (c *overlay) mark(s render.Style, t *tile, pitch int) {
	switch {
	case c.lesson != nil:
		c.lesson.mark(s, t, pitch)
	case c.showsOdds():
		t.label, t.heat = s.OddsLabel(c.odds.labels, c.odds.View.Index(t.at), t.cell, pitch)
		t.amongOdds = true
	}
}

// dropOutdated drops the help that a new position outdates. A lesson stays while its
// mines are flagged, but may be about a flag that is taken off.
func (m *playModel) dropOutdated(g app.Game) {
	if g.Status.Over() {
		m.overlay = overlay{}
	}
	if m.odds != nil && !m.odds.holdFor(g.View()) {
		m.odds = nil
	}
	if g.Revealed != m.game.Revealed || g.Flags < m.game.Flags {
		m.lesson = nil
	}
}

// askAdvice starts a job that asks for advice on the game.
func (m *playModel) askAdvice(ask func(app.App) (app.Game, app.Advice, error), then func(app.Advice)) tea.Cmd {
	var advice app.Advice
	return m.startChange(func(a app.App) (g app.Game, err error) {
		g, advice, err = ask(a)
		return g, err
	}, func(g app.Game) tea.Cmd {
		notes := m.notes // the move's; that the game is now practice was asked
		m.showGame(g)
		m.notes = notes
		then(advice)
		return nil
	})
}

func (m *playModel) workOutOdds() tea.Cmd {
	return m.askAdvice(app.App.Advise, func(advice app.Advice) { m.odds = newOdds(advice) })
}

func (m *playModel) hint() tea.Cmd {
	return m.ifPractice(m.style.T("A hint makes this game practice. Go on? (y/n)"), func() tea.Cmd {
		return m.askAdvice(app.App.Hint, func(advice app.Advice) {
			rows := min(m.window.keptRows(), m.window.messageRows(m.game.Size, m.pitch()))
			m.lesson = newLesson(m.style.AdviceLesson(advice), m.window, rows)
			m.lesson.inPlay = true
			m.cursor, m.clicked, m.notes = advice.Hint.At, false, nil
		})
	})
}

func (m *playModel) offerOdds() tea.Cmd {
	return m.ifPractice(m.style.T("Seeing the odds makes this game practice. Go on? (y/n)"), func() tea.Cmd {
		m.toggleOdds()
		m.notes = nil
		return m.followUp()
	})
}

// oddsLines give the key to the odds, and the cursor's risk exactly.
func (m *playModel) oddsLines() []string {
	s, line := m.style, m.style.T("Best move: %v", m.odds.Hint.At)
	if !m.isOpen(m.cursor) {
		line = s.T("This cell: %s", render.Percent(m.odds.risk(m.cursor))) + "   " + line
	}
	lines := append(s.OddsKey(m.odds.labels, m.shapeOver(nil).width), line)
	if m.odds.Fair {
		lines = append(lines, s.FairOdds(m.odds.Hint))
	}
	return lines
}

func (o *odds) risk(at board.Point) float64 { return o.Analysis.Probability[o.View.Index(at)] }
