package tui

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Start is what a full-screen game begins with.
type Start struct {
	App  app.App
	Game app.Game // with its board
	// FirstClick is the rule of the games that the player starts from the
	// screen, unless they are no-guess.
	FirstClick board.FirstClick
	HideTimer  bool // until the game is over
}

// Play runs the full screen until the player quits or ctx ends. last gives the ID
// of the game that was on it, and may first wait for the data file. A failure that
// no key could mend is returned too, if it was still on the screen.
func Play(ctx context.Context, screen Screen, start Start) (last func() uint64, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newPlayModel(ctx, newConsole(screen), start)
	restore := start.App.Divert(func(w app.Warning) { m.warning.Store(&w) })
	err = screen.run(ctx, m)
	restore()
	w, warn := m.warning.Load(), start.App.Store.Warn
	if m.busy && w != nil && warn != nil {
		warn(*w) // the wait goes on
	}
	if err == nil && m.failure != nil && m.needsShell(m.failure) {
		err = m.failure
	}
	return m.lastGame, err
}

// playModel is the state of the screen.
type playModel struct {
	*console
	ctx        context.Context
	app        app.App
	firstClick board.FirstClick
	hideTimer  bool

	game    app.Game
	deleted bool // by another shell
	left    bookmark
	retry   retry
	ended   board.View // once the game is over
	wave    int        // the ticks that a win's colours have moved on by
	outcome []string   // how the game ended
	notes   []string
	failure error
	overlay

	viewport viewport
	cursor   board.Point
	clicked  bool // the mouse put the cursor there, so the board must not scroll from under it
	pointer  pointer
	question *question
	dialog   dialog
	review   *replayModel // takes the screen and the keys while it is open

	inputAt time.Time // when the input that is being handled came
	slips

	jobs
	polling    bool
	pollFailed bool
}

func newPlayModel(ctx context.Context, c *console, start Start) *playModel {
	m := &playModel{console: c, ctx: ctx, app: start.App, firstClick: start.FirstClick, hideTimer: start.HideTimer}
	m.app.Progress = func(done, total int) { m.laid.Store(&[2]int{done, total}) }
	// The screen stays on a game that was asked for, and otherwise follows the current one.
	m.app = m.app.On(0)
	if chosen, err := start.App.ChosenID(); err == nil && chosen == start.Game.ID {
		m.app = m.app.On(chosen)
	}
	m.showGame(start.Game)
	return m
}

// Init runs again after each suspension, which drops the messages that were on their way.
func (m *playModel) Init() tea.Cmd {
	resumed := m.closing
	m.closing, m.polling = false, false
	switch {
	case m.review != nil:
		return tea.Batch(nextTick(), m.review.Init())
	case resumed:
		return nextTick()
	}
	return tea.Batch(nextTick(), m.followUp())
}

func (m *playModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.pointer = pointer{} // another cell is under it now
	case tick:
		m.wave = min(m.wave+1, int(celebration/tickInterval))
		cmd = tea.Batch(nextTick(), m.poll())
	case polled:
		cmd = m.takePoll(msg)
	}
	if m.review != nil {
		m.review.react(msg)
	}
	cmd = tea.Batch(cmd, m.update(msg, m.app.Now, m.handle))
	if m.review != nil {
		cmd = tea.Batch(cmd, m.review.followUp())
	}
	return m, cmd
}

// playable reports whether the board takes moves.
func (m *playModel) playable() bool { return !m.game.Paused && !m.game.Status.Over() && !m.deleted }

// showGame shows a game, and drops whatever was about another position.
func (m *playModel) showGame(g app.Game) {
	if g.ID != m.game.ID {
		m.cursor, m.clicked, m.pointer, m.question, m.overlay = g.Middle(), false, pointer{}, nil, overlay{}
		if !g.Start.IsZero() {
			m.cursor = g.Start
		}
	}
	if g.ID != m.game.ID || g.Revision != m.game.Revision {
		m.outcome = nil
		m.dropOutdated(g)
		if g.Status.Over() {
			m.showEnd(g)
		}
	}
	m.game, m.deleted, m.notes = g, false, nil
	for _, n := range g.Notes {
		m.say(m.style.Note(g.Summary, n))
	}
}

func (m *playModel) showEnd(g app.Game) {
	m.wave = 0
	m.expectSlipsUntil(m.app.Now()) // a Space typed before the end was shown was meant for a cell
	if g.Puzzle != nil {
		m.showAnswer(g)
		return
	}
	m.ended = g.Shown()
	m.outcome = m.style.Outcome(g, m.ended)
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
	case m.game.Status == board.Lost && !m.game.Resigned() && m.game.Allows(score.Reviewing):
		return start(m, app.App.Review, func(r app.Review) tea.Cmd {
			m.say(m.style.Verdict(r))
			return nil
		})
	case m.playable() && m.needsOdds():
		return m.workOutOdds()
	}
	return nil
}
