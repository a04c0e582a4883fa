package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Status describes the game without its board, and changes nothing.
func (a App) Status() (Summary, error) { return onTarget(a, a.Store.View, nothing, (*turn).summarise) }

func nothing(*turn) error { return nil }

// Show describes the game with its board, which ends a pause.
func (a App) Show() (Game, error) { return a.look(0, nothing) }

// Watch is Show for a screen that stays open. It leaves a paused game paused, so
// the caller must then hide the board.
func (a App) Watch() (Game, error) { return a.read(nothing) }

// Peek is Show with the mines in the View. It makes an unfinished game practice.
func (a App) Peek() (Disclosure, error) {
	var start board.Point
	game, err := a.look(score.Peeked, func(t *turn) error {
		if err := t.loadLaid(); err != nil {
			return err
		}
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
func (a App) Pause() (Summary, error) {
	return a.changeHeader(func(t *turn) error {
		if t.game.Status().Over() {
			t.note(AlreadyOver, board.Point{})
		}
		t.pause()
		return nil
	})
}
