// Package reading is the second half of reading what people bring. A reader of
// text or of pictures proposes views; this package checks them against the rules
// of the game, and decides among them. Each check costs linear time, and heeds
// the view's cut sides.
package reading

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Unmet finds a number that its neighbours cannot meet. It follows what one number
// at a time forces, so it may miss a contradiction but never invents one. A flag
// may be wrong, so it counts as covered; a Mine counts as a mine, and a WrongFlag
// as safe.
func Unmet(v board.View) (at board.Point, found bool) {
	whole, down, right := v.Surrounded()
	c := checker{Size: whole.Size, cells: slices.Clone(whole.Cells)}
	index, found := c.firstUnmet()
	if !found {
		return board.Point{}, false
	}
	at = whole.Point(index)
	return board.Point{Row: at.Row - down, Col: at.Col - right}, true
}

// provedSafe is a covered cell that holds no mine.
const provedSafe = board.WrongFlag

type checker struct {
	board.Size
	cells   []board.Cell
	settled []int // cells whose neighbours are to be looked at again
}

func (c *checker) firstUnmet() (index int, found bool) {
	var buf [8]int
	for i := range c.cells {
		if !c.meet(i) {
			return i, true
		}
		for len(c.settled) > 0 {
			last := c.settled[len(c.settled)-1]
			c.settled = c.settled[:len(c.settled)-1]
			for _, n := range c.Neighbours(last, &buf) {
				if !c.meet(n) {
					return n, true
				}
			}
		}
	}
	return 0, false
}

// meet settles the cells that a number forces, and reports whether it can be met.
func (c *checker) meet(index int) bool {
	if !c.cells[index].IsNumber() {
		return true
	}
	var buf, room [8]int
	needs, covered := int(c.cells[index]), room[:0]
	for _, n := range c.Neighbours(index, &buf) {
		switch c.cells[n] {
		case board.Mine, board.Exploded:
			needs--
		case board.Hidden, board.Flagged, board.Marked:
			covered = append(covered, n)
		default:
		}
	}
	if needs != 0 && needs != len(covered) {
		return needs > 0 && needs < len(covered)
	}
	forced := provedSafe
	if needs > 0 {
		forced = board.Mine
	}
	for _, n := range covered {
		c.cells[n] = forced
	}
	c.settled = append(c.settled, covered...)
	return true
}

// Unspread finds an open zero beside a Hidden cell. Play leaves none, since a zero
// opens all its neighbours but the flagged and marked ones. A made-up puzzle may.
func Unspread(v board.View) (at board.Point, found bool) {
	var buf [8]int
	for i, cell := range v.Cells {
		if cell != 0 {
			continue
		}
		for _, n := range v.Neighbours(i, &buf) {
			if v.Cells[n] == board.Hidden {
				return v.Point(i), true
			}
		}
	}
	return board.Point{}, false
}

// Prefer keeps the readings that pass a check, or all of them if none does.
func Prefer[R any](readings []R, check func(R) bool) []R {
	passed := slices.DeleteFunc(slices.Clone(readings), func(r R) bool { return !check(r) })
	if len(passed) == 0 {
		return readings
	}
	return passed
}

// Decide returns the first reading of each different view. One is the answer; none
// or several is a refusal, and Differ names a cell for it.
func Decide[R any](readings []R, view func(R) board.View) (distinct []R) {
	for _, r := range readings {
		same := func(kept R) bool {
			_, differ := Differ(view(kept), view(r))
			return !differ
		}
		if !slices.ContainsFunc(distinct, same) {
			distinct = append(distinct, r)
		}
	}
	return distinct
}

// Differ reports whether two views differ, and the first cell at which they do.
// That is the zero Point where they differ in size, total or cut.
func Differ(a, b board.View) (at board.Point, differ bool) {
	if a.Size == b.Size {
		for i, cell := range a.Cells {
			if cell != b.Cells[i] {
				return a.Point(i), true
			}
		}
	}
	return board.Point{}, a.Spec != b.Spec || a.Cut != b.Cut
}
