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

	// With many floating cells to take up the slack, a number barely sways the
	// other parts, and they keep their odds.
	loose        bool
	meanMines    [9]float64 // in the probe, by outcome, less their mean over all outcomes
	floatingRisk float64    // over all outcomes
	anyOutcome   []float64  // the probe's counts

	scene
}

const (
	maxProbeEdges = 1 << 14
	looseMines    = 8     // among the floating cells, and as many safe ones, to be loose
	rareOutcome   = 0.004 // a rarer one is taken to be worth the mean of the others
)

// beginLooking must follow findOdds and findLikelyFifties, and come before tryNumbers.
func (p *Player) beginLooking() {
	l := &p.lookahead
	l.risks = append(l.risks[:0], p.risks...)
	l.loose = min(p.free.risk, 1-p.free.risk)*float64(p.free.size-9) >= looseMines && p.free.size > 9
	p.describePosition()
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

// weighOutcomes returns the chance of each outcome of the probe.
func (p *Player) weighOutcomes() (chances [9]float64) {
	l := &p.lookahead
	l.anyOutcome = zeroed(l.anyOutcome, len(l.probe.weights))
	for rest := l.probe.outcomes; rest != 0; rest &= rest - 1 {
		l.probe.choose(bits.TrailingZeros16(rest))
		for k, n := range l.probe.counts {
			l.anyOutcome[k] += n
		}
	}
	l.probe.counts = l.anyOutcome
	if p.weighProbe().isZero() {
		return chances
	}
	l.floatingRisk, l.meanMines = l.free.risk, [9]float64{}
	var total, mines float64
	for rest := l.probe.outcomes; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(rest)
		l.probe.choose(i)
		for k, n := range l.probe.counts {
			weight := float64(n * l.probe.weights[k])
			chances[i] += weight
			l.meanMines[i] += float64(weight * float64(k))
		}
		total, mines = total+chances[i], mines+l.meanMines[i]
	}
	for i, weight := range chances {
		if weight > 0 {
			chances[i], l.meanMines[i] = weight/total, l.meanMines[i]/weight-mines/total
		}
	}
	return chances
}

func (p *Player) weighProbe() wide {
	l := &p.lookahead
	total := p.balance.weigh(l.parts[:l.swaying], &l.free, l.mines)
	p.budget -= 4 * len(p.balance.prefixes)
	return total
}

// suppose sets the odds to those after an outcome to which weighOutcomes gave a chance.
func (p *Player) suppose(outcome int) {
	l := &p.lookahead
	changed := l.parts[:l.swaying]
	if l.probe.choose(outcome); l.loose {
		changed = changed[:1]
		l.free.risk = min(max(l.floatingRisk-l.meanMines[outcome]/float64(p.unknownCount-len(l.probe.cells)), 0.001), 0.999)
	} else {
		p.weighProbe()
	}
	for _, part := range changed {
		p.scratch = part.spread(outcome, p.scratch)
		l.note(part)
		p.budget -= len(part.forward)
		outcome = 0
	}
}

// forecast is what may come of opening a cell, if it is safe.
type forecast struct {
	outcomes int     // the numbers that it could show; 0 if looking was too much work
	flowing  [9]bool // so many safe cells follow that there is nothing to gain by playing on
	chance   [9]float64
	worth    [9]float64 // by the number, less the proved mines around the cell
}

func (f *forecast) meanWorth() (mean float64) {
	for i, chance := range &f.chance {
		mean += float64(chance * f.worth[i])
	}
	return mean
}

// tryNumbers tries each number that a covered cell could show. If see is not
// nil, it hears of each outcome while the scene describes it.
func (p *Player) tryNumbers(s spot, see func(outcome int)) (f forecast) {
	if !p.probe(s) {
		return f
	}
	l, was := &p.lookahead, p.cells[s].state
	f.chance = p.weighOutcomes()
	p.describeCell(s, &f)
	p.cells[s].state, l.risks[s] = open, 0
	if was == unknown {
		p.toggleAround(s)
	}
	var tried float64
	for i, chance := range &f.chance {
		if chance > 0 {
			f.outcomes++
		}
		if chance >= rareOutcome {
			p.suppose(i)
			f.worth[i], f.flowing[i] = p.worth(s, i, chance)
			tried += chance
			if see != nil {
				see(i)
			}
		}
	}
	mean := f.meanWorth() / tried
	for i, chance := range &f.chance {
		if 0 < chance && chance < rareOutcome {
			f.worth[i] = mean
		}
	}
	if was == unknown {
		p.toggleAround(s)
	}
	p.cells[s].state, l.risks[s] = was, p.risks[s]
	for _, cell := range l.probe.cells {
		l.risks[cell] = p.risks[cell]
	}
	return f
}

// toggleAround hides an unknown cell from its neighbours, or shows it to them again.
func (g *grid) toggleAround(s spot) {
	for d, step := range &g.steps {
		g.cells[s+step].around ^= 0x80 >> d
	}
}
