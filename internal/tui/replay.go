package tui

import (
	"context"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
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
	return screen.run(ctx, newReplayModel(screen.Style, playback, speed))
}

type replayModel struct {
	style    render.Style
	playback *app.Playback
	frame    app.Frame
	speed    float64
	paused   bool
	waited   time.Duration // of the gap before the next move, at the recorded pace
	lastTick time.Time
	window   window
	viewport viewport
}

func newReplayModel(style render.Style, playback *app.Playback, speed float64) *replayModel {
	return &replayModel{style: style, playback: playback, frame: playback.Seek(0), speed: speed, window: usualWindow()}
}

func (m *replayModel) Init() tea.Cmd {
	return tea.Tick(frameInterval, func(now time.Time) tea.Msg { return now })
}

func (m *replayModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window.resize(msg)
	case tea.KeyPressMsg:
		return m, m.press(keyName(msg))
	case time.Time:
		if !m.paused && !m.lastTick.IsZero() {
			m.advance(time.Duration(float64(msg.Sub(m.lastTick)) * m.speed))
		}
		m.lastTick = msg
		return m, m.Init()
	}
	return m, nil
}

func (m *replayModel) advance(by time.Duration) {
	played := m.frame.Played
	for m.waited += by; played < m.playback.Len() && m.waited >= m.gapBefore(played); played++ {
		m.waited -= m.gapBefore(played)
	}
	m.paused = played == m.playback.Len()
	if played != m.frame.Played {
		m.frame = m.playback.Seek(played)
	}
}

func (m *replayModel) gapBefore(move int) time.Duration {
	if move == 0 {
		return openingGap
	}
	_, before := m.playback.Move(move - 1)
	_, at := m.playback.Move(move)
	return min(max(time.Duration(at-before)*time.Millisecond, shortestGap), longestGap)
}

func (m *replayModel) press(key string) tea.Cmd {
	switch key {
	case "q", "esc", "ctrl+c":
		return tea.Quit
	case "ctrl+z":
		m.paused = true
		return suspend()
	case "space", "p", "enter":
		if m.paused = !m.paused; !m.paused && m.frame.Played == m.playback.Len() {
			m.frame, m.waited = m.playback.Seek(0), 0
		}
	case "right", "l":
		m.stepTo(m.frame.Played + 1)
	case "left", "h":
		m.stepTo(m.frame.Played - 1)
	case "home", "g":
		m.stepTo(0)
	case "end", "e":
		m.stepTo(m.playback.Len())
	case "+", "=", "up", "k":
		m.speed = min(m.speed*2, MaxSpeed)
	case "-", "down", "j":
		m.speed = max(m.speed/2, MinSpeed)
	}
	return nil
}

func (m *replayModel) stepTo(played int) {
	m.frame, m.paused, m.waited = m.playback.Seek(min(max(played, 0), m.playback.Len())), true, 0
}

func (m *replayModel) View() tea.View {
	s, w, f := m.style, m.window, m.frame
	focus := f.Move.At
	if focus.IsZero() {
		focus = f.View.Middle()
	}
	m.viewport.fit(w, f.View.Size, w.pitch(f.View.Size, false), focus, cursorContext, []string{s.FrameTitle(f, m.playback.Len())})

	state := s.T("speed %vx", m.speed)
	if m.paused {
		state = s.T("paused")
	}
	counters := s.T("Mines %s   Time %s", s.Paint(render.Alert, strconv.Itoa(f.MinesLeft)), s.Paint(render.Accent, render.Clock(f.ElapsedMS)))
	header := w.fitting(counters+"   "+s.Paint(render.Dim, s.T("Replay of game %d, %s", m.playback.Game.ID, state)), counters)
	lines := m.viewport.draw(w, s, header, f.Move.At, func(at board.Point) tile { return tile{at: at, cell: f.View.At(at)} })
	return w.view(lines, s.Paint(render.Dim, w.fitting(s.T("Space play/pause  arrows step  + - speed  Home start  End finish  q quit"), s.T("q quit"))))
}
