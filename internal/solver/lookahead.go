package solver

import (
	"math/bits"
	"slices"
)

// lookahead works out what a cell could show, and what would then be known.
type lookahead struct {
	odds // after the outcome last supposed

	probe   part    // the parts around the cell, joined, with an end for each number
	parts   []*part // the probe, the other parts that the mine count can sway, then the rest
	swaying int     // how many come before the rest
	mines   int     // in those and the floating cells
	safes   []spot
}

const maxProbeEdges = 1 << 14

// beginLooking must follow findOdds and come before tryNumbers.
func (p *Player) beginLooking() {
	p.lookahead.risks = append(p.lookahead.risks[:0], p.risks...)
	p.hasOdds = false // the parts' weights are about to be overwritten
}

// probe prepares to look at each outcome of opening s. It reports false if
// that is too much work.
func (p *Player) probe(s spot) bool {
	l := &p.lookahead
	var buf [9]*part
	joined := buf[:0]
	l.probe.clues, l.free.size = l.probe.clues[:0], p.free.size
	join := func(cell spot) {
		if part := p.partOf[cell]; part == nil {
			l.free.size--
		} else if !slices.Contains(joined, part) {
			joined = append(joined, part)
			l.probe.clues = append(l.probe.clues, part.clues...)
		}
	}
	if p.cells[s].state == unknown {
		join(s)
	}
	for around := p.cells[s].around; around != 0; around &= around - 1 {
		join(p.toward(s, around))
	}
	result := p.builder.build(&l.probe, s, nearestDone, maxProbeEdges)
	if p.budget -= len(p.builder.edges); result != built {
		return false
	}
	if _, ok := l.probe.count(4 * maxProbeEdges); !ok {
		return false
	}
	l.parts, l.mines = append(l.parts[:0], &l.probe), p.minesLeft
	for _, part := range p.parts {
		if part.low < part.high && !slices.Contains(joined, part) {
			l.parts = append(l.parts, part)
		}
	}
	l.swaying = len(l.parts)
	for _, part := range p.parts {
		if part.low == part.high && !slices.Contains(joined, part) {
			l.parts = append(l.parts, part)
			l.mines -= part.low
		}
	}
	return true
}

// suppose sets the odds to those after an outcome of the probe, and returns
// the weight of that outcome.
func (p *Player) suppose(outcome int) wide {
	l := &p.lookahead
	l.probe.choose(outcome)
	weight := p.balance.weigh(l.parts[:l.swaying], &l.free, l.mines)
	if l.probe.low == l.probe.high {
		weight = weight.times(widen(l.probe.counts[0]))
	}
	p.budget -= 4 * len(p.balance.prefixes)
	if weight.isZero() {
		return weight
	}
	for _, part := range l.parts[:l.swaying] {
		p.scratch = part.spread(outcome, p.scratch)
		l.note(part)
		p.budget -= len(part.forward)
		outcome = 0
	}
	return weight
}

// forecast is what may come of opening a cell, if it is safe.
type forecast struct {
	outcomes int // the numbers that it could show; 0 if looking was too much work
	chance   [9]float64
	worth    [9]float64 // by the number, less the proved mines around the cell
}

func (f *forecast) meanWorth() (mean float64) {
	for i, chance := range f.chance {
		mean += float64(chance * f.worth[i])
	}
	return mean
}

// tryNumbers tries each number that a covered cell could show.
func (p *Player) tryNumbers(s spot) (f forecast) {
	if !p.probe(s) {
		return f
	}
	l, was := &p.lookahead, p.cells[s].state
	p.cells[s].state, l.risks[s] = open, 0
	var weights [9]wide
	var total wide
	for rest := l.probe.outcomes; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(rest)
		if weights[i] = p.suppose(i); !weights[i].isZero() {
			total = total.plus(weights[i])
			f.worth[i] = p.worth()
			f.outcomes++
		}
	}
	for i, weight := range weights {
		f.chance[i] = weight.over(total)
	}
	p.cells[s].state, l.risks[s] = was, p.risks[s]
	for _, cell := range l.probe.cells {
		l.risks[cell] = p.risks[cell]
	}
	return f
}
