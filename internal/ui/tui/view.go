package tui

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func (m *playModel) View() tea.View {
	s, w := m.style, m.window
	if m.review != nil {
		return m.review.View()
	}
	if m.dialog != nil {
		lines, keys := m.dialog.draw(m)
		return m.view(lines, m.keyBar(keys...))
	}

	around := cursorContext
	if m.clicked {
		around = 0
	}
	messages, footer := m.messages(), m.keyBar(m.barKeys()...)
	focus := m.cursor
	if m.lesson != nil && (m.game.Status.Over() || focus == m.lesson.Target && !m.clicked) {
		focus = cmp.Or(m.lesson.focus(), focus)
	}
	m.viewport.fit(w, m.game.Size, m.shapeOver(messages), focus, around, messages)
	if len(messages) > 0 && m.viewport.messages == nil {
		footer = w.fitting(messages[0], cmp.Or(m.briefMessage(), messages[0]))
	}
	if m.deleted {
		return m.view(append(make([]string, max(w.height/2-1, 0)), m.viewport.messages...), footer)
	}
	cursor := m.cursor
	if !m.playable() {
		cursor = board.Point{}
	}
	lines := m.viewport.draw(w, s, m.header(), cursor, m.tile)
	if m.game.Paused {
		middle := (m.viewport.y + m.viewport.bottom()) / 2
		lines[middle] = w.over(lines[middle], cursorInk(s).Paint("  "+s.T("Paused")+"  "))
	}
	return m.view(lines, footer)
}

func (m *playModel) pitch() int { return m.window.pitch(m.game.Size, m.wantsOdds) }

// shapeOver is the shape of the tiles, with these messages under them.
func (m *playModel) shapeOver(messages []string) shape {
	kept := m.window.keptRows()
	if m.game.Puzzle != nil {
		kept = mostMessageRows
	}
	return m.tileShape(m.game.Size, m.pitch(), kept, messages)
}

// marksStart reports whether the board names a first cell that is still to open.
func (m *playModel) marksStart() bool { return m.game.Status == board.Ready && !m.game.Start.IsZero() }

// celebration is how long the colours of a win keep moving.
const celebration = 4 * time.Second

// startMark is on the cell that a board names as its start.
const startMark = "+"

func (m *playModel) tile(at board.Point) tile {
	if m.game.Paused {
		return tile{at: at, cell: board.Hidden, label: " ", paused: true}
	}
	index := m.game.Index(at)
	t := tile{at: at, cell: m.game.Cell(index)}
	if m.game.Status.Over() {
		t.cell = m.ended.Cells[index]
	}
	switch {
	case m.game.Status == board.Won && m.game.Puzzle == nil:
		t.celebrate(m.wave)
	case m.looksPressed(at, t.cell):
		t.cell, t.label = 0, " "
	case m.lesson == nil && m.marksStart() && at == m.game.Start && t.cell == board.Hidden:
		t.label, t.light = startMark, litSafe
	default:
		m.mark(m.style, &t, m.viewport.tile.width)
	}
	return t
}

// header has the mine counter, the face and the live clock.
func (m *playModel) header() string {
	s, g := m.style, m.game
	if g.Puzzle != nil {
		return m.puzzleHeader()
	}
	mines := counter(s, render.PadLeft(strconv.Itoa(g.MinesShown()), len(strconv.Itoa(g.Mines))))
	counters, brief := s.T("Mines %s", mines)+"  "+m.face(), mines
	if !m.hideTimer || g.Status.Over() {
		clock := counter(s, render.Clock(g.Clock.ElapsedMS(m.app.Now().UnixMilli())))
		counters, brief = counters+"  "+s.T("Time %s", clock), brief+" "+clock
	}
	place := render.PadRight(m.cursor.String(), len(board.Point{Row: g.Rows, Col: g.Cols}.String()))
	kind := s.T("practice")
	if g.Practice.Ranked() {
		kind = s.T("ranked")
	}
	about := s.T("%s, %s, %s", s.BoardOf(g.Summary), gameName(s, g.Summary), kind)
	return m.window.fitting(
		counters+"   "+s.Paint(render.Dim, s.T("Cell %s", place)+"   "+about),
		counters+"  "+s.Paint(render.Dim, about),
		counters+"  "+s.Paint(render.Dim, place+"  "+gameName(s, g.Summary)),
		counters+"  "+s.Paint(render.Dim, place),
		brief+" "+s.Paint(render.Dim, place),
	)
}

// gameName is the name that follows a game, or else its ID, with a save if those are known.
func gameName(s render.Style, g app.Summary) string {
	const longest = 28
	name := g.Name
	if name == "" {
		name = s.T("game %d", g.ID)
	}
	if g.Name == "" && len(g.Saves) > 0 {
		name = s.T("%s (%s)", name, g.Saves[0])
	}
	return ansi.Truncate(name, longest, "...")
}

// counter draws a figure as the classic's lit display does.
func counter(s render.Style, figure string) string {
	if !hasPalette(s) {
		return s.Paint(render.Bold, figure)
	}
	return colours{210, 236, true}.ink().Paint(" " + figure + " ")
}

// face is the classic's: it watches the game, and a click on it deals a new one.
func (m *playModel) face() string {
	face := ":)"
	_, aiming := m.pointer.Aim()
	switch {
	case m.game.Status == board.Won:
		face = "B)"
	case m.game.Status == board.Lost:
		face = ":("
	case aiming:
		face = ":o"
	}
	if m.style.Color {
		face = cursorInk(m.style).Paint(" " + face + " ")
	}
	return clickable(m.keymap.Keys(keymap.New)[0], face)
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
	switch {
	case m.slow():
		return append([]string{s.T("Working… %s or Ctrl-C leaves at once.", m.keyOf(keymap.Quit))}, warnings...)
	case m.question != nil:
		return []string{s.Paint(render.Alert, m.question.text)}
	case m.failure != nil:
		return append(m.puzzleQuestion(), s.Paint(render.Alert, m.failureText(m.failure)))
	case m.deleted:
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
		messages = append(m.puzzleQuestion(), messages...)
	case m.marksStart():
		messages = append(messages, s.T("Start at the %s on %v: any other cell may be a mine.", startMark, m.game.Start))
	case m.game.Status == board.Ready && m.game.Fair:
		messages = append(messages, s.Paint(render.Dim, s.FairRule()))
	case m.game.Revision == 0 && m.game.NoGuess:
		messages = append(messages, s.T("Open any cell: the first click is always safe, and logic does the rest."))
	case m.game.Revision == 0 && m.game.Spec == board.StandardLevels()[0].Spec:
		messages = append(messages, s.Paint(render.Dim, s.T("New to Minesweeper? Press %s to learn it, a puzzle at a time.", m.keyOf(keymap.Train))))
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

// barKeys are the keys that matter most just now.
func (m *playModel) barKeys() []barKey {
	s, g := m.style, m.game
	open, flag := m.bar(keymap.Reveal, s.T("open")), m.bar(keymap.Flag, s.T("flag"))
	undo, menu := m.bar(keymap.Undo, s.T("undo")), m.bar(keymap.Menu, s.T("menu"))
	newGame, again := m.bar(keymap.New, s.T("new game")), m.bar(keymap.Again, s.T("same board"))
	stats := m.bar(keymap.Stats, s.T("best times"))
	var keys []barKey
	switch {
	case m.question != nil:
		return []barKey{{"y", s.T("yes")}, {"n", s.T("no")}}
	case m.deleted:
		keys = []barKey{m.bar(keymap.Reveal, s.T("new game")), menu}
	case g.Paused:
		keys = []barKey{m.bar(keymap.Pause, s.T("go on")), newGame, menu, stats}
	case g.Puzzle != nil:
		return m.puzzleKeys()
	case g.Status.Over():
		keys = []barKey{
			m.bar(keymap.Reveal, s.T("new game")), again, m.bar(keymap.Review, s.T("review")), m.bar(keymap.Train, s.T("train")), menu, undo, stats,
		}
	case m.lesson != nil && m.lesson.stepwise():
		keys = []barKey{m.bar(keymap.Hint, s.T("next step")), {"backspace", s.T("back")}, open, flag, {"esc", s.T("close")}}
	default:
		keys = []barKey{
			open, flag, m.bar(keymap.Hint, s.T("hint")), m.bar(keymap.Odds, s.T("odds")), m.bar(keymap.Pause, s.T("pause")), menu, undo,
			newGame, again, m.bar(keymap.Resign, s.T("give up")), stats,
		}
	}
	return append(keys, m.bar(keymap.Help, s.T("keys")), m.bar(keymap.Quit, s.T("quit")))
}
