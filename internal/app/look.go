package app

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// errLookWrites leaves a read-only transaction for one that can write.
var errLookWrites = errors.New("app: looking changes the game")

// look runs fn, which only reads, for a command that shows a board. Looking ends
// a pause, and makes an unfinished game practice for the reasons given, if any. Only
// then does it take the writers' lock. In a file that cannot be written it leaves
// the game as it is, and refuses if that would keep a game ranked unfairly.
func (a App) look(reasons score.Practice, fn func(*turn) error) (Game, error) {
	if a.pending != nil {
		game, err := a.read(fn)
		*a.pending = pendingLook{game.ID, reasons}
		return game, err
	}
	game, err := a.read(func(t *turn) error {
		if t.changedByLook(reasons) {
			return errLookWrites
		}
		return fn(t)
	})
	if !errors.Is(err, errLookWrites) {
		return game, err
	}
	game, err = a.change(func(t *turn) error {
		if err := fn(t); err != nil {
			return err
		}
		t.recordLook(reasons)
		return nil
	})
	if !errors.Is(err, persist.ErrReadOnly) {
		return game, err
	}
	return a.read(func(t *turn) error {
		if err := fn(t); err != nil || reasons == 0 {
			return err
		}
		for _, g := range [...]*persist.Game{t.game, t.original()} {
			if g != nil && g.Practice.Ranked() && !g.Status().Over() {
				return fault.New(fault.IO, "that would make game %d practice, and the data file is read-only", g.ID).Then(fault.CopyDataFile)
			}
		}
		return nil
	})
}

func (t *turn) changedByLook(reasons score.Practice) bool {
	g := t.game
	showsOriginal := reasons != 0 && t.original() != nil
	return !g.Status().Over() && (g.Paused || g.Practice|reasons != g.Practice || showsOriginal)
}

func (t *turn) recordLook(reasons score.Practice) {
	if !t.changedByLook(reasons) {
		return
	}
	t.makePractice(reasons)
	if reasons != 0 {
		t.discloseOriginal()
	}
	if t.game.Paused && t.game.Status() == board.Playing {
		t.note(Resumed, board.Point{})
	}
	t.resume()
}

// pendingLook is a look at a game that has not been recorded yet.
type pendingLook struct {
	game    uint64
	reasons score.Practice
}

// deferLook returns an App whose one look at a game changes nothing until record
// is called. What was seen must not reach the player before record succeeds; if
// it never can, the player has lost nothing. record's Summary is zero if there
// was no look.
func (a App) deferLook() (deferred App, record func() (Summary, error)) {
	pending := &pendingLook{}
	deferred = a
	deferred.pending = pending
	return deferred, func() (Summary, error) {
		if pending.game == 0 {
			return Summary{}, nil
		}
		game, err := a.On(pending.game).look(pending.reasons, nothing)
		return game.Summary, err
	}
}
