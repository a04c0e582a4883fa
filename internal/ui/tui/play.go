package tui

import (
	"context"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// Start is what a full-screen game begins with.
type Start struct {
	App  app.App
	Game app.Game // with its board
	// FirstClick is the rule of the games that the player starts from the
	// screen, unless they are no-guess.
	FirstClick board.FirstClick
}

// Play runs the full screen until the player quits or ctx ends. last gives the ID
// of the game that was on it, and may first wait for the data file. A failure that
// no key could mend is returned too, if it was still on the screen.
func Play(ctx context.Context, screen Screen, start Start) (last func() uint64, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m := newPlayModel(ctx, screen.Style, start)
	restore := start.App.Divert(func(w app.Warning) { m.warning.Store(&w) })
	err = screen.run(ctx, m)
	restore()
	if w, warn := m.warning.Load(), start.App.Store.Warn; m.busy && w != nil && warn != nil {
		warn(*w) // the wait goes on
	}
	if err == nil && m.failure != nil && needsShell(m.failure) {
		err = m.failure
	}
	return m.lastGame, err
}

// playModel is the state of the screen. Input that comes during a job waits its
// turn, so that a fast player loses no key.
type playModel struct {
	ctx        context.Context
	app        app.App
	style      render.Style
	firstClick board.FirstClick

	game    app.Game
	deleted bool // by another shell
	left    bookmark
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

	waiting []input
	inputAt time.Time // when the input that is being handled came
	slips
	leaving bool

	jobs
	looking bool
	blind   bool // the last look failed
}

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
		m.pointer = pointer{} // another cell is under it now
		cmd = tea.Batch(m.window.resize(msg), m.tellReview(msg))
	case frameTick, worked:
		cmd = m.tellReview(msg)
	case tick:
		cmd = tea.Batch(nextTick(), m.look())
	case sighting:
		cmd = m.sighted(msg)
	case finished:
		m.finish()
		cmd = msg()
	case tea.KeyPressMsg:
		m.waiting = append(m.waiting, input{msg, keyName(msg), m.app.Now()})
	case tea.MouseWheelMsg:
		m.waiting = append(m.waiting, input{msg, wheelKey(msg.Button), m.app.Now()})
	case tea.MouseMsg, tea.FocusMsg, tea.BlurMsg:
		m.waiting = append(m.waiting, input{msg, "", m.app.Now()})
	}
	if (m.slow() || m.reviewIsWorking()) && slices.ContainsFunc(m.waiting, func(in input) bool { return isQuit(in.key) }) {
		return m, tea.Quit
	}
	for ; len(m.waiting) > 0 && !m.busy && !m.reviewIsWorking() && !m.leaving; m.waiting = m.waiting[1:] {
		cmd = tea.Batch(cmd, m.handle(m.waiting[0]))
	}
	return m, cmd
}

// playable reports whether the board takes moves.
func (m *playModel) playable() bool { return !m.game.Paused && !m.game.Status.Over() && !m.deleted }

// adopt shows a game, and drops whatever was about another position.
func (m *playModel) adopt(g app.Game) {
	if g.ID != m.game.ID {
		m.cursor, m.clicked, m.pointer, m.question, m.coach = g.Middle(), false, pointer{}, nil, coach{}
		if !g.Start.IsZero() {
			m.cursor = g.Start
		}
	}
	if g.ID != m.game.ID || g.Revision != m.game.Revision {
		if m.outcome = nil; g.Status.Over() {
			m.doubtUntil(m.app.Now()) // a Space typed before the end was shown was meant for a cell
		}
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
