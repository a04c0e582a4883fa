package tui

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func (m *playModel) View() tea.View {
	s, w := m.style, m.window
	if m.review != nil {
		return m.review.View()
	}
	if m.dialog != nil {
		lines, footer := m.dialog.draw(m)
		return w.view(lines, s.Paint(render.Dim, footer))
	}

	around := cursorContext
	if m.clicked {
		around = 0
	}
	messages, footer := m.messages(), s.Paint(render.Dim, m.footer())
	focus := m.cursor
	if m.lesson != nil && (m.game.Status.Over() || focus == m.lesson.Target && !m.clicked) {
		focus = cmp.Or(m.lesson.focus(), focus)
	}
	m.viewport.fit(w, m.game.Size, m.pitch(), focus, around, messages)
	if len(messages) > 0 && m.viewport.messages == nil {
		footer = w.fitting(messages[0], cmp.Or(m.briefMessage(), messages[0]))
	}
	switch {
	case m.deleted:
		return w.view(append(make([]string, max(w.height/2-1, 0)), m.viewport.messages...), footer)
	case m.game.Paused:
		lines := make([]string, max(w.height/2-1, m.viewport.header+1))
		lines[m.viewport.header] = w.centred(m.header())
		return w.view(slices.Concat(lines, []string{w.centred(s.Paint(render.Accent, s.T("Paused"))), ""}, m.viewport.messages), footer)
	}
	cursor := m.cursor
	if m.game.Status.Over() {
		cursor = board.Point{}
	}
	return w.view(m.viewport.draw(w, s, m.header(), cursor, m.tile), footer)
}

func (m *playModel) pitch() int { return m.window.pitch(m.game.Size, m.wantsOdds) }

// marksStart reports whether the board names a first cell that is still to open.
func (m *playModel) marksStart() bool { return m.game.Status == board.Ready && !m.game.Start.IsZero() }

// startMark is on the cell that a board names as its start.
const startMark = "+"

func (m *playModel) tile(at board.Point) tile {
	index := m.game.Index(at)
	t := tile{at: at, cell: m.game.Cell(index)}
	if m.game.Status.Over() {
		t.cell = m.ended.Cells[index]
	}
	switch {
	case m.looksPressed(at, t.cell):
		t.cell, t.label = 0, " "
	case m.lesson == nil && m.marksStart() && at == m.game.Start && t.cell == board.Hidden:
		t.label, t.light = startMark, litSafe
	default:
		m.mark(m.style, &t, m.viewport.pitch)
	}
	return t
}

// header has the mine counter and the live clock.
func (m *playModel) header() string {
	s, g := m.style, m.game
	if g.Puzzle != nil {
		return m.puzzleHeader()
	}
	mines := s.Paint(render.Alert, render.PadRight(strconv.Itoa(g.MinesShown()), len(strconv.Itoa(g.Mines))))
	clock := s.Paint(render.Accent, render.Clock(g.Clock.ElapsedMS(m.app.Now().UnixMilli())))
	place := render.PadRight(m.cursor.String(), len(board.Point{Row: g.Rows, Col: g.Cols}.String()))
	kind := s.T("practice")
	if g.Practice.Ranked() {
		kind = s.T("ranked")
	}
	name := s.BoardName(g.Level, g.Category)
	if g.Daily != "" {
		name = s.T("daily %s", s.BoardName(g.Level, score.Category{Spec: g.Spec}))
	}
	counters := s.T("Mines %s   Time %s", mines, clock)
	return m.window.fitting(
		counters+"   "+s.Paint(render.Dim, s.T("Cell %s   %s, game %d, %s", place, name, g.ID, kind)),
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
	var warnings []string
	if w := m.warning.Load(); w != nil {
		warnings = []string{s.Paint(render.Alert, s.Warning(*w))}
	}
	if m.slow() {
		return append([]string{s.T("Working… q or Ctrl-C leaves at once.")}, warnings...)
	}
	if m.question != nil {
		return []string{s.Paint(render.Alert, m.question.text)}
	}
	if m.failure != nil {
		return []string{s.Paint(render.Alert, failure(s, m.failure))}
	}
	if m.deleted {
		return []string{s.Paint(render.Alert, s.T("Game %d was deleted from another shell.", m.game.ID))}
	}
	messages := slices.Concat(m.outcome, m.notes, warnings)
	switch {
	case m.game.Paused:
	case m.lesson != nil && m.game.Status.Over():
		return m.answerLines()
	case m.lesson != nil:
		return m.lesson.paragraphs(s, m.window)
	case m.showsOdds():
		messages = append(messages, m.oddsLines()...)
	case m.game.Puzzle != nil:
		messages = append(m.window.aligned(s.PuzzleQuestion(m.game)), messages...)
	case m.marksStart():
		messages = append(messages, s.T("Start at the %s on %v: any other cell may be a mine.", startMark, m.game.Start))
	case m.game.Revision == 0 && m.game.Spec == board.StandardLevels()[0].Spec && !m.game.NoGuess:
		messages = append(messages, s.Paint(render.Dim, s.T("New to Minesweeper? Press t to learn it, a puzzle at a time.")))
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
	case m.deleted:
		return s.T("Deleted")
	case g.Puzzle != nil:
	case g.Status == board.Won:
		return s.T("Won in %s", s.Seconds(g.ElapsedMS))
	case g.Resigned():
		return s.T("Resigned")
	case g.Status == board.Lost:
		return s.T("Lost at %v", g.Result.Exploded[0])
	case m.showsOdds() && !m.isOpen(m.cursor):
		return s.T("%v: %s risk", m.cursor, render.Percent(m.odds.risk(m.cursor)))
	}
	return ""
}

// footer names the keys that matter most just now.
func (m *playModel) footer() string {
	s := m.style
	keys := s.T("Space open  f flag  i hint  o odds  u undo  p pause  r restart  ? keys  q quit")
	switch {
	case m.deleted:
		keys = s.T("Space new game  1 2 3 level  q quit")
	case m.game.Paused:
		keys = s.T("p go on  n new game  s best times  q quit")
	case m.game.Puzzle != nil:
		keys = m.puzzleFooter()
	case m.game.Status.Over():
		keys = s.T("Space again  v review  t train  1 2 3 level  u undo  s best times  q quit")
	case m.lesson != nil && m.lesson.stepwise():
		keys = s.T("i next step  Backspace step back  Space open  f flag  Esc close  q quit")
	}
	return m.window.fitting(keys, s.T("? keys  q quit"))
}
