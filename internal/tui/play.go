package tui

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/render"
)

// tickInterval is how often the clock is redrawn, and the data file is looked
// at for moves from another shell.
const tickInterval = 200 * time.Millisecond

// Start is what a full-screen game begins with.
type Start struct {
	App  app.App
	Game app.Game // with its board
	// FirstClick is the rule of the games that the player starts from the
	// screen, unless they are no-guess.
	FirstClick board.FirstClick
}

// Play runs the full screen until the player quits or ctx ends, and returns the
// ID of the game that was on it.
func Play(ctx context.Context, screen Screen, start Start) (uint64, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newPlayModel(ctx, screen.Style, start)
	err := screen.run(ctx, m)
	return m.game.ID, err
}

// playModel is the state of the screen. Work on the data file runs as one job
// at a time, off the screen's goroutine; input that comes meanwhile waits its
// turn, so that a fast player loses no key.
type playModel struct {
	ctx        context.Context
	app        app.App
	style      render.Style
	firstClick board.FirstClick

	game     app.Game
	outcome  []string // how the game ended
	advice   *app.Advice
	hinting  bool
	showOdds bool
	message  string

	window   window
	viewport viewport
	cursor   board.Point
	clicked  bool // the mouse put the cursor there, so the board must not scroll from under it
	question *question
	dialog   dialog

	busy      bool
	busySince time.Time
	waiting   []tea.Msg
	jobs      int // how many have started; a look at the file from before one is stale
	looking   bool
	laid      atomic.Pointer[[2]int] // cells done and in all, while a job lays mines
}

// The messages that the model sends itself.
type (
	tick struct{}
	// finished ends a job: it applies the job's result, and may start another.
	finished func() tea.Cmd
	// sighting is the game as another shell may have left it.
	sighting struct {
		jobs    int
		game    app.Game
		changed bool
		err     error
	}
)

func newPlayModel(ctx context.Context, style render.Style, start Start) *playModel {
	m := &playModel{ctx: ctx, app: start.App, style: style, firstClick: start.FirstClick, window: usualWindow()}
	m.app.Progress = func(done, total int) { m.laid.Store(&[2]int{done, total}) }
	if m.app.Game != start.Game.ID {
		m.app.Game = 0
	}
	m.adopt(start.Game)
	return m
}

func (m *playModel) Init() tea.Cmd { return tea.Batch(nextTick(), m.followUp()) }

func nextTick() tea.Cmd { return tea.Tick(tickInterval, func(time.Time) tea.Msg { return tick{} }) }

func (m *playModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window.resize(msg)
	case tick:
		cmd = tea.Batch(nextTick(), m.look())
	case sighting:
		cmd = m.sighted(msg)
	case finished:
		m.busy = false
		m.laid.Store(nil)
		cmd = msg()
	case tea.KeyPressMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		m.waiting = append(m.waiting, msg)
	}
	if m.slow() && slices.ContainsFunc(m.waiting, isQuit) {
		return m, tea.Quit
	}
	for ; len(m.waiting) > 0 && !m.busy; m.waiting = m.waiting[1:] {
		cmd = tea.Batch(cmd, m.handle(m.waiting[0]))
	}
	return m, cmd
}

// slow reports whether a job has run for so long that quitting should not wait
// for it.
func (m *playModel) slow() bool { return m.busy && time.Since(m.busySince) > time.Second }

// start runs work as a job, and then hands its result to then.
func start[Result any](m *playModel, work func(app.App) (Result, error), then func(Result) tea.Cmd) tea.Cmd {
	m.busy, m.busySince, m.message = true, time.Now(), ""
	m.jobs++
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

// change starts a job whose result is the game to show.
func (m *playModel) change(work func(app.App) (app.Game, error)) tea.Cmd {
	return start(m, work, func(g app.Game) tea.Cmd {
		m.adopt(g)
		return m.followUp()
	})
}

func (m *playModel) complain(err error) {
	m.showOdds = m.showOdds && m.advice != nil
	m.message = m.style.Paint(render.Alert, failure(m.style, err))
}

// adopt shows a game, and drops whatever was about another position.
func (m *playModel) adopt(g app.Game) {
	if g.ID != m.game.ID {
		m.cursor, m.clicked, m.showOdds, m.question = g.Middle(), false, false, nil
		if !g.Start.IsZero() {
			m.cursor = g.Start
		}
	}
	if g.ID != m.game.ID || g.Revision != m.game.Revision {
		m.advice, m.hinting, m.outcome, m.message = nil, false, nil, ""
		if g.Status.Over() {
			m.outcome, m.showOdds = m.style.Outcome(g, g.View()), false
		}
	}
	m.game = g
	for _, n := range g.Notes {
		m.message = m.style.Note(g.Summary, n)
	}
}

// followUp starts the work that a new position calls for: its odds, or the
// verdict on a loss.
func (m *playModel) followUp() tea.Cmd {
	switch {
	case m.game.Status == board.Lost:
		return start(m, app.App.Review, func(r app.Review) tea.Cmd {
			m.message = m.style.Verdict(r)
			return nil
		})
	case (m.showOdds || m.hinting) && m.advice == nil && !m.game.Paused:
		return m.advise()
	}
	return nil
}

func (m *playModel) advise() tea.Cmd {
	type advised struct {
		game   app.Game
		advice app.Advice
	}
	return start(m, func(a app.App) (r advised, err error) {
		r.game, r.advice, err = a.Advise()
		return r, err
	}, func(r advised) tea.Cmd {
		hinting := m.hinting
		m.adopt(r.game)
		m.advice, m.hinting, m.message = &r.advice, hinting, ""
		m.pointAtHint()
		return nil
	})
}

func (m *playModel) pointAtHint() {
	if m.hinting && m.advice != nil {
		m.cursor, m.clicked = m.advice.Hint.At, false
	}
}

// look reads the game's header, and its board too if another shell changed it.
func (m *playModel) look() tea.Cmd {
	if m.busy || m.looking {
		return nil
	}
	m.looking = true
	a, shown, jobs := m.app, m.game, m.jobs
	return func() tea.Msg {
		g, err := a.Status()
		seen := sighting{jobs: jobs, err: err}
		seen.changed = g.ID != shown.ID || g.Revision != shown.Revision || g.Paused != shown.Paused || g.Clock != shown.Clock || g.Practice != shown.Practice
		if err == nil && seen.changed {
			seen.game, seen.err = a.Watch()
		}
		return seen
	}
}

func (m *playModel) sighted(s sighting) tea.Cmd {
	m.looking = false
	switch {
	case s.jobs != m.jobs:
	case s.err != nil:
		m.complain(s.err)
	case s.changed:
		m.adopt(s.game)
		return m.followUp()
	}
	return nil
}
