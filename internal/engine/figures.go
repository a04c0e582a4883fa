package engine

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Figures measure a layout, and how much of it has been cleared.
type Figures struct {
	BBBV       int // the fewest reveals that clear it: openings plus island cells
	SolvedBBBV int // wholly open openings plus open island cells
	Openings   int // groups of zeros, each with the numbers around it
	Islands    int // groups of numbers that touch no zero
}

// Measure returns the figures of a layout with nothing open.
func Measure(layout board.Layout) Figures {
	return measure(layout, board.NewBits(layout.Area()))
}

// Figures returns the game's figures. The mines must be laid.
func (g *Game) Figures() Figures { return measure(g.layout, g.position.Open) }

func measure(layout board.Layout, open board.Bits) Figures {
	numbers := layout.Numbers()
	counted := slices.Clone(layout.Mines)
	var f Figures
	var stack []int32
	var buf [8]int
	// visit counts the cell and queues it for its neighbours to be looked at.
	visit := func(i int) {
		counted.Set(i)
		stack = append(stack, int32(i))
	}
	pop := func() int {
		i := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		return int(i)
	}

	for first, number := range numbers {
		if number != 0 || counted.Has(first) {
			continue
		}
		whole := open.Has(first)
		visit(first)
		for len(stack) > 0 {
			for _, n := range layout.Neighbours(pop(), &buf) {
				whole = whole && open.Has(n)
				if numbers[n] == 0 && !counted.Has(n) {
					visit(n)
				}
				counted.Set(n)
			}
		}
		f.Openings++
		f.BBBV++
		if whole {
			f.SolvedBBBV++
		}
	}

	for first := range numbers {
		if counted.Has(first) {
			continue
		}
		f.Islands++
		visit(first)
		for len(stack) > 0 {
			i := pop()
			f.BBBV++
			if open.Has(i) {
				f.SolvedBBBV++
			}
			for _, n := range layout.Neighbours(i, &buf) {
				if !counted.Has(n) {
					visit(n)
				}
			}
		}
	}
	return f
}
