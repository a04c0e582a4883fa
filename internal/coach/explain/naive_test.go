package explain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

func at(row, col int) board.Point { return board.Point{Row: row, Col: col} }

func parseView(mines int, rows ...string) board.View {
	v := board.NewView(board.NewSpec(len(rows), len(rows[0]), mines))
	for i, symbol := range strings.Join(rows, "") {
		v.Cells[i] = board.Cell(strings.IndexRune("012345678#F?", symbol))
	}
	return v
}

func show(v board.View) string {
	return fmt.Sprintf("%s\nwith %d mines", strings.Join(v.Lines(), "\n"), v.Mines)
}

// randomView opens those safe cells of a random layout that shown picks.
func randomView(spec board.Spec, random *rand.Rand, shown func(board.Point) bool) (board.View, board.Layout) {
	layout, v := board.NewLayout(spec.Size), board.NewView(spec)
	for _, i := range random.Perm(spec.Area())[:spec.Mines] {
		layout.Mines.Set(i)
	}
	for i, n := range layout.Numbers() {
		if !layout.Mines.Has(i) && shown(spec.Point(i)) {
			v.Cells[i] = board.Cell(n)
		}
	}
	return v, layout
}

// smallView is a position of up to 24 cells, with flags at random, and now and then no total.
func smallView(seed uint64) board.View {
	random := rand.New(rand.NewPCG(seed, 2))
	rows, cols := 2+random.IntN(3), 3+random.IntN(4)
	share := 0.2 + 0.5*random.Float64()
	v, _ := randomView(board.NewSpec(rows, cols, 1+random.IntN(rows*cols/3)), random, func(p board.Point) bool {
		if seed%3 == 0 {
			return p.Row == 1 // a wall, along which the named patterns lie
		}
		return random.Float64() < share
	})
	for i, c := range v.Cells {
		if c == board.Hidden && random.IntN(5) == 0 {
			v.Cells[i] = board.Flagged
		}
	}
	if seed%5 == 0 {
		v.Mines = board.UnknownTotal
	}
	return v
}

// facts says of some covered cells whether each is a mine.
type facts map[board.Point]bool

func coveredAround(v board.View, p board.Point) (cells []board.Point) {
	for _, n := range v.Neighbours(v.Index(p), new([8]int)) {
		if !v.Cells[n].IsNumber() {
			cells = append(cells, v.Point(n))
		}
	}
	return cells
}

// fits tries every filling of the cells around the numbers, and reports whether
// one agrees with them and with the facts, and with the total if that counts.
func fits(v board.View, numbers []board.Point, known facts, total bool) bool {
	if len(numbers) == 0 {
		spare, free := v.Mines, 0
		for i, c := range v.Cells {
			if isMine, ok := known[v.Point(i)]; isMine {
				spare--
			} else if !ok && !c.IsNumber() {
				free++
			}
		}
		return !total || spare >= 0 && spare <= free
	}
	mines := 0
	for _, cell := range coveredAround(v, numbers[0]) {
		isMine, ok := known[cell]
		if !ok {
			defer delete(known, cell)
			return slices.ContainsFunc([]bool{false, true}, func(isMine bool) bool {
				known[cell] = isMine
				return fits(v, numbers, known, total)
			})
		}
		if isMine {
			mines++
		}
	}
	return mines == int(v.At(numbers[0])) && fits(v, numbers[1:], known, total)
}

// forces reports whether the numbers and the facts leave a cell no other state.
func forces(v board.View, numbers []board.Point, known facts, total bool, cell board.Point, isMine bool) bool {
	if was, ok := known[cell]; ok {
		return was == isMine
	}
	known[cell] = !isMine
	defer delete(known, cell)
	return !fits(v, numbers, known, total)
}

func numbersOf(v board.View) (numbers []board.Point) {
	for i, c := range v.Cells {
		if c.IsNumber() {
			numbers = append(numbers, v.Point(i))
		}
	}
	return numbers
}

// closure is all that follows from the groups of numbers, one group at a time.
func closure(v board.View, groups [][]board.Point, total bool) facts {
	known := facts{}
	for before := -1; len(known) > before; {
		before = len(known)
		for _, group := range groups {
			for i, c := range v.Cells {
				for _, isMine := range []bool{false, true} {
					if !c.IsNumber() && forces(v, group, known, total, v.Point(i), isMine) {
						known[v.Point(i)] = isMine
					}
				}
			}
		}
	}
	return known
}
