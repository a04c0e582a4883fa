package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// tickInterval is how often the clock is redrawn, and the data file is looked
// at for moves from another shell.
const tickInterval = 200 * time.Millisecond

type tick struct{}

func nextTick() tea.Cmd { return tea.Tick(tickInterval, func(time.Time) tea.Msg { return tick{} }) }

// polled is the game as another shell may have left it.
type polled struct {
	jobs    int
	game    app.Game
	changed bool
	err     error
}

// poll reads the game's header, and its board too if another shell changed it.
func (m *playModel) poll() tea.Cmd {
	if m.busy || m.polling {
		return nil
	}
	m.polling = true
	a, shown, stale, jobs := m.app, m.game, m.deleted || m.pollFailed, m.started
	return func() tea.Msg {
		g, err := a.Status()
		seen := polled{jobs: jobs, err: err}
		seen.changed = stale || g.ID != shown.ID || g.Revision != shown.Revision || g.Paused != shown.Paused ||
			g.Clock != shown.Clock || g.Practice != shown.Practice
		if err == nil && seen.changed {
			seen.game, seen.err = a.Watch()
		}
		return seen
	}
}

func (m *playModel) takePoll(s polled) tea.Cmd {
	m.polling = false
	if !m.busy {
		m.stopWaiting()
	}
	switch {
	case s.jobs != m.started:
	case fault.Is(s.err, fault.NoGame), fault.Is(s.err, fault.NotFound):
		m.deleted, m.question, m.failure, m.overlay = true, nil, nil, overlay{}
	case s.err != nil:
		m.pollFailed = true
		m.fail(s.err)
	case s.changed:
		m.pollFailed, m.failure = false, nil
		if s.game.ID == m.game.ID {
			m.showGame(s.game)
		} else {
			m.showOtherGame(s.game)
			m.expectSlipsUntil(m.app.Now().Add(reaction)) // the hand is still playing the last one
		}
		return m.followUp()
	}
	return nil
}
