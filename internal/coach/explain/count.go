package explain

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// packingSteps bounds the search for clues that share no cell.
const packingSteps = 1 << 16

// offerCounts offers what the total of mines settles, all of which the solver has proved.
func (s *search) offerCounts(proved solver.Analysis) {
	left := s.minesLeft(s.now)
	for _, rule := range [...]Rule{CountClear, CountFill} {
		apart, taken := s.pack(rule)
		a := argument{pattern: MineCount, rule: rule, when: s.now, effort: numberEffort * (1 + len(apart))}
		spare, others := left, []int(nil)
		for _, c := range apart {
			a.numbers, spare = append(a.numbers, c.at), spare-c.needs
		}
		slices.Sort(a.numbers)
		for cell, state := range s.states {
			if state == unknown && !taken.Has(cell) {
				others = append(others, cell)
			}
		}
		if rule == CountClear && spare == 0 {
			a.safe = others
		} else if rule == CountFill && spare == len(others) {
			a.mines = others
		}
		s.offer(a)
	}

	a := argument{pattern: MineCount, rule: CountCases, when: s.now, mines: proved.Mines, safe: proved.Safe}
	for _, c := range s.cluesAt(s.edge) {
		a.numbers = append(a.numbers, c.at)
	}
	a.effort = numberEffort*(1+len(a.numbers)) + casesEffort
	s.offer(a)
}

// countPremises lists the settled cells that a count leans on. It always takes off
// the plain mines, as a player's flags do.
func (s *search) countPremises(a *argument) (cells []int) {
	touches := make([]uint8, s.view.Area()) // by the count's numbers
	for _, at := range a.numbers {
		for _, n := range s.view.Neighbours(at, new([8]int)) {
			touches[n]++
		}
	}
	for cell, times := range touches {
		switch state := s.stateAt(cell, a.when); {
		case state == unknown || state == open:
		case a.rule == CountCases || s.since[cell] == first || times > 1:
			cells = append(cells, cell)
		// A cell that one number touches is in that number's share, whatever it is.
		// One that none touches matters if it is not as the count finds the others.
		case times == 0 && (state == mine) == (a.rule == CountClear):
			cells = append(cells, cell)
		}
	}
	return cells
}

func (k *knowledge) minesLeft(when moment) int {
	left := k.view.Mines
	for cell := range k.states {
		if k.stateAt(cell, when) == mine {
			left--
		}
	}
	return left
}

// pack chooses clues that share no cell, and returns them with their cells. For
// CountClear they hold as many mines as can be, and for CountFill as many safe cells.
func (s *search) pack(rule Rule) (apart []clue, taken board.Bits) {
	p := packing{rule: rule, taken: board.NewBits(s.view.Area()), steps: packingSteps}
	taken, seen := board.NewBits(s.view.Area()), board.NewBits(s.view.Area())
	for _, c := range s.cluesAt(s.edge) {
		if seen.Has(c.at) {
			continue
		}
		part := s.connected(c.around[0], s.view.Area())
		for _, at := range part {
			seen.Set(at)
		}
		p.best, p.most = nil, 0
		p.extend(s.cluesAt(part), nil, 0)
		apart = append(apart, p.best...)
	}
	for _, c := range apart {
		for _, cell := range c.cells() {
			taken.Set(cell)
		}
	}
	return apart, taken
}

type packing struct {
	rule  Rule
	taken board.Bits
	steps int
	best  []clue
	most  int
}

// extend tries each way to add some of the clues to those chosen.
func (p *packing) extend(clues, chosen []clue, weight int) {
	if len(clues) == 0 && (weight > p.most || weight == p.most && len(chosen) < len(p.best)) {
		p.best, p.most = slices.Clone(chosen), weight
	}
	p.steps--
	if len(clues) == 0 || p.steps < 0 {
		return
	}
	if c := &clues[0]; !slices.ContainsFunc(c.cells(), p.taken.Has) {
		gain := c.needs
		if p.rule == CountFill {
			gain = c.room - c.needs
		}
		for _, cell := range c.cells() {
			p.taken.Set(cell)
		}
		p.extend(clues[1:], append(chosen, *c), weight+gain)
		for _, cell := range c.cells() {
			p.taken.Clear(cell)
		}
	}
	p.extend(clues[1:], chosen, weight)
}
