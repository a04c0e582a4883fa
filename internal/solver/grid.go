package solver

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A spot is a cell's place in a grid, which has a margin two cells wide so
// that looking around needs no test for the edge.
type spot = int32

// state is what is known of a cell.
type state uint8

const (
	outside state = iota
	unknown
	safe // proved safe, and still covered
	mine // proved a mine
	open // must stay last; see cluesNear
)

// Marks say which work is waiting on a clue, or was done since it last changed.
const (
	awaitsSingle uint8 = 1 << iota
	awaitsPair
	awaitsRecount
	windowed
	visited
)

type cell struct {
	state  state
	need   int8  // the number, once open, less the proved mines around
	around uint8 // bit d: the neighbour in direction d is unknown
	marks  uint8
}

// isClue reports whether c is a number that still touches an unknown cell.
func (c cell) isClue() bool { return c.state == open && c.around != 0 }

// room is the number of unknown cells around c.
func (c cell) room() int8 { return int8(bits.OnesCount8(c.around)) }

// grid holds what is known, and applies the rules for one and two numbers.
type grid struct {
	spec    board.Spec
	stride  spot
	steps   [8]spot // to each neighbour; direction 7-d is the opposite of d
	cells   []cell
	unknown board.Bits // of spots

	unknownCount int
	minesLeft    int // among the unknown cells

	safes                    []spot // some may have been opened since
	singles, pairs, recounts []spot // clues that changed
	settled                  []spot // cells that stopped being unknown since the last recount

	broken  bool // no layout fits
	culprit spot // a number at fault, or 0
}

func newGrid(spec board.Spec) grid {
	w := spot(spec.Cols + 2)
	size := int(w)*(spec.Rows+4) + 2
	g := grid{
		spec:    spec,
		stride:  w,
		steps:   [8]spot{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1},
		cells:   make([]cell, size),
		unknown: board.NewBits(size),
	}
	g.reset()
	return g
}

func (g *grid) reset() {
	const north, west, east, south = 0b00000111, 0b00101001, 0b10010100, 0b11100000
	clear(g.cells)
	for r := range g.spec.Rows {
		around := uint8(0xff)
		if r == 0 {
			around &^= north
		}
		if r == g.spec.Rows-1 {
			around &^= south
		}
		first := int(g.spotOf(r * g.spec.Cols))
		row := g.cells[first : first+g.spec.Cols]
		for c := range row {
			row[c] = cell{state: unknown, around: around}
			g.unknown.Set(first + c)
		}
		row[0].around &^= west
		row[len(row)-1].around &^= east
	}
	g.unknownCount, g.minesLeft = g.spec.Area(), g.spec.Mines
	g.clearWork()
}

func (g *grid) clearWork() {
	g.safes, g.settled = g.safes[:0], g.settled[:0]
	g.singles, g.pairs, g.recounts = g.singles[:0], g.pairs[:0], g.recounts[:0]
	g.broken, g.culprit = false, 0
}

func (g *grid) spotOf(index int) spot {
	row := spot(uint32(index) / uint32(g.spec.Cols))
	return spot(index) + 2*row + 2*g.stride + 2
}

func (g *grid) indexOf(s spot) int {
	s -= 2*g.stride + 2
	return int(s - 2*spot(uint32(s)/uint32(g.stride)))
}

func (g *grid) pointOf(s spot) board.Point { return g.spec.Point(g.indexOf(s)) }

// toward is the neighbour of s in the lowest of the directions.
func (g *grid) toward(s spot, directions uint8) spot {
	return s + g.steps[bits.TrailingZeros8(directions)&7]
}

// load opens every number of v.
func (g *grid) load(v board.View) {
	for i, c := range v.Cells {
		if c.IsNumber() {
			g.open(g.spotOf(i), int(c))
		}
	}
}

func (g *grid) open(s spot, number int) {
	c := &g.cells[s]
	switch c.state {
	case unknown:
		g.settle(s, open)
	case safe:
	case mine:
		g.fail(s)
		return
	case open, outside:
		return
	}
	c.state = open
	c.need += int8(number)
	c.marks = awaitsSingle
	g.singles = append(g.singles, s)
}

// settle gives an unknown cell its state, and tells its neighbours.
func (g *grid) settle(s spot, to state) {
	var mines int8
	switch to {
	case mine:
		mines = 1
		g.minesLeft--
	case safe:
		g.safes = append(g.safes, s)
	default:
	}
	cells := g.cells
	cells[s].state = to
	g.unknown.Clear(int(s))
	g.unknownCount--
	g.settled = append(g.settled, s)
	back := uint8(0x80)
	for _, step := range &g.steps {
		n := &cells[s+step]
		n.around &^= back
		n.need -= mines
		back >>= 1
		if n.state == open && n.marks&awaitsSingle == 0 {
			n.marks |= awaitsSingle
			g.singles = append(g.singles, s+step)
		}
	}
}

// settleAll settles those of the cells that are still unknown.
func (g *grid) settleAll(cells []spot, to state) {
	for _, s := range cells {
		if g.cells[s].state == unknown {
			g.settle(s, to)
		}
	}
}

func (g *grid) fail(culprit spot) {
	if !g.broken {
		g.broken, g.culprit = true, culprit
	}
}

// safeCell returns a covered cell that is proved safe, or 0.
func (g *grid) safeCell() spot {
	for len(g.safes) > 0 {
		if s := g.safes[len(g.safes)-1]; g.cells[s].state == safe {
			return s
		}
		pop(&g.safes)
	}
	return 0
}

func pop(stack *[]spot) spot {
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
