// Package engine holds the rules of Minesweeper: laying mines, moves, winning
// and the figures of a board. It has no I/O, no clock and no global randomness.
package engine

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Clicks counts a game's clicks. Wasted is a part of the other three.
type Clicks struct{ Reveal, Flag, Chord, Wasted int }

// Total is every click, wasted ones included.
func (c Clicks) Total() int { return c.Reveal + c.Flag + c.Chord }

// Tally is the running count of a game, so that no move has to scan the board.
type Tally struct {
	Status   board.Status
	Revealed int // safe cells that are open
	Flags    int
	Moves    int
	Clicks   Clicks
}

// Position is what the player has done to each cell. The sets are disjoint.
type Position struct{ Open, Flags, Marks board.Bits }

// NewPosition returns a fully covered position.
func NewPosition(size board.Size) Position {
	return Position{board.NewBits(size.Area()), board.NewBits(size.Area()), board.NewBits(size.Area())}
}

// Equal reports whether the same cells are open, flagged and marked.
func (p Position) Equal(q Position) bool {
	return slices.Equal(p.Open, q.Open) && slices.Equal(p.Flags, q.Flags) && slices.Equal(p.Marks, q.Marks)
}

// Game is a board in play.
type Game struct {
	spec     board.Spec
	layout   board.Layout
	position Position
	tally    Tally
	changed  []int32 // the last move's cells, and the flood's work list
}

// New returns a game with no mines laid. The spec must pass its Check.
func New(spec board.Spec) *Game {
	return &Game{spec: spec, position: NewPosition(spec.Size)}
}

// NewOn returns a fully covered game on a layout.
func NewOn(layout board.Layout) *Game {
	g := New(layout.Spec())
	g.Lay(layout)
	return g
}

// Restore rebuilds a game from the parts that its accessors gave.
func Restore(spec board.Spec, layout board.Layout, position Position, tally Tally) *Game {
	return &Game{spec: spec, layout: layout, position: position, tally: tally}
}

// Spec is the game's size and number of mines.
func (g *Game) Spec() board.Spec { return g.spec }

// Layout is where the mines are; it is zero until they are laid. Read only.
func (g *Game) Layout() board.Layout { return g.layout }

// Position is the game's own position, not a copy. Read only.
func (g *Game) Position() Position { return g.position }

// Tally is the game's running count.
func (g *Game) Tally() Tally { return g.tally }

// Status is how far the game has come.
func (g *Game) Status() board.Status { return g.tally.Status }

// NeedsLayout reports whether m, which must be on the board, is the reveal
// that the mines have to be laid for.
func (g *Game) NeedsLayout(m board.Move) bool {
	return g.layout.IsZero() && m.Action == board.Reveal && !g.position.Flags.Has(g.spec.Index(m.At))
}

// Lay puts the mines down. The layout must match the game's spec.
func (g *Game) Lay(layout board.Layout) { g.layout = layout }

// Cell is what the player sees at an index.
func (g *Game) Cell(index int) board.Cell { return g.cell(index, g.tally.Status.Over()) }

// View is what the player sees. Once the game is over it shows every mine.
func (g *Game) View() board.View { return g.view(g.tally.Status.Over()) }

// Shown is the View as people are shown it: after a loss, the flags that were
// right stay on their mines.
func (g *Game) Shown() board.View {
	v := g.View()
	if g.tally.Status == board.Lost {
		for index := range g.position.Flags.All() {
			if v.Cells[index] == board.Mine {
				v.Cells[index] = board.Flagged
			}
		}
	}
	return v
}

// Peek is the View with the mines shown, if they are laid.
func (g *Game) Peek() board.View { return g.view(!g.layout.IsZero()) }

// Exploded lists the mines that were opened; a chord can open several.
func (g *Game) Exploded() []board.Point {
	var points []board.Point
	for mine := range g.layout.Mines.All() {
		if g.position.Open.Has(mine) {
			points = append(points, g.spec.Point(mine))
		}
	}
	return points
}

// Differences yields the cells whose symbol differs in another position on the
// same layout.
func (g *Game) Differences(other *Game) iter.Seq[int] {
	a, b := g.position, other.position
	differing := board.NewBits(g.spec.Area())
	for w := range differing {
		differing[w] = (a.Open[w] ^ b.Open[w]) | (a.Flags[w] ^ b.Flags[w]) | (a.Marks[w] ^ b.Marks[w])
		if g.tally.Status.Over() != other.tally.Status.Over() {
			differing[w] |= g.layout.Mines[w]
		}
	}
	return differing.All()
}

func (g *Game) view(showMines bool) board.View {
	cells := make([]board.Cell, g.spec.Area())
	for i := range cells {
		cells[i] = g.cell(i, showMines)
	}
	return board.View{Spec: g.spec, Cells: cells}
}

func (g *Game) cell(i int, showMines bool) board.Cell {
	open := g.position.Open.Has(i)
	switch {
	case open && g.layout.Mines.Has(i):
		return board.Exploded
	case open:
		var buf [8]int
		return board.Cell(countIn(g.layout.Mines, g.spec.Neighbours(i, &buf)))
	case showMines && g.layout.Mines.Has(i):
		return board.Mine
	case g.position.Flags.Has(i) && showMines:
		return board.WrongFlag
	case g.position.Flags.Has(i):
		return board.Flagged
	case g.position.Marks.Has(i):
		return board.Marked
	default:
		return board.Hidden
	}
}

func countIn(set board.Bits, cells []int) int {
	n := 0
	for _, i := range cells {
		n += int(set[i>>6] >> (i & 63) & 1)
	}
	return n
}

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
