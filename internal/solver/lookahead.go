package solver

import (
	"math/bits"
	"slices"
)

// lookahead works out what a guess could show, and what would then be known.
type lookahead struct {
	probe  part    // the parts around the guess, joined, with an end for each number
	parts  []*part // the probe, and the other parts that the mine count can sway
	others []*part // the rest
	free   floating
	mines  int
}

const maxProbeEdges = 1 << 14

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
	join(s)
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
	l.parts, l.others, l.mines = append(l.parts[:0], &l.probe), l.others[:0], p.minesLeft
	for _, part := range p.parts {
		switch {
		case slices.Contains(joined, part):
		case part.low == part.high:
			l.others = append(l.others, part)
			l.mines -= part.low
		default:
			l.parts = append(l.parts, part)
		}
	}
	return true
}

// suppose sets the risks of the boxes to those after the probed cell shows a
// number, and returns the weight of that outcome.
func (p *Player) suppose(outcome int) wide {
	l := &p.lookahead
	l.probe.choose(outcome)
	weight := p.balance.weigh(l.parts, &l.free, l.mines)
	if l.probe.low == l.probe.high {
		weight = weight.times(widen(l.probe.counts[0]))
	}
	p.budget -= len(p.balance.prefixes)
	if weight.isZero() {
		return weight
	}
	for _, part := range l.parts {
		p.scratch = part.spread(outcome, p.scratch)
		p.budget -= len(part.forward)
		outcome = 0
	}
	return weight
}

// outlook sums up a position that a guess could lead to.
type outlook struct {
	safes        int
	best, second float64 // the lowest risks
}

func (o *outlook) add(size int, risk float64) {
	switch {
	case size == 0:
	case risk == 0:
		o.safes += size
	case risk < o.best && size > 1:
		o.best, o.second = risk, risk
	case risk < o.best:
		o.best, o.second = risk, o.best
	case risk < o.second:
		o.second = risk
	}
}

func (l *lookahead) outlook() outlook {
	o := outlook{best: 1, second: 1}
	o.add(l.free.size, l.free.risk)
	for _, parts := range [...][]*part{l.parts, l.others} {
		for _, part := range parts {
			for _, b := range part.boxes {
				o.add(int(b.size), b.risk)
			}
		}
	}
	return o
}

func (o outlook) worth() float64 {
	if o.safes > 0 {
		return 1.001
	}
	return 1 - 0.8*o.best - 0.2*o.second
}

// foresee is the mean worth of the positions that opening s could lead to, if
// it is safe. It is 0 for a dead cell, and if looking is too much work.
func (p *Player) foresee(s spot) float64 {
	if !p.probe(s) {
		return 0
	}
	var total, worth wide
	live := 0
	for rest := p.lookahead.probe.outcomes; rest != 0; rest &= rest - 1 {
		if weight := p.suppose(bits.TrailingZeros16(rest)); !weight.isZero() {
			total = total.plus(weight)
			worth = worth.plus(weight.times(widen(p.lookahead.outlook().worth())))
			live++
		}
	}
	if live < 2 {
		return 0
	}
	return worth.over(total)
}
