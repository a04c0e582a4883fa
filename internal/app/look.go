package app

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// errLookCosts leaves a read-only transaction for one that can write.
var errLookCosts = errors.New("app: looking changes the game")

// look runs fn, which only reads, for a command that shows a board. Looking ends
// a pause, and gives an unfinished game the practice reasons of its price. Only
// then does it take the writers' lock. In a file that cannot be written it leaves
// the game as it is, and refuses if that would keep a game ranked unfairly.
func (a App) look(price score.Practice, fn func(*turn) error) (Game, error) {
	if a.unpaid != nil {
		game, err := a.read(fn)
		*a.unpaid = unpaidLook{game.ID, price}
		return game, err
	}
	game, err := a.read(func(t *turn) error {
		if t.owes(price) {
			return errLookCosts
		}
		return fn(t)
	})
	if !errors.Is(err, errLookCosts) {
		return game, err
	}
	game, err = a.change(func(t *turn) error {
		if err := fn(t); err != nil {
			return err
		}
		t.pay(price)
		return nil
	})
	if !errors.Is(err, persist.ErrReadOnly) {
		return game, err
	}
	return a.read(func(t *turn) error {
		if err := fn(t); err != nil || price == 0 || !t.game.Practice.Ranked() {
			return err
		}
		return fault.New(fault.IO, "that would make game %d practice, and the data file is read-only", t.game.ID).Then(fault.CopyDataFile)
	})
}

func (t *turn) owes(price score.Practice) bool {
	g := t.game
	return !g.Status().Over() && (g.Paused || g.Practice|price != g.Practice)
}

func (t *turn) pay(price score.Practice) {
	if t.owes(price) {
		t.makePractice(price)
		t.resume()
	}
}

// unpaidLook is a look at a game that has not changed it yet.
type unpaidLook struct {
	game  uint64
	price score.Practice
}

// OnCredit returns an App whose one look at a game changes nothing until settle
// is called. What was seen must not reach the player before settle succeeds; if
// it never can, the player has lost nothing. settle's Summary is zero if there
// was no look.
func (a App) OnCredit() (looker App, settle func() (Summary, error)) {
	looker = a
	looker.unpaid = &unpaidLook{}
	return looker, func() (Summary, error) {
		if looker.unpaid.game == 0 {
			return Summary{}, nil
		}
		game, err := a.On(looker.unpaid.game).look(looker.unpaid.price, nothing)
		return game.Summary, err
	}
}
