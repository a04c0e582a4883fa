package solver

import (
	"math/bits"
	"slices"
)

const (
	estimateRounds = 16
	leastBelief    = 1e-6 // an estimate stays this far from 0 and 1
)

// estimate stands in for balance.weigh when the board cannot be counted. It
// gives every cell the same prior odds, and tunes them until the expected
// number of mines is right. Bounds on the total still yield true proofs.
func (f *frontier) estimate() {
	low, high := 0, 0
	for _, p := range f.parts {
		low, high = low+p.low, high+p.high
	}
	above, below := f.minesLeft-low, high+f.free.size-f.minesLeft
	if above < 0 || below < 0 {
		f.fail(0)
		return
	}
	odds := (float64(f.minesLeft) + 0.5) / (float64(f.unknownCount-f.minesLeft) + 0.5)
	f.beliefs.begin(f)
	for range estimateRounds {
		mean, variance := f.beliefs.improve(f, odds)
		f.free.risk = odds / (1 + odds)
		mean += float64(f.free.risk * float64(f.free.size))
		variance += float64(f.free.risk * (1 - f.free.risk) * float64(f.free.size))
		for _, p := range f.parts {
			if p.tangled {
				continue
			}
			m, v, ok := p.weighByOdds(odds, p.high-below, p.low+above)
			if !ok {
				f.fail(0)
				return
			}
			mean, variance = mean+m, variance+v
		}
		f.budget -= len(f.parts)
		odds *= min(max(1+(float64(f.minesLeft)-mean)/(variance+1), 0.5), 2)
	}
	f.free.canMine, f.free.canSafe = above > 0, below > 0
}

// weighByOdds weighs each layout of fewest to most mines as if cells were mines
// independently. It returns the mean and variance of the mines, if a layout is left.
func (p *part) weighByOdds(odds float64, fewest, most int) (mean, variance float64, ok bool) {
	allowed := func(k int) bool { return p.counts[k] != 0 && fewest <= p.low+k && p.low+k <= most }
	var total wide
	power, step := widen(1), widen(odds)
	for k, n := range p.counts {
		if allowed(k) {
			total = total.plus(power.times(widen(n)))
		}
		power = power.times(step)
	}
	power = widen(1)
	var square float64
	for k, n := range p.counts {
		p.weights[k] = 0
		if allowed(k) {
			p.weights[k] = power.over(total)
		}
		share := float64(p.weights[k] * n * float64(k))
		mean, square = mean+share, square+float64(share*float64(k))
		power = power.times(step)
	}
	return float64(p.low) + mean, max(square-float64(mean*mean), 0), !total.isZero()
}

// beliefs estimates the risks in tangled parts by belief propagation: each clue
// in turn tells its cells how it shifts their odds, given what the others said.
type beliefs struct {
	messages [][8]float64 // clue by clue, a factor for the odds of each cell
	evidence []float64    // by spot, the product of the messages to it
}

func (b *beliefs) begin(f *frontier) {
	b.messages = b.messages[:0]
	for _, p := range f.parts {
		if !p.tangled {
			continue
		}
		b.evidence = resized(b.evidence, len(f.cells))
		b.messages = slices.Grow(b.messages, len(p.clues))
		for range p.clues {
			b.messages = append(b.messages, [8]float64{1, 1, 1, 1, 1, 1, 1, 1})
		}
		for _, s := range p.cells {
			b.evidence[s] = 1
		}
	}
}

// improve passes over every tangled part once and sets its risks. It returns
// the mean and variance of the mines in them.
func (b *beliefs) improve(f *frontier, odds float64) (mean, variance float64) {
	messages := b.messages
	for _, p := range f.parts {
		if !p.tangled {
			continue
		}
		for i, s := range p.clues {
			b.update(&f.grid, s, &messages[i], odds)
		}
		messages = messages[len(p.clues):]
		for _, s := range p.cells {
			own := float64(odds * b.evidence[s])
			risk := min(max(own/(1+own), leastBelief), 1-leastBelief)
			f.risks[s] = risk
			mean, variance = mean+risk, variance+float64(risk*(1-risk))
		}
		f.budget -= 8 * len(p.clues)
	}
	return mean, variance
}

// update sends one clue's messages again.
func (b *beliefs) update(g *grid, clue spot, messages *[8]float64, odds float64) {
	around, need := g.cells[clue].around, int(g.cells[clue].need)
	n := bits.OnesCount8(around)
	var cells [8]spot
	var own [8]float64
	var before [9][9]float64 // [i][k]: the weight of k mines in the first i cells
	before[0][0] = 1
	for i := range n {
		cells[i] = g.toward(clue, around)
		around &= around - 1
		own[i] = odds * b.evidence[cells[i]] / messages[i]
		before[i+1][0] = 1
		for k := 1; k <= need; k++ {
			before[i+1][k] = before[i][k] + float64(before[i][k-1]*own[i])
		}
	}
	after := [9]float64{1}
	for i := n - 1; i >= 0; i-- {
		asMine, asSafe := 0.0, before[i][need]
		for k := range need {
			asMine += float64(before[i][k] * after[need-1-k])
			asSafe += float64(before[i][k] * after[need-k])
		}
		// Going only part of the way stops the messages from swinging round loops.
		told := min(max(asMine/asSafe, leastBelief), 1/leastBelief)
		share := float64(0.7*(told/(1+told))) + float64(0.3*(messages[i]/(1+messages[i])))
		told = share / (1 - share)
		b.evidence[cells[i]] *= told / messages[i]
		messages[i] = told
		for k := need; k > 0; k-- {
			after[k] += float64(after[k-1] * own[i])
		}
	}
}
