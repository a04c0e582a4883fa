package solver

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A Spot is a cell's place in a grid, which has a margin two cells wide so
// that looking around needs no test for the edge.
type Spot = int32

// State is what is known of a cell.
type State uint8

// The states.
const (
	Outside State = iota
	Unknown
	Safe // proved safe, and still covered
	Mine // proved a mine
	Open // must stay last; see cluesNear
)

// Marks say which work is waiting on a clue, or was done since it last changed.
const (
	awaitsSingle uint8 = 1 << iota
	awaitsPair
	awaitsRecount
	windowed
	visited
)

// Cell is what is known of one cell and its neighbours.
type Cell struct {
	State  State
	Need   int8  // the number, once open, less the proved mines around
	Around uint8 // bit d: the neighbour in direction d is unknown
	marks  uint8
}

// isClue reports whether c is a number that still touches an unknown cell.
func (c Cell) isClue() bool { return c.State == Open && c.Around != 0 }

// Room is the number of unknown cells around c.
func (c Cell) Room() int8 { return int8(bits.OnesCount8(c.Around)) }

// grid holds what is known, and applies the rules for one and two numbers.
type grid struct {
	Spec    board.Spec
	Stride  Spot
	Offsets [8]Spot // to each neighbour; direction 7-d is the opposite of d
	Cells   []Cell
	Unknown board.Bits // of spots

	UnknownCount int
	MinesLeft    int // among the unknown cells

	Safes                    []Spot // some may have been opened since
	singles, pairs, recounts []Spot // clues that changed
	settled                  []Spot // cells that stopped being unknown since the last recount

	broken  bool // no layout fits
	culprit Spot // a number at fault, or 0
}

func newGrid(spec board.Spec) grid {
	w := Spot(spec.Cols + 2)
	size := int(w)*(spec.Rows+4) + 2
	g := grid{
		Spec:    spec,
		Stride:  w,
		Offsets: [8]Spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		Cells:   make([]Cell, size),
		Unknown: board.NewBits(size),
	}
	g.reset()
	return g
}

func (g *grid) reset() {
	const north, west, east, south = 0b00000111, 0b00101001, 0b10010100, 0b11100000
	clear(g.Cells)
	for r := range g.Spec.Rows {
		around := uint8(0xff)
		if r == 0 {
			around &^= north
		}
		if r == g.Spec.Rows-1 {
			around &^= south
		}
		first := int(g.SpotOf(r * g.Spec.Cols))
		row := g.Cells[first : first+g.Spec.Cols]
		for c := range row {
			row[c] = Cell{State: Unknown, Around: around}
			g.Unknown.Set(first + c)
		}
		row[0].Around &^= west
		row[len(row)-1].Around &^= east
	}
	g.UnknownCount, g.MinesLeft = g.Spec.Area(), g.Spec.Mines
	g.clearWork()
}

func (g *grid) clearWork() {
	g.Safes, g.settled = g.Safes[:0], g.settled[:0]
	g.singles, g.pairs, g.recounts = g.singles[:0], g.pairs[:0], g.recounts[:0]
	g.broken, g.culprit = false, 0
}

// SpotOf is the spot of the cell with an index on the board.
func (g *grid) SpotOf(index int) Spot {
	row := Spot(uint32(index) / uint32(g.Spec.Cols))
	return Spot(index) + 2*row + 2*g.Stride + 2
}

// IndexOf undoes SpotOf.
func (g *grid) IndexOf(s Spot) int {
	s -= 2*g.Stride + 2
	return int(s - 2*Spot(uint32(s)/uint32(g.Stride)))
}

func (g *grid) pointOf(s Spot) board.Point { return g.Spec.Point(g.IndexOf(s)) }

// Toward is the neighbour of s in the lowest of the directions.
func (g *grid) Toward(s Spot, directions uint8) Spot {
	return s + g.Offsets[bits.TrailingZeros8(directions)&7]
}

// load opens every number of v.
func (g *grid) load(v board.View) {
	for i, c := range v.Cells {
		if c.IsNumber() {
			g.open(g.SpotOf(i), int(c))
		}
	}
}

func (g *grid) open(s Spot, number int) {
	c := &g.Cells[s]
	switch c.State {
	case Unknown:
		g.settle(s, Open)
	case Safe:
	case Mine:
		g.fail(s)
		return
	case Open, Outside:
		return
	}
	c.State = Open
	c.Need += int8(number)
	c.marks = awaitsSingle
	g.singles = append(g.singles, s)
}

// settle gives an unknown cell its state, and tells its neighbours.
func (g *grid) settle(s Spot, to State) {
	var mines int8
	switch to {
	case Mine:
		mines = 1
		g.MinesLeft--
	case Safe:
		g.Safes = append(g.Safes, s)
	default:
	}
	cells := g.Cells
	cells[s].State = to
	g.Unknown.Clear(int(s))
	g.UnknownCount--
	g.settled = append(g.settled, s)
	back := uint8(0x80)
	for _, step := range &g.Offsets {
		n := &cells[s+step]
		n.Around &^= back
		n.Need -= mines
		back >>= 1
		if n.State == Open && n.marks&awaitsSingle == 0 {
			n.marks |= awaitsSingle
			g.singles = append(g.singles, s+step)
		}
	}
}

// settleAll settles those of the cells that are still unknown.
func (g *grid) settleAll(cells []Spot, to State) {
	for _, s := range cells {
		if g.Cells[s].State == Unknown {
			g.settle(s, to)
		}
	}
}

func (g *grid) fail(culprit Spot) {
	if !g.broken {
		g.broken, g.culprit = true, culprit
	}
}

// safeCell returns a covered cell that is proved safe, or 0.
func (g *grid) safeCell() Spot {
	for len(g.Safes) > 0 {
		if s := g.Safes[len(g.Safes)-1]; g.Cells[s].State == Safe {
			return s
		}
		pop(&g.Safes)
	}
	return 0
}

func pop(stack *[]Spot) Spot {
	last := len(*stack) - 1
	s := (*stack)[last]
	*stack = (*stack)[:last]
	return s
}

// resized returns a slice of n items, of any value, reusing s if it can.
func resized[T any](s []T, n int) []T {
	if n <= cap(s) {
		return s[:n]
	}
	return make([]T, n, n+n/4)
}

// zeroed is resized, with every item zero.
func zeroed[T any](s []T, n int) []T {
	s = resized(s, n)
	clear(s)
	return s
}

// NumberAt is the number that an open cell shows.
func (g *grid) NumberAt(s Spot) int8 {
	number := g.Cells[s].Need
	for _, step := range &g.Offsets {
		if g.Cells[s+step].State == Mine {
			number++
		}
	}
	return number
}

func (g *grid) hasSafe() bool { return g.safeCell() != 0 }

// ToggleAround hides an unknown cell from its neighbours, or shows it to them again.
func (g *grid) ToggleAround(s Spot) {
	for d, step := range &g.Offsets {
		g.Cells[s+step].Around ^= 0x80 >> d
	}
}
