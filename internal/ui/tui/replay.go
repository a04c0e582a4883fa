package tui

import (
	"cmp"
	"context"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// The range of a replay's speed.
const (
	MinSpeed = 0.01
	MaxSpeed = 10000.0
)

// A replay keeps the recorded pace within these gaps, so that the solver's
// moves can be seen and a coffee break need not be.
const (
	shortestGap = 40 * time.Millisecond
	longestGap  = 10 * time.Second
	openingGap  = 500 * time.Millisecond
)

const frameInterval = 25 * time.Millisecond

// Replay plays a game back until the viewer quits or ctx ends.
func Replay(ctx context.Context, screen Screen, playback *app.Playback, speed float64) error {
	return screen.run(ctx, newReplayModel(newConsole(screen), playback, speed))
}

type replayModel struct {
	*console // the play screen's, if that is behind it
	playback *app.Playback
	frame    app.Frame
	speed    float64
	paused   bool
	waited   time.Duration // of the gap before the next move, at the recorded pace
	lastTick time.Time     // zero unless another is on its way
	viewport viewport

	reviewer
}

// frameTick is the time at which a replay that is playing moves on.
type frameTick time.Time

func newReplayModel(c *console, playback *app.Playback, speed float64) *replayModel {
	return &replayModel{console: c, playback: playback, frame: playback.Seek(0), speed: speed}
}

// Init runs again after each suspension, which drops the messages that were on their way.
func (m *replayModel) Init() tea.Cmd {
	m.closing, m.analysing, m.lastTick = false, false, time.Time{}
	return m.followUp()
}

func (m *replayModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.react(msg)
	return m, tea.Batch(m.update(msg, time.Now, m.press), m.followUp())
}

// react acts on a message that is not input.
func (m *replayModel) react(msg tea.Msg) {
	switch msg := msg.(type) {
	case frameTick:
		if !m.paused && !m.lastTick.IsZero() {
			m.advance(time.Duration(float64(time.Time(msg).Sub(m.lastTick)) * m.speed))
		}
		m.lastTick = time.Time{}
	case analysed:
		m.takeOdds(msg.odds)
	}
}

// followUp keeps a replay that is playing going, and a review's odds up to date.
func (m *replayModel) followUp() tea.Cmd {
	if m.paused || !m.lastTick.IsZero() {
		return m.workOutOdds()
	}
	m.lastTick = time.Now()
	return tea.Batch(tea.Tick(frameInterval, func(now time.Time) tea.Msg { return frameTick(now) }), m.workOutOdds())
}

func (m *replayModel) advance(by time.Duration) {
	played := m.frame.Played
	m.waited += by
	for ; played < m.playback.Len() && m.waited >= m.gapBefore(played); played++ {
		m.waited -= m.gapBefore(played)
	}
	m.paused = played == m.playback.Len()
	if played != m.frame.Played {
		m.seek(played)
	}
}

func (m *replayModel) gapBefore(move int) time.Duration {
	if move == 0 {
		return openingGap
	}
	before, at := m.playback.Moves[move-1].ElapsedMS, m.playback.Moves[move].ElapsedMS
	return min(max(time.Duration(at-before)*time.Millisecond, shortestGap), longestGap)
}

func (m *replayModel) press(in input) tea.Cmd {
	if cmd, taken := m.pressInReview(in); taken {
		return cmd
	}
	switch key, action := in.key, in.action; {
	case action == keymap.Quit, key == "esc":
		return m.quit()
	case key == "ctrl+l":
		return tea.ClearScreen
	case key == "ctrl+z":
		m.paused = true
		return m.suspend()
	case action == keymap.Reveal, action == keymap.Pause:
		m.paused = !m.paused
		if !m.paused && m.atEnd() {
			m.seek(0)
			m.waited = 0
		}
	case action == keymap.Right:
		m.stepTo(m.frame.Played + 1)
	case action == keymap.Left:
		m.stepTo(m.frame.Played - 1)
	case key == "home", key == "g" && m.atEnd(): // g and G are one key, so it goes to either end in turn
		m.stepTo(0)
	case key == "end", key == "g":
		m.stepTo(m.playback.Len())
	case action == keymap.Up, key == "+", key == "=":
		m.speed = min(m.speed*2, MaxSpeed)
	case action == keymap.Down, key == "-":
		m.speed = max(m.speed/2, MinSpeed)
	}
	return nil
}

func (m *replayModel) atEnd() bool { return m.frame.Played == m.playback.Len() }

func (m *replayModel) stepTo(played int) {
	m.seek(min(max(played, 0), m.playback.Len()))
	m.paused, m.waited = true, 0
}

func (m *replayModel) seek(played int) {
	m.frame, m.lesson = m.playback.Seek(played), nil
	if m.odds != nil && (m.frame.Status.Over() || !m.odds.holdFor(m.frame.View)) {
		m.odds = nil
	}
}

func (m *replayModel) pitch() int { return m.window.pitch(m.frame.View.Size, m.wantsOdds) }

// shapeOver is the shape of the tiles, with these messages under them.
func (m *replayModel) shapeOver(messages []string) shape {
	kept := m.window.keptRows()
	if m.reviewing {
		kept = mostMessageRows
	}
	return m.tileShape(m.frame.View.Size, m.pitch(), kept, messages)
}

func (m *replayModel) View() tea.View {
	s, w, f := m.style, m.window, m.frame
	cursor, about, messages, keys := f.Move.At, m.about(), []string{s.FrameTitle(f, m.playback.Len())}, m.barKeys()
	if m.reviewing {
		cursor, about, messages, keys = m.nextCell(), m.aboutReview(), m.reviewLines(), m.reviewKeys()
	}
	focus := cmp.Or(cursor, f.Move.At, f.View.Middle())
	if m.lesson != nil {
		focus = cmp.Or(m.lesson.focus(), focus)
	}
	m.viewport.fit(w, f.View.Size, m.shapeOver(messages), focus, cursorContext, messages)

	counters := s.T("Mines %s", counter(s, strconv.Itoa(f.MinesLeft))) + "  " + s.T("Time %s", counter(s, render.Clock(f.ElapsedMS)))
	lines := m.viewport.draw(w, s, w.fitting(counters+"   "+s.Paint(render.Dim, about), counters), cursor, func(at board.Point) tile {
		t := tile{at: at, cell: f.View.At(at)}
		if f.Status == board.Won {
			t.celebrate(0)
		}
		m.mark(s, &t, m.viewport.tile.width)
		return t
	})
	return m.view(lines, m.keyBar(keys...))
}

func (m *replayModel) about() string {
	s := m.style
	state := s.T("speed %vx", m.speed)
	if m.paused {
		state = s.T("paused")
	}
	if m.playback.Game.ID == 0 {
		return s.T("Replay, %s", state)
	}
	return s.T("Replay of game %d, %s", m.playback.Game.ID, state)
}

func (m *replayModel) barKeys() []barKey {
	s := m.style
	return []barKey{
		m.bar(keymap.Reveal, s.T("play/pause")), {"left", s.T("back")}, {"right", s.T("step")}, {"+", s.T("fast")}, {"-", s.T("slow")},
		{"home", s.T("first")}, {"end", s.T("last")},
		m.bar(keymap.Review, s.T("review")).when(m.playback.Game.Status.Over()), m.bar(keymap.Quit, s.T("quit")),
	}
}
