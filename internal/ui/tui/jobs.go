package tui

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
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
