package engine

import "github.com/minesweeper/minesweeper/internal/board"

// Resign ends the game as lost, with nothing exploded. It is neither a move nor
// a click.
func (g *Game) Resign() (Outcome, error) {
	switch {
	case g.tally.Status.Over():
		return Outcome{}, ErrOver
	case g.layout.IsZero():
		return Outcome{}, ErrNoLayout
	}
	g.tally.Status = board.Lost
	g.changed = g.changed[:0]
	for mine := range g.layout.Mines.All() {
		g.changed = append(g.changed, int32(mine))
	}
	return Outcome{Changed: g.changed}, nil
}
