// Package solvertest makes positions for the tests of solver and guess, and solves
// small ones in a way too simple to be wrong.
package solvertest

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// ParseView reads rows of the symbols 0 to 8, #, F and ?.
func ParseView(mines int, rows ...string) board.View {
	v := board.NewView(board.NewSpec(len(rows), len(rows[0]), mines))
	for i, symbol := range strings.Join(rows, "") {
		v.Cells[i] = board.Cell(strings.IndexRune("012345678#F?", symbol))
	}
	return v
}

// Show spells a view for a failure's message.
func Show(v board.View) string {
	return fmt.Sprintf("%s\nwith %d mines", strings.Join(v.Lines(), "\n"), v.Mines)
}

// RandomLayout keeps mines out of the cells that spared picks.
func RandomLayout(spec board.Spec, seed uint64, spared func(index int) bool) board.Layout {
	layout, left := board.NewLayout(spec.Size), spec.Mines
	for _, i := range rand.New(rand.NewPCG(seed, 1)).Perm(spec.Area()) {
		if left > 0 && !spared(i) {
			layout.Mines.Set(i)
			left--
		}
	}
	return layout
}

// None picks no cell.
func None(int) bool { return false }

// ViewOf opens the safe cells that shown picks.
func ViewOf(layout board.Layout, shown func(index int) bool) board.View {
	v := board.NewView(layout.Spec())
	for i, n := range layout.Numbers() {
		if !layout.Mines.Has(i) && shown(i) {
			v.Cells[i] = board.Cell(n)
		}
	}
	return v
}

// SmallView is a position of up to 25 cells, with flags and marks at random.
func SmallView(seed uint64) board.View {
	random := rand.New(rand.NewPCG(seed, 2))
	rows, cols := 1+random.IntN(5), 2+random.IntN(4)
	layout := RandomLayout(board.NewSpec(rows, cols, random.IntN(min(rows*cols, 8))), seed, None)
	share := 0.2 + 0.5*random.Float64()
	v := ViewOf(layout, func(int) bool { return random.Float64() < share })
	for i, c := range v.Cells {
		if c == board.Hidden && random.IntN(4) == 0 {
			v.Cells[i] = board.Flagged + board.Cell(random.IntN(2))
		}
	}
	return v
}

// Spoil changes one cell or the total, which often leaves no layout.
func Spoil(v *board.View, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 3))
	if random.IntN(2) == 0 {
		v.Mines = random.IntN(min(v.Area(), 9))
	} else {
		v.Cells[random.IntN(v.Area())] = board.Cell(random.IntN(5))
	}
}

// Ring is the neighbours of a cell, a bit for each.
func Ring(size board.Size, index int) (cells uint64) {
	var buf [8]int
	for _, n := range size.Neighbours(index, &buf) {
		cells |= 1 << n
	}
	return cells
}

// EveryLayout lists the layouts that fit a view of up to 64 cells.
func EveryLayout(v board.View) (layouts []uint64) {
	rings := make([]uint64, v.Area())
	for i := range rings {
		rings[i] = Ring(v.Size, i)
	}
	var place func(from, left int, mines uint64)
	place = func(from, left int, mines uint64) {
		for i, c := range v.Cells {
			n := bits.OnesCount64(mines & rings[i])
			if c.IsNumber() && (n > int(c) || n < int(c) && (left == 0 || rings[i]>>from == 0)) {
				return
			}
		}
		if left == 0 {
			layouts = append(layouts, mines)
			return
		}
		for i := from; i < v.Area(); i++ {
			if !v.Cells[i].IsNumber() {
				place(i+1, left-1, mines|1<<i)
			}
		}
	}
	place(0, v.Mines, 0)
	return layouts
}

// OddsOf is the share of the layouts with a mine in each cell.
func OddsOf(v board.View, layouts []uint64) []float64 {
	odds := make([]float64, v.Area())
	for i := range odds {
		for _, mines := range layouts {
			odds[i] += float64(mines >> i & 1)
		}
		odds[i] /= float64(len(layouts))
	}
	return odds
}

// Lattice opens every other cell of every other row, among 35% mines.
func Lattice(rows, cols int, seed uint64) (board.View, board.Layout) {
	shown := func(i int) bool { return i/cols%2 == 1 && i%cols%2 == 1 }
	layout := RandomLayout(board.NewSpec(rows, cols, rows*cols*35/100), seed, shown)
	return ViewOf(layout, shown), layout
}

// Lowest is the least of the odds of the covered cells.
func Lowest(v board.View, odds []float64) float64 {
	least := 1.0
	for i, p := range odds {
		if !v.Cells[i].IsNumber() {
			least = min(least, p)
		}
	}
	return least
}
