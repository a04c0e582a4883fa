package app

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Status describes the game without its board, and changes nothing.
func (a App) Status() (Game, error) { return a.read(func(*turn) error { return nil }) }

// Show describes the game with its board, which ends a pause.
func (a App) Show() (Game, error) { return a.show(func(*turn) error { return nil }) }

// show loads the board for fn. It takes the writers' lock only to end a pause.
func (a App) show(fn func(*turn) error) (Game, error) {
	withBoard := func(t *turn) error {
		if err := t.loadBoard(); err != nil {
			return err
		}
		t.resume()
		return fn(t)
	}
	game, err := a.read(func(t *turn) error {
		if t.game.Paused {
			return errStale
		}
		return withBoard(t)
	})
	if errors.Is(err, errStale) {
		return a.change(withBoard)
	}
	return game, err
}

// Watch is Show for a screen that stays open: it leaves a paused game paused,
// and describes it without its board.
func (a App) Watch() (Game, error) {
	return a.read(func(t *turn) error {
		if t.game.Paused {
			return nil
		}
		return t.loadBoard()
	})
}

// Peek is Show with the mines in the View. It makes an unfinished game practice.
func (a App) Peek() (Disclosure, error) {
	var start board.Point
	game, err := a.change(func(t *turn) error {
		if err := t.loadLaid(); err != nil {
			return err
		}
		t.disclose()
		t.resume()
		start = t.knownStart()
		return nil
	})
	if err != nil {
		return Disclosure{}, err
	}
	game.peek = true
	return Disclosure{game, game.board.Layout(), start}, nil
}

// Disclosure is a game with its mines given away.
type Disclosure struct {
	Game      Game
	Layout    board.Layout
	SafeStart board.Point // the cell to open first, if one is known
}

// knownStart is a cell that the player has been told, or has seen, to be safe
// to open first; zero if there is none.
func (t *turn) knownStart() board.Point {
	for _, at := range [...]board.Point{t.game.Suggested, t.game.Start} {
		if !at.IsZero() && !t.board.Layout().Mines.Has(t.game.Index(at)) {
			return at
		}
	}
	return board.Point{}
}

// Pause stops the clock.
func (a App) Pause() (Game, error) {
	return a.change(func(t *turn) error {
		if t.game.Tally.Status.Over() {
			t.note(AlreadyOver, board.Point{})
		}
		t.pause()
		return nil
	})
}
