package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// Playback steps through the moves of a game that were not undone. It shows
// only what the player saw.
type Playback struct {
	Game  Game // as it is now
	moves engine.History
	board *engine.Game
	frame Frame
}

// Frame is the position after some of a game's moves.
type Frame struct {
	Played    int        // how many moves
	Move      board.Move // the last of them
	View      board.View // valid until the next Seek
	Status    board.Status
	MinesLeft int
	ElapsedMS int64
}

// Playback loads the game's moves. Like Show, it ends a pause.
func (a App) Playback() (*Playback, error) {
	var history engine.History
	game, err := a.show(func(t *turn) (err error) {
		history, err = t.tx.History(t.game)
		return err
	})
	if err != nil {
		return nil, err
	}
	return &Playback{Game: game, moves: history.Standing()}, nil
}

// Len is the number of moves.
func (p *Playback) Len() int { return len(p.moves) }

// Move returns move i, counted from 0, and the game's time when it was made.
func (p *Playback) Move(i int) (m board.Move, elapsedMS int64) {
	return p.moves[i].Move, p.moves[i].ElapsedMS
}

// Seek returns the position after the first played moves, from 0 to Len. Going
// forward costs only the moves between.
func (p *Playback) Seek(played int) Frame {
	f := &p.frame
	if p.board == nil || played < f.Played {
		p.board = engine.New(p.Game.Spec)
		p.board.Lay(p.Game.board.Layout())
		*f = Frame{View: board.NewView(p.Game.Spec)}
	}
	for ; f.Played < played; f.Played++ {
		f.Move, f.ElapsedMS = p.Move(f.Played)
		// These moves were legal when they were logged; a refused one changes nothing.
		outcome, _ := p.board.Apply(f.Move)
		for _, index := range outcome.Changed {
			f.View.Cells[index] = p.board.Cell(int(index))
		}
	}
	if f.Status = p.board.Status(); f.Status.Over() {
		f.View = p.board.View()
	}
	f.MinesLeft = minesShown(f.Status, p.Game.Mines-p.board.Tally().Flags)
	return *f
}
