package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
)

// input is a key, or a report of the mouse or the focus, and when it came.
type input struct {
	msg     tea.Msg
	key     string        // "" for a report
	action  keymap.Action // the key's, if it has one
	clicked bool          // the key was pressed by a click on its button
	at      time.Time
}

// queue runs one job at a time, off the screen's goroutine. Input that comes
// meanwhile waits its turn, so that a fast player loses no key.
type queue struct {
	waiting  []input
	busy     bool
	slowFrom time.Time // when quitting stops waiting for the job
	closing  bool      // the screen is being left, for good or for the shell
}

// finished ends a job: it applies the job's result, and may start another.
type finished func() tea.Cmd

// start runs a job. Quitting waits for it, but no longer than patience.
func (q *queue) start(patience time.Duration, job func() finished) tea.Cmd {
	q.busy, q.slowFrom = true, time.Now().Add(patience)
	return func() tea.Msg { return job() }
}

func (q *queue) slow() bool { return q.busy && !time.Now().Before(q.slowFrom) }

// handOut gives handle all the input whose turn has come.
func (q *queue) handOut(handle func(input) tea.Cmd) (cmd tea.Cmd) {
	if q.slow() && slices.ContainsFunc(q.waiting, func(in input) bool { return in.action == keymap.Quit }) {
		return q.quit()
	}
	for len(q.waiting) > 0 && !q.busy && !q.closing {
		next := q.waiting[0]
		q.waiting = q.waiting[1:]
		cmd = tea.Batch(cmd, handle(next))
	}
	return cmd
}

// quit leaves the screen. Whatever was typed after it is not for the game.
func (q *queue) quit() tea.Cmd {
	q.closing = true
	return tea.Quit
}

// suspend gives the shell its terminal. No job starts until the screen is back.
func (q *queue) suspend() tea.Cmd {
	q.closing = true
	return tea.Suspend
}
