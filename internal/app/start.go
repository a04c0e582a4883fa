package app

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// New starts a game whose mines are laid at the first reveal. A seed that is
// not nil is the player's choice, and makes the game practice.
func (a App) New(category score.Category, seed *uint64) (Game, error) {
	if err := checkCategory(category); err != nil {
		return Game{}, err
	}
	g := persist.Game{Category: category, Seeded: true}
	if seed != nil {
		g.Seed, g.Practice = *seed, score.ChosenSeed
	} else {
		g.Seed = a.NewSeed()
	}
	return a.enter(func(tx *persist.Tx) (*turn, error) { return a.add(tx, g, engine.New(category.Spec), nil) })
}

// NewOn starts a practice game on a layout. start, which may be zero, is the
// cell that its source says to open first.
func (a App) NewOn(layout board.Layout, start board.Point) (Game, error) {
	return a.enter(func(tx *persist.Tx) (*turn, error) { return a.addOn(tx, layout, start) })
}

// Again starts a practice game on the layout of the game to act on.
func (a App) Again() (Game, error) {
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		g, err := a.target(tx)
		if err != nil {
			return nil, err
		}
		first := a.newTurn(tx, g)
		if err := first.loadLaid(); err != nil {
			return nil, err
		}
		t, err := a.addOn(tx, first.board.Layout(), first.knownStart())
		if err == nil {
			t.share(first)
		}
		return t, err
	})
}

// enter switches to the game that choose returns, and describes it.
func (a App) enter(choose func(*persist.Tx) (*turn, error)) (game Game, err error) {
	err = a.Store.Update(func(tx *persist.Tx) error {
		t, err := a.chooseAndName(tx, choose)
		if err != nil {
			return err
		}
		if err := a.switchTo(tx, t.game.ID); err != nil {
			return err
		}
		t.resume()
		game, err = t.describe()
		return err
	})
	return game, err
}

// chooseAndName gives the chosen game the name that Naming asked for, if any.
func (a App) chooseAndName(tx *persist.Tx, choose func(*persist.Tx) (*turn, error)) (*turn, error) {
	if a.naming.name == "" {
		return choose(tx)
	}
	if err := cmp.Or(checkName(a.naming.name), a.checkFree(tx, a.naming, fault.LoadOrReplace)); err != nil {
		return nil, err
	}
	t, err := choose(tx)
	if err != nil {
		return nil, err
	}
	return t, t.putName(a.naming)
}

func (a App) addOn(tx *persist.Tx, layout board.Layout, start board.Point) (*turn, error) {
	category := score.Category{Spec: layout.Spec(), FirstClick: board.Any}
	return a.add(tx, persist.Game{Category: category, Suggested: start, Practice: score.KnownBoard}, engine.NewOn(layout), nil)
}

func (a App) add(tx *persist.Tx, g persist.Game, played *engine.Game, history engine.History) (*turn, error) {
	t := a.newTurn(tx, &g)
	g.Player, g.CreatedMS = a.Player, t.nowMS
	return t, tx.AddGame(&g, played, history)
}

// Kind is the category of another game like this one. A board that came with
// its mines laid has no first-click rule of its own, and takes this one.
func (g Summary) Kind(rule board.FirstClick) score.Category {
	if g.Practice&(score.KnownBoard|score.Imported) != 0 && !g.NoGuess {
		return score.Category{Spec: g.Spec, FirstClick: rule}
	}
	return g.Category
}
