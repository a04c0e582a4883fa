package engine

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/board"
)

// MaxZiNiCells is the largest board that has a ZiNi. The move that ends a game
// works it out, and must stay quick.
const MaxZiNiCells = 10_000

// ZiNi is the greedy estimate, by Elmar Zimmermann and Christoph Nikolaus, of
// the fewest clicks that clear a known layout with flags and chords. It is at
// least 1, and is undefined past MaxZiNiCells.
func ZiNi(layout board.Layout) (clicks int, defined bool) {
	if layout.Area() > MaxZiNiCells {
		return 0, false
	}
	z := newZiNi(layout)
	for z.step(z.best()) {
	}
	return z.clicks, true
}

// maxPremium is that of an open cell with a unit on every side.
const maxPremium = 7

// ziniCell is a cell of the board or of the frame around it. A unit is an
// opening or an island cell. The premium is the clicks that a chord on the cell
// would save: the unsolved units in its 3x3 block, less the clicks it needs.
type ziniCell struct {
	safe, mine bool // neither in the frame
	zero       bool
	island     bool
	done       bool // open, or flagged if a mine
	premium    int8
	flood      int32 // the last flood that reached the cell
}

// zini plays the greedy game. Its cells run column by column, because that is
// the order in which ties are broken.
type zini struct {
	cells     []ziniCell
	around    [8]int
	byPremium [maxPremium + 1]board.Bits // the safe cells with each premium from 0
	counts    [maxPremium + 1]int        // the sizes of those sets
	nextUnit  int                        // no covered unit comes before this cell
	floods    int32
	reached   []int
	clicks    int
}

func newZiNi(layout board.Layout) *zini {
	h := layout.Rows + 2
	z := &zini{cells: make([]ziniCell, h*(layout.Cols+2)), around: [8]int{-h - 1, -h, -h + 1, -1, 1, h - 1, h, h + 1}}
	for p := range z.byPremium {
		z.byPremium[p] = board.NewBits(len(z.cells))
	}
	numbers := layout.Numbers()
	for row := range layout.Rows {
		for col := range layout.Cols {
			i := row*layout.Cols + col
			mine := layout.Mines.Has(i)
			// A chord needs its flags, a reveal and itself.
			z.cells[(col+1)*h+row+1] = ziniCell{safe: !mine, mine: mine, zero: !mine && numbers[i] == 0, premium: -int8(numbers[i]) - 2}
		}
	}
	for i := range z.cells {
		if c := &z.cells[i]; c.zero && c.flood == 0 {
			for _, n := range z.opening(i) {
				z.raise(n, 1)
			}
		}
	}
	for i := range z.cells {
		if c := &z.cells[i]; c.safe && c.flood == 0 {
			c.island = true
			z.raiseBlock(i, 1)
		}
	}
	return z
}

// step chords on a cell, or, given -1, reveals the first covered unit. It
// reports false once the board is clear.
func (z *zini) step(chord int) bool {
	if chord < 0 {
		for ; z.nextUnit < len(z.cells); z.nextUnit++ {
			if c := z.cells[z.nextUnit]; !c.done && (c.zero || c.island) {
				z.clicks++
				z.reveal(z.nextUnit)
				return true
			}
		}
		return false
	}
	if !z.cells[chord].done {
		z.clicks++
		z.reveal(chord)
	}
	z.clicks++
	for _, offset := range z.around {
		switch n := chord + offset; {
		case z.cells[n].done:
		case z.cells[n].mine:
			z.clicks++
			z.cells[n].done = true
			z.raiseBlock(n, 1)
		case z.cells[n].safe:
			z.reveal(n)
		}
	}
	return true
}

// best is the first cell with the highest premium, or -1 if that is below 0.
func (z *zini) best() int {
	for p := maxPremium; p >= 0; p-- {
		if z.counts[p] == 0 {
			continue
		}
		for w, word := range z.byPremium[p] {
			if word != 0 {
				return w<<6 + bits.TrailingZeros64(word)
			}
		}
	}
	return -1
}

func (z *zini) reveal(i int) {
	if z.cells[i].zero {
		for _, n := range z.opening(i) {
			// A covered cell loses the unit but saves its reveal.
			if z.cells[n].done {
				z.raise(n, -1)
			}
			z.cells[n].done = true
		}
		return
	}
	if z.cells[i].island {
		z.raiseBlock(i, -1)
	}
	z.cells[i].done = true
	z.raise(i, 1)
}

// opening lists the zeros joined to one, and the numbers around them. The list
// is valid until the next call.
func (z *zini) opening(zero int) []int {
	z.floods++
	z.cells[zero].flood = z.floods
	z.reached = append(z.reached[:0], zero)
	for next := 0; next < len(z.reached); next++ { // the list grows as the flood spreads
		i := z.reached[next]
		if !z.cells[i].zero {
			continue
		}
		for _, offset := range z.around {
			if c := &z.cells[i+offset]; c.safe && c.flood != z.floods {
				c.flood = z.floods
				z.reached = append(z.reached, i+offset)
			}
		}
	}
	return z.reached
}

func (z *zini) raiseBlock(i int, by int8) {
	z.raise(i, by)
	for _, offset := range z.around {
		z.raise(i+offset, by)
	}
}

func (z *zini) raise(i int, by int8) {
	c := &z.cells[i]
	if !c.safe {
		return
	}
	if c.premium >= 0 {
		z.byPremium[c.premium].Clear(i)
		z.counts[c.premium]--
	}
	c.premium += by
	if c.premium >= 0 {
		z.byPremium[c.premium].Set(i)
		z.counts[c.premium]++
	}
}
