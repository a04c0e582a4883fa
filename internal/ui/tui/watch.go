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

// sighting is the game as another shell may have left it.
type sighting struct {
	jobs    int
	game    app.Game
	changed bool
	err     error
}

// look reads the game's header, and its board too if another shell changed it.
func (m *playModel) look() tea.Cmd {
	if m.busy || m.looking {
		return nil
	}
	m.looking = true
	a, shown, stale, jobs := m.app, m.game, m.deleted || m.blind, m.started
	return func() tea.Msg {
		g, err := a.Status()
		seen := sighting{jobs: jobs, err: err}
		seen.changed = stale || g.ID != shown.ID || g.Revision != shown.Revision || g.Paused != shown.Paused ||
			g.Clock != shown.Clock || g.Practice != shown.Practice
		if err == nil && seen.changed {
			seen.game, seen.err = a.Watch()
		}
		return seen
	}
}

func (m *playModel) sighted(s sighting) tea.Cmd {
	if m.looking = false; !m.busy {
		m.stopWaiting()
	}
	switch {
	case s.jobs != m.started:
	case fault.Is(s.err, fault.NoGame), fault.Is(s.err, fault.NotFound):
		m.deleted, m.question, m.failure, m.coach = true, nil, nil, coach{}
	case s.err != nil:
		m.blind = true
		m.complain(s.err)
	case s.changed:
		m.blind, m.failure = false, nil
		if s.game.ID == m.game.ID {
			m.adopt(s.game)
		} else {
			m.turnTo(s.game)
			m.doubtUntil(m.app.Now().Add(reaction)) // the hand is still playing the last one
		}
		return m.followUp()
	}
	return nil
}
