package engine

import "github.com/minesweeper/minesweeper/internal/board"

// Frame is the position after some of a game's moves.
type Frame struct {
	Played    int        // how many moves
	Move      board.Move // the last of them
	View      board.View // as people are shown it; valid until the next Seek
	Status    board.Status
	MinesLeft int
	ElapsedMS int64
}

// Playback steps through a Recording. It shows only what the player saw.
type Playback struct {
	Recording
	spec  board.Spec
	game  *Game
	frame Frame
}

// NewPlayback starts a playback. It takes the spec too, because a game with only
// flags in it has no layout yet.
func NewPlayback(spec board.Spec, r Recording) *Playback { return &Playback{Recording: r, spec: spec} }

// Len is the number of moves.
func (p *Playback) Len() int { return len(p.Moves) }

// Seek returns the position after the first played moves, from 0 to Len. Going
// forward costs only the moves between.
func (p *Playback) Seek(played int) Frame {
	f := &p.frame
	if p.game == nil || played < f.Played {
		p.game = New(p.spec)
		p.game.Lay(p.Layout)
		*f = Frame{View: board.NewView(p.spec)}
	}
	for ; f.Played < played; f.Played++ {
		f.Move, f.ElapsedMS = p.Moves[f.Played].Move, p.Moves[f.Played].ElapsedMS
		for _, index := range p.game.Replay(f.Move).Changed {
			f.View.Cells[index] = p.game.Cell(int(index))
		}
	}
	if p.Resigned && played == p.Len() {
		_, _ = p.game.Resign() // a second time changes nothing
	}
	f.Status = p.game.Status()
	if f.Status.Over() {
		f.View = p.game.Shown()
	}
	f.MinesLeft = MinesShown(f.Status, p.spec.Mines-p.game.Tally().Flags)
	return *f
}

// MinesShown is what a mine counter shows: the mines less the flags, and 0 once
// the game is won.
func MinesShown(status board.Status, left int) int {
	if status == board.Won {
		return 0
	}
	return left
}
