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
func (f *Frontier) estimate() {
	low, high := 0, 0
	for _, p := range f.Parts {
		low, high = low+p.Low, high+p.High
	}
	above, below := f.MinesLeft-low, high+f.Free.Size-f.MinesLeft
	if above < 0 || below < 0 {
		f.fail(0)
		return
	}
	odds := (float64(f.MinesLeft) + 0.5) / (float64(f.UnknownCount-f.MinesLeft) + 0.5)
	f.beliefs.begin(f)
	for range estimateRounds {
		mean, variance := f.beliefs.improve(f, odds)
		f.Free.Risk = odds / (1 + odds)
		mean += float64(f.Free.Risk * float64(f.Free.Size))
		variance += float64(f.Free.Risk * (1 - f.Free.Risk) * float64(f.Free.Size))
		for _, p := range f.Parts {
			if p.tangled {
				continue
			}
			m, v, ok := p.weighByOdds(odds, p.High-below, p.Low+above)
			if !ok {
				f.fail(0)
				return
			}
			mean, variance = mean+m, variance+v
		}
		f.Budget -= len(f.Parts)
		odds *= min(max(1+(float64(f.MinesLeft)-mean)/(variance+1), 0.5), 2)
	}
	f.Free.canMine, f.Free.canSafe = above > 0, below > 0
}

// weighByOdds weighs each layout of fewest to most mines as if cells were mines
// independently. It returns the mean and variance of the mines, if a layout is left.
func (p *Part) weighByOdds(odds float64, fewest, most int) (mean, variance float64, ok bool) {
	allowed := func(k int) bool { return p.Counts[k] != 0 && fewest <= p.Low+k && p.Low+k <= most }
	var total wide
	power, step := widen(1), widen(odds)
	for k, n := range p.Counts {
		if allowed(k) {
			total = total.plus(power.times(widen(n)))
		}
		power = power.times(step)
	}
	power = widen(1)
	var square float64
	for k, n := range p.Counts {
		p.weights[k] = 0
		if allowed(k) {
			p.weights[k] = power.over(total)
		}
		share := float64(p.weights[k] * n * float64(k))
		mean, square = mean+share, square+float64(share*float64(k))
		power = power.times(step)
	}
	return float64(p.Low) + mean, max(square-float64(mean*mean), 0), !total.isZero()
}

// beliefs estimates the risks in tangled parts by belief propagation: each clue
// in turn tells its cells how it shifts their odds, given what the others said.
type beliefs struct {
	messages [][8]float64 // clue by clue, a factor for the odds of each cell
	evidence []float64    // by spot, the product of the messages to it
}

func (b *beliefs) begin(f *Frontier) {
	b.messages = b.messages[:0]
	for _, p := range f.Parts {
		if !p.tangled {
			continue
		}
		b.evidence = resized(b.evidence, len(f.Cells))
		b.messages = slices.Grow(b.messages, len(p.clues))
		for range p.clues {
			b.messages = append(b.messages, [8]float64{1, 1, 1, 1, 1, 1, 1, 1})
		}
		for _, s := range p.Cells {
			b.evidence[s] = 1
		}
	}
}

// improve passes over every tangled part once and sets its risks. It returns
// the mean and variance of the mines in them.
func (b *beliefs) improve(f *Frontier, odds float64) (mean, variance float64) {
	messages := b.messages
	for _, p := range f.Parts {
		if !p.tangled {
			continue
		}
		for i, s := range p.clues {
			b.update(&f.grid, s, &messages[i], odds)
		}
		messages = messages[len(p.clues):]
		for _, s := range p.Cells {
			own := float64(odds * b.evidence[s])
			risk := min(max(own/(1+own), leastBelief), 1-leastBelief)
			f.risks[s] = risk
			mean, variance = mean+risk, variance+float64(risk*(1-risk))
		}
		f.Budget -= 8 * len(p.clues)
	}
	return mean, variance
}

// update sends one clue's messages again.
func (b *beliefs) update(g *grid, clue Spot, messages *[8]float64, odds float64) {
	around, need := g.Cells[clue].Around, int(g.Cells[clue].Need)
	n := bits.OnesCount8(around)
	var cells [8]Spot
	var own [8]float64
	var before [9][9]float64 // [i][k]: the weight of k mines in the first i cells
	before[0][0] = 1
	for i := range n {
		cells[i] = g.Toward(clue, around)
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
