package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// Playback is a game, and a way to step through its moves that were not undone.
type Playback struct {
	Game Game // as it is now
	*engine.Playback
}

// Frame is the position after some of a game's moves.
type Frame = engine.Frame

// Playback loads the game's moves. Like Show, it ends a pause.
func (a App) Playback() (*Playback, error) {
	var recording engine.Recording
	game, err := a.look(0, func(t *turn) (err error) {
		recording, err = t.recording()
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Playback{game, engine.NewPlayback(game.Spec, recording)}, nil
}

// recording makes a value of the stored game.
func (t *turn) recording() (r engine.Recording, err error) {
	g := t.game
	history, err := t.tx.History(g)
	if err != nil {
		return r, err
	}
	if err := t.loadBoard(); err != nil {
		return r, err
	}
	for _, e := range history.Standing() {
		r.Moves = append(r.Moves, engine.TimedMove{Move: e.Move, ElapsedMS: e.ElapsedMS})
	}
	if r.Layout = t.board.Layout(); g.FirstClick != board.Any {
		r.SafeStart = g.Start
	} else if g.Laid && g.Suggested == t.knownStart() {
		r.SafeStart = g.Suggested
	}
	return r, nil
}
