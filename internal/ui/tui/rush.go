package tui

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Rush runs a rush on the full screen, and then shows its score and the puzzles that
// were missed, until the player quits or ctx ends. It returns the last rush played.
func Rush(ctx context.Context, screen Screen, a app.App, r app.Rush) (app.Rush, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newRushModel(ctx, newConsole(screen), a, r)
	defer a.Divert(func(w app.Warning) { m.warning.Store(&w) })()
	err := screen.run(ctx, m)
	return m.rush, cmp.Or(err, m.failure)
}

// rushModel takes its board, its cursor and its proofs from the play screen, but has
// keys of its own: a rush has no hint and no pause.
type rushModel struct {
	*playModel
	rush    app.Rush
	verdict string // on the last answer
	over    bool
	missed  int // the missed puzzle on the screen, once it is over
}

func newRushModel(ctx context.Context, c *console, a app.App, r app.Rush) *rushModel {
	return &rushModel{playModel: newPlayModel(ctx, c, Start{App: a, Game: r.Game}), rush: r}
}

// Init runs again after each suspension, which drops the messages that were on their way.
func (m *rushModel) Init() tea.Cmd {
	m.closing = false
	return nextTick()
}

func (m *rushModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var ticking tea.Cmd
	if msg == (tick{}) {
		ticking = nextTick()
	}
	cmd := m.update(msg, m.app.Now, m.handle)
	return m, tea.Batch(ticking, cmd, m.endIfDue())
}

// endIfDue keeps the score of a rush that has run out, and shows the first miss.
func (m *rushModel) endIfDue() tea.Cmd {
	r := m.rush
	if m.over || m.busy || m.closing || r.Left(m.app.Now()) > 0 {
		return nil
	}
	m.over = true
	m.expectSlipsUntil(m.app.Now().Add(reaction)) // the hand is still playing
	m.showMissed(0)
	return start(m.playModel, func(a app.App) (app.Rush, error) { return r, a.EndRush(r) }, func(app.Rush) tea.Cmd { return nil })
}

func (m *rushModel) showMissed(place int) {
	if count := len(m.rush.Missed); count > 0 {
		m.missed = (place + count) % count
		m.showGame(m.rush.Missed[m.missed])
	}
}

func (m *rushModel) handle(in input) tea.Cmd {
	m.inputAt = in.at
	if mouse, ok := in.msg.(tea.MouseMsg); ok && in.key == "" {
		return m.point(mouse)
	}
	switch {
	case in.action == keymap.Quit:
		return m.quit()
	case in.key == "ctrl+l":
		return tea.ClearScreen
	case in.key == "ctrl+z":
		return m.suspend()
	case m.over:
		return m.pressAtEnd(in)
	case m.moveCursor(in):
	case in.action == keymap.Reveal, in.action == keymap.Chord:
		return m.play(board.Reveal)
	case in.action == keymap.Flag:
		return m.play(board.Flag)
	}
	return nil
}

func (m *rushModel) pressAtEnd(in input) tea.Cmd {
	switch {
	case m.slipped():
	case in.action == keymap.New:
		return start(m.playModel, app.App.StartRush, func(r app.Rush) tea.Cmd {
			m.rush, m.over, m.verdict = r, false, ""
			m.showGame(r.Game)
			return nil
		})
	case in.action == keymap.Reveal, in.action == keymap.Right:
		m.showMissed(m.missed + 1)
	case in.action == keymap.Left:
		m.showMissed(m.missed - 1)
	case m.lesson != nil:
		m.lesson.press(in)
	}
	return nil
}

func (m *rushModel) point(msg tea.MouseMsg) tea.Cmd {
	if m.over {
		return nil
	}
	if click := m.click(msg); !click.At.IsZero() {
		return m.play(click.Action)
	}
	return nil
}

// play acts on the cursor's cell. As in a game, opening a number is a chord.
func (m *rushModel) play(action board.Action) tea.Cmd {
	if m.slipped() {
		return nil
	}
	if action == board.Reveal && m.isOpen(m.cursor) {
		action = board.Chord
	}
	ctx, before, move := m.ctx, m.rush, board.Move{Action: action, At: m.cursor}
	return start(m.playModel, func(a app.App) (app.Rush, error) { return a.PlayRush(ctx, before, move) }, func(r app.Rush) tea.Cmd {
		if r.Game.ID != before.Game.ID {
			m.expectSlip() // a double click must not answer the next puzzle
		}
		m.rush, m.verdict = r, cmp.Or(m.style.RushVerdict(before, r), m.verdict)
		m.showGame(r.Game)
		return nil
	})
}

func (m *rushModel) View() tea.View {
	s, w := m.style, m.window
	again, quit := m.bar(keymap.New, s.T("another rush")), m.bar(keymap.Quit, s.T("quit"))
	if m.over && len(m.rush.Missed) == 0 {
		return m.view(w.sheet([]string{s.RushScore(m.rush)}), m.keyBar(again, quit))
	}

	header, cursor, focus := s.RushStatus(m.rush, m.app.Now()), m.cursor, m.cursor
	messages := append([]string{cmp.Or(m.verdict, s.RushRules())}, m.notes...)
	keys := []barKey{m.bar(keymap.Reveal, s.T("open")), m.bar(keymap.Flag, s.T("flag")), quit}
	if m.over {
		place := s.T("Showing miss %d of %d", m.missed+1, len(m.rush.Missed))
		header, cursor, focus = w.fitting(s.RushScore(m.rush)+"   "+s.Paint(render.Dim, place), s.RushScore(m.rush)), board.Point{}, m.lesson.focus()
		messages = m.lesson.paragraphs(s, w)
		keys = []barKey{
			m.bar(keymap.Reveal, s.T("next miss")).when(len(m.rush.Missed) > 1),
			m.bar(keymap.Hint, s.T("next step")).when(m.lesson.stepwise()), again, quit,
		}
	}
	if m.failure != nil {
		messages = []string{s.Paint(render.Alert, m.failureText(m.failure))}
	}
	m.viewport.fit(w, m.game.Size, m.tileShape(m.game.Size, m.pitch(), usualMessageRows, messages), focus, 0, messages)
	return m.view(m.viewport.draw(w, s, header, cursor, m.tile), m.keyBar(keys...))
}
