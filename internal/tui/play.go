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

// Start is what a full-screen game begins with.
type Start struct {
	App  app.App
	Game app.Game // with its board
	// FirstClick is the rule of the games that the player starts from the
	// screen, unless they are no-guess.
	FirstClick board.FirstClick
}

// Play runs the full screen until the player quits or ctx ends, and returns the
// ID of the game that was on it. A failure that no key could mend is returned
// too, if it was still on the screen.
func Play(ctx context.Context, screen Screen, start Start) (uint64, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newPlayModel(ctx, screen.Style, start)
	defer start.App.Divert(func(w app.Warning) { m.warning.Store(&w) })()
	err := screen.run(ctx, m)
	if err == nil && m.failure != nil && needsShell(m.failure) {
		err = m.failure
	}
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

	game    app.Game
	shownAt time.Time  // when its position came on the screen
	deleted bool       // by another shell
	left    uint64     // the game under way that was left for this one, if any
	ended   board.View // once the game is over
	outcome []string   // how the game ended
	notes   []string
	failure error
	coach

	window   window
	viewport viewport
	cursor   board.Point
	clicked  bool // the mouse put the cursor there, so the board must not scroll from under it
	pointer  pointer
	question *question
	dialog   dialog
	review   *replayModel // takes the screen and the keys while it is open

	busy      bool
	busySince time.Time
	waiting   []input
	inputAt   time.Time // when the input that is being handled came
	jobs      int       // how many have started; a look at the file from before one is stale
	looking   bool
	blind     bool                        // the last look failed
	laid      atomic.Pointer[[2]int]      // cells done and in all, while a job lays mines
	warning   atomic.Pointer[app.Warning] // on stderr it would scribble on the screen
}

// input is a key or a report from the mouse, and when it came.
type input struct {
	key   string
	mouse tea.MouseMsg
	at    time.Time
}

// finished ends a job: it applies the job's result, and may start another.
type finished func() tea.Cmd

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

func (m *playModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.window.resize(msg)
		cmd = m.tellReview(msg)
	case frameTick, worked:
		cmd = m.tellReview(msg)
	case tick:
		cmd = tea.Batch(nextTick(), m.look())
	case sighting:
		cmd = m.sighted(msg)
	case finished:
		m.busy = false
		m.laid.Store(nil)
		m.stopWaiting()
		cmd = msg()
	case tea.KeyPressMsg:
		m.waiting = append(m.waiting, input{key: keyName(msg), at: m.app.Now()})
	case tea.MouseWheelMsg:
		m.waiting = append(m.waiting, input{key: wheelKey(msg.Button), at: m.app.Now()})
	case tea.MouseMsg:
		m.waiting = append(m.waiting, input{mouse: msg, at: m.app.Now()})
	}
	if (m.slow() || m.reviewIsWorking()) && slices.ContainsFunc(m.waiting, func(in input) bool { return isQuit(in.key) }) {
		return m, tea.Quit
	}
	for ; len(m.waiting) > 0 && !m.busy && !m.reviewIsWorking(); m.waiting = m.waiting[1:] {
		cmd = tea.Batch(cmd, m.handle(m.waiting[0]))
	}
	return m, cmd
}

// slow reports whether a job has run for so long that quitting should not wait
// for it.
func (m *playModel) slow() bool { return m.busy && time.Since(m.busySince) > time.Second }

// playable reports whether the board takes moves.
func (m *playModel) playable() bool { return !m.game.Paused && !m.game.Status.Over() && !m.deleted }

// start runs work as a job, and then hands its result to then.
func start[Result any](m *playModel, work func(app.App) (Result, error), then func(Result) tea.Cmd) tea.Cmd {
	m.busy, m.busySince, m.failure = true, time.Now(), nil
	m.jobs++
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

// change starts a job whose result is the game to show.
func (m *playModel) change(work func(app.App) (app.Game, error)) tea.Cmd {
	return start(m, work, func(g app.Game) tea.Cmd {
		m.adopt(g)
		return m.followUp()
	})
}

func (m *playModel) complain(err error) {
	m.failure, m.wantsOdds = err, m.wantsOdds && m.odds != nil
}

// stopWaiting takes down the warning of a wait for the data file, which is over.
func (m *playModel) stopWaiting() {
	if w := m.warning.Load(); w != nil && w.Kind == app.LockWait {
		m.warning.CompareAndSwap(w, nil)
	}
}

// adopt shows a game, and drops whatever was about another position.
func (m *playModel) adopt(g app.Game) {
	if g.ID != m.game.ID {
		m.cursor, m.clicked, m.pointer, m.question, m.coach = g.Middle(), false, pointer{}, nil, coach{}
		if !g.Start.IsZero() {
			m.cursor = g.Start
		}
	}
	if g.ID != m.game.ID || g.Revision != m.game.Revision {
		m.shownAt, m.outcome = m.app.Now(), nil
		switch m.follow(g); {
		case !g.Status.Over():
		case g.Puzzle != nil:
			m.showAnswer(g)
		default:
			m.ended = g.Shown()
			m.outcome = m.style.Outcome(g, m.ended)
		}
	}
	m.game, m.deleted, m.notes = g, false, nil
	for _, n := range g.Notes {
		m.say(m.style.Note(g.Summary, n))
	}
}

func (m *playModel) say(note string) {
	if note != "" {
		m.notes = append(m.notes, note)
	}
}

// followUp starts the work that a new position calls for: its odds, or the
// verdict on a loss.
func (m *playModel) followUp() tea.Cmd {
	switch {
	case m.game.Status == board.Lost && !m.game.Resigned() && m.game.Puzzle == nil:
		return start(m, app.App.Review, func(r app.Review) tea.Cmd {
			m.say(m.style.Verdict(r))
			return nil
		})
	case m.playable() && m.needsOdds():
		return m.workOutOdds()
	}
	return nil
}
