package solver

import (
	"math/bits"
	"slices"
)

// A Probe works out what a cell could show, and what would then be known.
type Probe struct {
	Odds // after the outcome last supposed

	Joined Part    // the parts around the cell, with an end for each number
	Parts  []*Part // Joined, the other parts that the mine count can sway, then the rest

	frontier *Frontier
	at       Spot
	chances  [9]float64 // by outcome
	swaying  int        // how many Parts come before the rest
	mines    int        // in those and the floating cells

	loose        bool
	meanMines    [9]float64 // in Joined, by outcome, less their mean over all outcomes
	floatingRisk float64    // over all outcomes
	anyOutcome   []float64  // the counts of Joined
}

const maxProbeEdges = 1 << 14

// Begin takes up a position with exact odds. The risks of its cells stay as they
// are, but it must be solved again before anything else is asked of it.
//
// A loose Probe saves work where many floating cells take up the slack: it takes a
// number to sway no other part.
func (p *Probe) Begin(f *Frontier, loose bool) {
	p.frontier, p.loose = f, loose
	p.risks = append(p.risks[:0], f.risks...)
	f.HasOdds = false // the parts' weights are about to be overwritten
}

// Try gives the chance of each outcome of opening a covered cell, if it is safe. An
// outcome is its number, less the proved mines around it. It reports false if that is too much work.
func (p *Probe) Try(s Spot) (chances [9]float64, ok bool) {
	if !p.join(s) {
		return chances, false
	}
	p.at, p.chances = s, p.weighOutcomes()
	return p.chances, true
}

// EachOutcome calls see for each outcome of the last Try that has at least
// leastChance. Meanwhile the cell is open, and the Probe and its Parts have the odds that follow.
func (p *Probe) EachOutcome(leastChance float64, see func(outcome int)) {
	f, s := p.frontier, p.at
	was := f.Cells[s].State
	f.Cells[s].State, p.risks[s] = Open, 0
	if was == Unknown {
		f.ToggleAround(s)
	}
	for outcome, chance := range &p.chances {
		if chance > 0 && chance >= leastChance {
			p.suppose(outcome)
			see(outcome)
		}
	}
	if was == Unknown {
		f.ToggleAround(s)
	}
	f.Cells[s].State, p.risks[s] = was, f.risks[s]
	for _, cell := range p.Joined.Cells {
		p.risks[cell] = f.risks[cell]
	}
}

// join builds and counts Joined, and lists the Parts. It reports false if that is too much work.
func (p *Probe) join(s Spot) bool {
	f := p.frontier
	var buf [9]*Part
	joined := buf[:0]
	p.Joined.clues, p.Free.Size = p.Joined.clues[:0], f.Free.Size
	add := func(cell Spot) {
		if part := f.PartOf[cell]; part == nil {
			p.Free.Size--
		} else if !slices.Contains(joined, part) {
			joined = append(joined, part)
			p.Joined.clues = append(p.Joined.clues, part.clues...)
		}
	}
	if f.Cells[s].State == Unknown {
		add(s)
	}
	for around := f.Cells[s].Around; around != 0; around &= around - 1 {
		add(f.Toward(s, around))
	}
	result := f.builder.build(&p.Joined, s, nearestDone, maxProbeEdges)
	f.Budget -= len(f.builder.edges)
	if result != built {
		return false
	}
	if _, ok := p.Joined.count(4 * maxProbeEdges); !ok {
		return false
	}
	p.Parts, p.mines = append(p.Parts[:0], &p.Joined), f.MinesLeft
	for _, part := range f.Parts {
		if part.Low < part.High && !slices.Contains(joined, part) {
			p.Parts = append(p.Parts, part)
		}
	}
	p.swaying = len(p.Parts)
	for _, part := range f.Parts {
		if part.Low == part.High && !slices.Contains(joined, part) {
			p.Parts = append(p.Parts, part)
			p.mines -= part.Low
		}
	}
	return true
}

func (p *Probe) weighOutcomes() (chances [9]float64) {
	p.anyOutcome = zeroed(p.anyOutcome, len(p.Joined.weights))
	for rest := p.Joined.outcomes; rest != 0; rest &= rest - 1 {
		p.Joined.choose(bits.TrailingZeros16(rest))
		for k, n := range p.Joined.Counts {
			p.anyOutcome[k] += n
		}
	}
	p.Joined.Counts = p.anyOutcome
	if p.weigh().isZero() {
		return chances
	}
	p.floatingRisk, p.meanMines = p.Free.Risk, [9]float64{}
	var total, mines float64
	for rest := p.Joined.outcomes; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(rest)
		p.Joined.choose(i)
		for k, n := range p.Joined.Counts {
			weight := float64(n * p.Joined.weights[k])
			chances[i] += weight
			p.meanMines[i] += float64(weight * float64(k))
		}
		total, mines = total+chances[i], mines+p.meanMines[i]
	}
	for i, weight := range chances {
		if weight > 0 {
			chances[i], p.meanMines[i] = weight/total, p.meanMines[i]/weight-mines/total
		}
	}
	return chances
}

func (p *Probe) weigh() wide {
	f := p.frontier
	total := f.balance.weigh(p.Parts[:p.swaying], &p.Free, p.mines)
	f.Budget -= 4 * len(f.balance.prefixes)
	return total
}

// suppose sets the odds to those after an outcome to which weighOutcomes gave a chance.
func (p *Probe) suppose(outcome int) {
	f := p.frontier
	changed := p.Parts[:p.swaying]
	p.Joined.choose(outcome)
	if p.loose {
		changed = changed[:1]
		p.Free.Risk = min(max(p.floatingRisk-p.meanMines[outcome]/float64(f.UnknownCount-len(p.Joined.Cells)), 0.001), 0.999)
	} else {
		p.weigh()
	}
	for _, part := range changed {
		f.scratch = part.spread(outcome, f.scratch)
		p.note(part)
		f.Budget -= len(part.forward)
		outcome = 0
	}
}
