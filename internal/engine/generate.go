package engine

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Generate lays mines uniformly over the layouts that rule allows for a first
// reveal at start. Players share seeds, so its results must never change.
func Generate(spec board.Spec, rule board.FirstClick, seed uint64, start board.Point) board.Layout {
	var buf [8]int
	var protected, ring []int
	if rule == board.Opening {
		ring = spec.Neighbours(spec.Index(start), &buf)
		protected = append(protected, ring...)
	}
	if rule != board.Any {
		protected = append(protected, spec.Index(start))
	}
	slices.Sort(protected)

	free := make([]int32, 0, spec.Area())
	for i := range spec.Area() {
		if len(protected) > 0 && protected[0] == i {
			protected = protected[1:]
			continue
		}
		free = append(free, int32(i))
	}

	layout, random := board.NewLayout(spec.Size), NewRand(seed, 0)
	deal(layout.Mines, free, min(spec.Mines, len(free)), &random)
	deal(layout.Mines, ring, spec.Mines-len(free), &random)
	return layout
}

// Crowded reports whether the opening rule has to put mines next to start,
// because they do not all fit elsewhere.
func Crowded(spec board.Spec, start board.Point) bool {
	var buf [8]int
	return spec.Mines > spec.Area()-1-len(spec.Neighbours(spec.Index(start), &buf))
}

// deal adds count of the cells to mines, by a partial shuffle.
func deal[Index int | int32](mines board.Bits, cells []Index, count int, random *Rand) {
	for i := range count {
		j := i + random.Below(len(cells)-i)
		mines.Set(int(cells[j]))
		cells[j] = cells[i]
	}
}
