package explain

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver"
)

const (
	chainTargets   = 24 // wanted cells that a chain is sought for, and as many others
	longestChain   = 96 // the most numbers that are pared down
	longestCompare = 8  // the most numbers that are tried as a Compare
)

// offerChains offers a short chain for cells around these numbers that the solver has proved.
func (s *search) offerChains(numbers []int, proved solver.Analysis) {
	t := newTrial(s.view.Area())
	seen := map[int]bool{}
	var wanted, others []int
	stateOf := func(cell int) state {
		if _, found := slices.BinarySearch(proved.Safe, cell); found {
			return safe
		}
		if _, found := slices.BinarySearch(proved.Mines, cell); found {
			return mine
		}
		return unknown
	}
	for _, at := range numbers {
		c := s.clueAt(at, s.now)
		for _, cell := range c.cells() {
			switch is := stateOf(cell); {
			case is == unknown || seen[cell]:
			case s.wanted(cell, is):
				seen[cell], wanted = true, append(wanted, cell)
			default:
				seen[cell], others = true, append(others, cell)
			}
		}
	}
	for _, cell := range slices.Concat(wanted[:min(len(wanted), chainTargets)], others[:min(len(others), chainTargets)]) {
		if group := s.groupFor(t, cell, stateOf(cell)); group != nil {
			s.offer(s.chain(t, group, cell, stateOf(cell)))
		}
	}
	if len(wanted) > 0 {
		// As a last resort, all the numbers that bear on a cell prove whatever can be proved of it.
		s.offer(s.byCases(s.connected(wanted[0], s.view.Area()), wanted[0], stateOf(wanted[0])))
	}
}

// groupFor returns clues that prove a cell, with none to spare, or nil.
func (s *search) groupFor(t *trial, cell int, is state) []clue {
	near := s.cluesAt(s.connected(cell, longestChain))
	for size := 3; size < 2*max(len(near), 3); size *= 2 {
		group := near[:min(size, len(near))]
		if !t.proves(group, cell, is) {
			continue
		}
		for i := len(group) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(group), i, i+1); t.proves(fewer, cell, is) {
				group = fewer
			}
		}
		return group
	}
	return nil
}

// chain tells in the plainest way how a group of clues proves a cell.
func (s *search) chain(t *trial, group []clue, cell int, is state) argument {
	numbers := make([]int, len(group))
	for i, c := range group {
		numbers[i] = c.at
	}
	a := s.byCases(numbers, cell, is)
	links := t.refute(group, cell, is)
	if (len(group) == 3 || links == nil) && asCompare(&a, group, cell) {
		a.effort -= casesEffort
	} else if links != nil {
		a.rule, a.links, a.effort = Suppose, links, a.effort-casesEffort
	}
	return a
}

func (s *search) byCases(numbers []int, cell int, is state) argument {
	slices.Sort(numbers)
	a := argument{pattern: Chain, rule: Cases, when: s.now, effort: numberEffort*len(numbers) + casesEffort, numbers: numbers}
	if is == mine {
		a.mines = []int{cell}
	} else {
		a.safe = []int{cell}
	}
	return a
}

// asCompare makes an argument a Compare that settles the cell, if the group splits
// in two sides, neither of which touches any cell twice.
func asCompare(a *argument, group []clue, cell int) bool {
	if len(group) > longestCompare {
		return false
	}
	for heavy := uint(1); heavy < 1<<len(group)-1; heavy++ {
		var numbers, cells [2][]int // of the light side, then the heavy
		excess := 0
		for i, c := range group {
			side := int(heavy >> i & 1)
			numbers[side], cells[side] = append(numbers[side], c.at), append(cells[side], c.cells()...)
			excess += (2*side - 1) * c.needs
		}
		own := func(side int) []int {
			return slices.DeleteFunc(slices.Clone(cells[side]), func(cell int) bool { return slices.Contains(cells[1-side], cell) })
		}
		if excess < 0 || !sortDistinct(cells[0]) || !sortDistinct(cells[1]) {
			continue
		}
		if mines, safes := own(1), own(0); len(mines) == excess && (slices.Contains(mines, cell) || slices.Contains(safes, cell)) {
			slices.Sort(numbers[0])
			slices.Sort(numbers[1])
			a.rule, a.numbers, a.heavy, a.mines, a.safe = Compare, append(numbers[1], numbers[0]...), bits.OnesCount(heavy), mines, safes
			return true
		}
	}
	return false
}

// sortDistinct sorts cells, and reports whether none is there twice.
func sortDistinct(cells []int) bool {
	slices.Sort(cells)
	for i := 1; i < len(cells); i++ {
		if cells[i] == cells[i-1] {
			return false
		}
	}
	return true
}
