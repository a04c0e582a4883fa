package tui

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
)

// jobs is the work on the data file. It runs one job at a time, off the screen's
// goroutine.
type jobs struct {
	started   int // a look at the file from before the last one is stale
	busy      bool
	busySince time.Time
	laid      atomic.Pointer[[2]int]      // cells done and in all, while a job lays mines
	warning   atomic.Pointer[app.Warning] // on stderr it would scribble on the screen

	changing sync.Mutex // held by a job that may change a game
	unshown  uint64     // the game that it gave, until that is on the screen
}

// finished ends a job: it applies the job's result, and may start another.
type finished func() tea.Cmd

// slow reports whether a job has run for so long that quitting should not wait
// for it.
func (j *jobs) slow() bool { return j.busy && time.Since(j.busySince) > time.Second }

func (j *jobs) finish() {
	j.busy, j.unshown = false, 0
	j.laid.Store(nil)
	j.stopWaiting()
}

// stopWaiting takes down the warning of a wait for the data file, which is over.
func (j *jobs) stopWaiting() {
	if w := j.warning.Load(); w != nil && w.Kind == app.LockWait {
		j.warning.CompareAndSwap(w, nil)
	}
}

// start runs work as a job, and then hands its result to then.
func start[Result any](m *playModel, work func(app.App) (Result, error), then func(Result) tea.Cmd) tea.Cmd {
	m.busy, m.busySince, m.failure = true, time.Now(), nil
	m.started++
	m.warning.Store(nil)
	// The job acts on the game that the player is looking at, and no other.
	a := m.app.On(m.game.ID)
	return func() tea.Msg {
		result, err := work(a)
		return finished(func() tea.Cmd {
			if err != nil {
				m.complain(err)
				return nil
			}
			return then(result)
		})
	}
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
		m.unshown = g.ID
		return g, err
	}, then)
}

// change starts a job whose result is the game to show.
func (m *playModel) change(work func(app.App) (app.Game, error)) tea.Cmd {
	return m.startChange(work, func(g app.Game) tea.Cmd {
		m.adopt(g)
		return m.followUp()
	})
}

// lastGame is the game to pause once the screen has closed. A change that is still
// under way would start a clock again after the pause, so it waits for that.
func (m *playModel) lastGame() uint64 {
	m.changing.Lock()
	defer m.changing.Unlock()
	return cmp.Or(m.unshown, m.game.ID)
}

func (m *playModel) complain(err error) {
	m.failure, m.wantsOdds = err, m.wantsOdds && m.odds != nil
}
