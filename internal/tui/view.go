package tui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
	"github.com/minesweeper/minesweeper/internal/solver"
)

func (m *playModel) View() tea.View {
	s, w := m.style, m.window
	if m.dialog != nil {
		lines, footer := m.dialog.draw(m)
		return w.view(lines, s.Paint(render.Dim, footer))
	}

	around := cursorContext
	if m.clicked {
		around = 0
	}
	messages, footer := m.messages(), s.Paint(render.Dim, m.keys())
	m.viewport.fit(w, m.game.Size, m.cursor, around, messages)
	if len(messages) > 0 && m.viewport.messages == nil {
		footer = w.fitting(messages[0], cmp.Or(m.briefMessage(), messages[0]))
	}
	if m.game.Paused {
		lines := make([]string, max(w.height/2-1, m.viewport.header+1))
		lines[m.viewport.header] = w.centred(m.header())
		return w.view(slices.Concat(lines, []string{w.centred(s.Paint(render.Accent, s.T("Paused"))), ""}, m.viewport.messages), footer)
	}
	return w.view(m.viewport.draw(w, s, m.header(), m.tile), footer)
}

func (m *playModel) tile(at board.Point) string {
	index := m.game.Index(at)
	t := tile{at: at, cell: m.game.Cell(index), cursor: at == m.cursor && !m.game.Status.Over()}
	if m.advice == nil {
		return t.draw(m.style, m.viewport.pitch)
	}
	if reason := m.advice.Hint.Reason; m.hinting {
		t.clue = slices.Contains(reason.KnownMines, at) || slices.ContainsFunc(reason.Clues, func(c solver.Clue) bool { return c.At == at })
	}
	if m.showOdds && m.hasOwnOdds(index) {
		t.odds = &m.advice.Analysis.Probability[index]
	}
	return t.draw(m.style, m.viewport.pitch)
}

// hasOwnOdds picks the cells that the overlay labels. Those away from the
// numbers all have one chance, and a flag on a proved mine says it all.
func (m *playModel) hasOwnOdds(index int) bool {
	view, p := m.advice.View, m.advice.Analysis.Probability[index]
	if cell := view.Cells[index]; cell.IsNumber() || cell == board.Flagged && p == 1 {
		return false
	}
	return p == 0 || p == 1 || view.TouchesNumber(index)
}

// header has the mine counter and the live clock.
func (m *playModel) header() string {
	s, g := m.style, m.game
	mines := s.Paint(render.Alert, render.PadRight(strconv.Itoa(g.MinesShown()), len(strconv.Itoa(g.Mines))))
	clock := s.Paint(render.Accent, render.Clock(g.Clock.ElapsedMS(m.app.Now().UnixMilli())))
	place := render.PadRight(m.cursor.String(), len(board.Point{Row: g.Rows, Col: g.Cols}.String()))
	kind := s.T("practice")
	if g.Practice.Ranked() {
		kind = s.T("ranked")
	}
	counters := s.T("Mines %s   Time %s", mines, clock)
	return m.window.fitting(
		counters+"   "+s.Paint(render.Dim, s.T("Cell %s   %s, game %d, %s", place, s.BoardName(g.Level, g.Category), g.ID, kind)),
		counters+"   "+s.Paint(render.Dim, place),
		mines+"  "+clock+"  "+s.Paint(render.Dim, place),
	)
}

// messages are the paragraphs under the board, the most pressing first.
func (m *playModel) messages() []string {
	s := m.style
	if laid := m.laid.Load(); laid != nil {
		return []string{s.ProgressBar(s.T("Laying mines"), laid[0], laid[1])}
	}
	if m.slow() {
		return []string{s.T("Working… q or Ctrl-C leaves at once.")}
	}
	if m.question != nil {
		return []string{s.Paint(render.Alert, m.question.text)}
	}
	messages := slices.Clone(m.outcome)
	if m.message != "" {
		messages = append(messages, m.message)
	}
	switch {
	case m.game.Paused:
	case m.game.Status == board.Ready && !m.game.Start.IsZero():
		messages = append(messages, s.T("This board starts at %v.", m.game.Start))
	case m.advice == nil:
	case m.hinting:
		messages = append(messages, s.Reason(*m.advice))
	case m.showOdds:
		messages = append(messages, m.oddsLine(), s.Paint(render.Dim, s.OddsLegend(m.viewport.pitch)))
	}
	return messages
}

// briefMessage is the gist of the messages, for a terminal with one short row
// to spare; "" if there is none.
func (m *playModel) briefMessage() string {
	s, g := m.style, m.game
	switch {
	case m.question != nil:
		return m.question.brief
	case g.Status == board.Won:
		return s.T("Won in %s", s.Seconds(g.ElapsedMS))
	case g.Status == board.Lost:
		return s.T("Lost at %v", g.Result.Exploded[0])
	case m.advice != nil && (m.hinting || m.showOdds) && !m.advice.View.At(m.cursor).IsNumber():
		return s.T("%v: %s risk", m.cursor, render.Percent(m.advice.Analysis.Probability[g.Index(m.cursor)]))
	}
	return ""
}

// oddsLine gives the odds that the overlay rounds or leaves out.
func (m *playModel) oddsLine() string {
	s, view, odds := m.style, m.advice.View, m.advice.Analysis.Probability
	var parts []string
	if !view.At(m.cursor).IsNumber() {
		parts = append(parts, s.T("This cell: %s", render.Percent(odds[view.Index(m.cursor)])))
	}
	for index, cell := range view.Cells {
		if !cell.IsNumber() && !view.TouchesNumber(index) {
			parts = append(parts, s.T("Away from the numbers: %s", render.Percent(odds[index])))
			break
		}
	}
	return strings.Join(append(parts, s.T("Best move: %v", m.advice.Hint.At)), "   ")
}

// keys names the keys that matter most just now.
func (m *playModel) keys() string {
	s := m.style
	keys := s.T("Space open  f flag  i hint  o odds  u undo  p pause  n new  ? keys  q quit")
	switch {
	case m.game.Paused:
		keys = s.T("p go on  n new game  s best times  q quit")
	case m.game.Status.Over():
		keys = s.T("n new game  u undo  s best times  q quit")
	}
	return m.window.fitting(keys, s.T("? keys  q quit"))
}
