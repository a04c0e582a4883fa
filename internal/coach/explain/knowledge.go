package explain

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// state is what is known of a cell.
type state uint8

const (
	unknown state = iota
	safe
	mine
	open
)

// A moment orders what a search learns. The plain mines are known from the
// first, and each argument that it accepts takes one more.
type moment int32

const first moment = 0

// knowledge is what has been proved of a view, and when, so that an argument
// can be read again as it was when it was found.
type knowledge struct {
	view   board.View
	states []state
	since  []moment   // of each settled cell
	plain  board.Bits // the numbers that have only as many covered neighbours as mines
	edge   []int      // the other numbers that have a covered neighbour
	now    moment
}

func newKnowledge(v board.View) knowledge {
	k := knowledge{view: v, states: make([]state, v.Area()), since: make([]moment, v.Area()), plain: board.NewBits(v.Area())}
	var buf [8]int
	covered := make([]board.Cell, v.Area())
	for cell, shown := range v.Cells {
		if !shown.IsNumber() {
			for _, n := range v.Neighbours(cell, &buf) {
				covered[n]++
			}
		}
	}
	for cell, shown := range v.Cells {
		if !shown.IsNumber() {
			continue
		}
		k.states[cell] = open
		switch covered[cell] {
		case 0:
		case shown:
			k.plain.Set(cell)
			for _, n := range v.Neighbours(cell, &buf) {
				if !v.Cells[n].IsNumber() {
					k.states[n] = mine
				}
			}
		default:
			k.edge = append(k.edge, cell)
		}
	}
	return k
}

func (k *knowledge) stateAt(cell int, when moment) state {
	if k.since[cell] > when {
		return unknown
	}
	return k.states[cell]
}

// A clue is a number with the known mines taken off it.
type clue struct {
	at, needs, room int
	around          [8]int
}

// cells are the clue's unknown neighbours, rising.
func (c *clue) cells() []int { return c.around[:c.room] }

func (c *clue) touches(cell int) bool { return slices.Contains(c.cells(), cell) }

func (k *knowledge) clueAt(at int, when moment) clue {
	c := clue{at: at, needs: int(k.view.Cells[at])}
	for _, n := range k.view.Neighbours(at, new([8]int)) {
		switch k.stateAt(n, when) {
		case unknown:
			c.around[c.room] = n
			c.room++
		case mine:
			c.needs--
		case safe, open:
		}
	}
	return c
}

// cluesAt gives the clues of those numbers that still touch an unknown cell.
func (k *knowledge) cluesAt(numbers []int) (clues []clue) {
	for _, at := range numbers {
		if c := k.clueAt(at, k.now); c.room > 0 {
			clues = append(clues, c)
		}
	}
	return clues
}

// appendNumbers adds the numbers that touch the cells to a short list, once each.
func (k *knowledge) appendNumbers(numbers, cells []int) []int {
	for _, cell := range cells {
		for _, n := range k.view.Neighbours(cell, new([8]int)) {
			if k.states[n] == open && !slices.Contains(numbers, n) {
				numbers = append(numbers, n)
			}
		}
	}
	return numbers
}

// connected lists up to limit numbers that unknown cells join to an unknown cell, nearest first.
func (k *knowledge) connected(cell, limit int) (numbers []int) {
	seen := map[int]bool{}
	spread := func(cell int) {
		for _, n := range k.view.Neighbours(cell, new([8]int)) {
			if k.states[n] == open && !seen[n] {
				seen[n], numbers = true, append(numbers, n)
			}
		}
	}
	spread(cell)
	for i := 0; i < len(numbers) && len(numbers) < limit; i++ {
		c := k.clueAt(numbers[i], k.now)
		for _, n := range c.cells() {
			spread(n)
		}
	}
	return numbers[:min(len(numbers), limit)]
}
