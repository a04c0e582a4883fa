package noguess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A checker plays a layout without guessing, slowly and simply. It shares no
// deduction with the generator: it sees only the open numbers and the mine
// count, and decides a cell only by listing every way to place mines.
type checker struct {
	layout  board.Layout
	numbers []uint8
	view    board.View
}

// A clue says that exactly so many of these hidden cells are mines.
type clue struct {
	cells []int
	mines int
}

// checkerClears reports whether logic alone wins the game from start.
func checkerClears(layout board.Layout, start board.Point) bool {
	c := checker{layout, layout.Numbers(), board.NewView(layout.Spec())}
	c.mark(layout.Index(start), false)
	for c.count(board.Hidden)+c.count(board.Flagged) > c.view.Mines {
		if !c.byOneClue() && !c.byTwoClues() && !c.byAllClues() {
			return false
		}
	}
	return true
}

// mark flags or opens a cell, and reports whether that is news.
func (c *checker) mark(cell int, mine bool) bool {
	if mine != c.layout.Mines.Has(cell) {
		panic("the checker deduced something false")
	}
	news := c.view.Cells[cell] == board.Hidden
	c.view.Cells[cell] = board.Cell(c.numbers[cell])
	if mine {
		c.view.Cells[cell] = board.Flagged
	}
	return news
}

func (c *checker) count(kind board.Cell) (n int) {
	for _, cell := range c.view.Cells {
		if cell == kind {
			n++
		}
	}
	return n
}

func (c *checker) clues() (clues []clue) {
	var buf [8]int
	for i, cell := range c.view.Cells {
		if !cell.IsNumber() {
			continue
		}
		k := clue{mines: int(cell)}
		for _, n := range c.view.Neighbours(i, &buf) {
			switch c.view.Cells[n] {
			case board.Hidden:
				k.cells = append(k.cells, n)
			case board.Flagged:
				k.mines--
			}
		}
		if len(k.cells) > 0 {
			clues = append(clues, k)
		}
	}
	return clues
}

func (c *checker) byOneClue() (news bool) {
	for _, k := range c.clues() {
		if k.mines == 0 || k.mines == len(k.cells) {
			for _, cell := range k.cells {
				news = c.mark(cell, k.mines > 0) || news
			}
		}
	}
	return news
}

func (c *checker) byTwoClues() (news bool) {
	clues := c.clues()
	for i, a := range clues {
		for _, b := range clues[:i] {
			if a.overlaps(b) {
				news = c.markForced(listWays([]clue{a, b}), func(int) bool { return true }) || news
			}
		}
	}
	return news
}

// byAllClues lists the ways for each group of clues, and keeps those that leave
// a number of mines that the rest of the board can hold.
func (c *checker) byAllClues() (news bool) {
	var groups []ways
	var inner []int
	for _, group := range connected(c.clues()) {
		groups = append(groups, listWays(group))
	}
	for cell, seen := range c.view.Cells {
		if seen == board.Hidden && !slices.ContainsFunc(groups, func(w ways) bool { return slices.Contains(w.cells, cell) }) {
			inner = append(inner, cell)
		}
	}
	groups = append(groups, freeWays(inner))

	left := c.view.Mines - c.count(board.Flagged)
	for i, group := range groups {
		others := totals(slices.Delete(slices.Clone(groups), i, i+1))
		news = c.markForced(group, func(mines int) bool { return others[left-mines] }) || news
	}
	return news
}

// markForced marks the cells that are the same in every way whose count fits.
func (c *checker) markForced(w ways, fits func(mines int) bool) (news bool) {
	for i, cell := range w.cells {
		var can outcomes
		for mines, seen := range w.byMines {
			if fits(mines) {
				can |= seen[i]
			}
		}
		if can != canBeMine|canBeSafe {
			news = c.mark(cell, can == canBeMine) || news
		}
	}
	return news
}

type outcomes uint8

const (
	canBeSafe outcomes = 1 << iota
	canBeMine
)

// ways records, for each number of mines that some cells can hold, what each can be.
type ways struct {
	cells   []int
	byMines map[int][]outcomes
}

func listWays(clues []clue) ways {
	w := ways{byMines: map[int][]outcomes{}}
	var cluesOf [][]int
	lacks, room := make([]int, len(clues)), make([]int, len(clues))
	for k, each := range clues {
		lacks[k], room[k] = each.mines, len(each.cells)
		for _, cell := range each.cells {
			if !slices.Contains(w.cells, cell) {
				w.cells, cluesOf = append(w.cells, cell), append(cluesOf, nil)
			}
			i := slices.Index(w.cells, cell)
			cluesOf[i] = append(cluesOf[i], k)
		}
	}
	chosen := make([]outcomes, len(w.cells))
	var place func(i, mines int)
	place = func(i, mines int) {
		if i == len(chosen) {
			if w.byMines[mines] == nil {
				w.byMines[mines] = make([]outcomes, len(chosen))
			}
			for j, outcome := range chosen {
				w.byMines[mines][j] |= outcome
			}
			return
		}
		for mine := range 2 {
			chosen[i] = canBeSafe << mine
			possible := true
			for _, k := range cluesOf[i] {
				lacks[k], room[k] = lacks[k]-mine, room[k]-1
				possible = possible && lacks[k] >= 0 && lacks[k] <= room[k]
			}
			if possible {
				place(i+1, mines+mine)
			}
			for _, k := range cluesOf[i] {
				lacks[k], room[k] = lacks[k]+mine, room[k]+1
			}
		}
	}
	place(0, 0)
	return w
}

// freeWays is listWays for cells that no clue touches.
func freeWays(cells []int) ways {
	all := func(o outcomes) []outcomes { return slices.Repeat([]outcomes{o}, len(cells)) }
	w := ways{cells, map[int][]outcomes{0: all(canBeSafe), len(cells): all(canBeMine)}}
	either := all(canBeSafe | canBeMine)
	for mines := 1; mines < len(cells); mines++ {
		w.byMines[mines] = either
	}
	return w
}

// totals is the set of mine counts that the groups can hold between them.
func totals(groups []ways) map[int]bool {
	sums := map[int]bool{0: true}
	for _, group := range groups {
		next := map[int]bool{}
		for mines := range group.byMines {
			for sum := range sums {
				next[sum+mines] = true
			}
		}
		sums = next
	}
	return sums
}

func (k clue) overlaps(other clue) bool {
	return slices.ContainsFunc(k.cells, func(cell int) bool { return slices.Contains(other.cells, cell) })
}

// connected splits clues into groups that share no cell.
func connected(clues []clue) (groups [][]clue) {
	for len(clues) > 0 {
		group := []clue{clues[0]}
		clues = clues[1:]
		for i := 0; i < len(group); i++ {
			clues = slices.DeleteFunc(clues, func(k clue) bool {
				joins := k.overlaps(group[i])
				if joins {
					group = append(group, k)
				}
				return joins
			})
		}
		groups = append(groups, group)
	}
	return groups
}
