package tui

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// jobs is what the screen knows of its work on the data file.
type jobs struct {
	started int                         // a poll from before the last one is stale
	laid    atomic.Pointer[[2]int]      // cells done and in all, while a job lays mines
	warning atomic.Pointer[app.Warning] // on stderr it would scribble on the screen

	changing    sync.Mutex // held by a job that may change a game
	pendingGame uint64     // the game that it gave, until that is on the screen
}

// stopWaiting takes down the warning of a wait for the data file, which is over.
func (j *jobs) stopWaiting() {
	if w := j.warning.Load(); w != nil && w.Kind == app.LockWait {
		j.warning.CompareAndSwap(w, nil)
	}
}

// start runs work as a job, and then hands its result to then.
func start[Result any](m *playModel, work func(app.App) (Result, error), then func(Result) tea.Cmd) tea.Cmd {
	m.failure = nil
	m.started++
	m.warning.Store(nil)
	// The job acts on the game that the player is looking at, and no other.
	a := m.app.On(m.game.ID)
	return m.start(time.Second, func() finished {
		result, err := work(a)
		return func() tea.Cmd {
			m.pendingGame = 0
			m.laid.Store(nil)
			m.stopWaiting()
			if err != nil {
				m.fail(err)
				return nil
			}
			return then(result)
		}
	})
}

// startChange is start for work that may change a game, which lastGame waits for.
func (m *playModel) startChange(work func(app.App) (app.Game, error), then func(app.Game) tea.Cmd) tea.Cmd {
	return start(m, func(a app.App) (app.Game, error) {
		m.changing.Lock()
		defer m.changing.Unlock()
		if err := m.ctx.Err(); err != nil {
			return app.Game{}, err
		}
		g, err := work(a)
		m.pendingGame = g.ID
		return g, err
	}, then)
}

// change starts a job whose result is the game to show.
func (m *playModel) change(work func(app.App) (app.Game, error)) tea.Cmd {
	return m.startChange(work, func(g app.Game) tea.Cmd {
		m.showGame(g)
		return m.followUp()
	})
}

// lastGame is the game to pause once the screen has closed. A change that is still
// under way would start a clock again after the pause, so it waits for that.
func (m *playModel) lastGame() uint64 {
	m.changing.Lock()
	defer m.changing.Unlock()
	return cmp.Or(m.pendingGame, m.game.ID)
}

func (m *playModel) fail(err error) {
	m.failure, m.wantsOdds = err, m.wantsOdds && m.odds != nil
}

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
		samePosition := g.ID == shown.ID && g.Revision == shown.Revision
		sameState := g.Paused == shown.Paused && g.Clock == shown.Clock && g.Practice == shown.Practice
		seen := polled{jobs: jobs, changed: stale || !samePosition || !sameState, err: err}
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
