package main

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

const (
	mostOutcomes = 9
	cellStart    = guess.PositionInputs
	numberStart  = cellStart + guess.CellInputs

	// Choosing well needs only the differences between rivals, which are also the
	// less noisy. Playing on needs each worth to be right too, which counts this much.
	worthWeight = 0.15
)

// pass runs the network forward and backward over one group at a time.
type pass struct {
	network, gradient guess.Network
	means             [guess.Inputs]float32 // taken from each input, which speeds up learning

	position [guess.PositionInputs]float32
	weight   float32
	trials   []trialPass
	errors   losses
}

type trialPass struct {
	cell     [guess.CellInputs]float32
	miss     float32 // its score less its target
	outcomes [mostOutcomes]outcomePass
	count    int
}

type outcomePass struct {
	inputs                        [guess.NumberInputs]float32
	units                         guess.Units
	chance, weight, wanted, worth float32
}

// losses is the errors on groups that were played, and on those that were looked into.
type losses [2]squaredErrors

// squaredErrors adds up the two losses.
type squaredErrors struct{ rivals, rivalCount, worths, worthCount float64 }

// forward works out the worths, and how far each rival misses by more than the others.
func (p *pass) forward(r reader) {
	if p.trials == nil {
		p.trials = make([]trialPass, mostRivals)
	}
	p.trials = p.trials[:r.count()]
	p.weight = float32(r.count())
	errors := &p.errors[0]
	if p.weight != playedWeight {
		errors = &p.errors[1]
	}
	var positionSums guess.Sums
	r.inputs(p.position[:], p.means[:])
	p.network.Add(&positionSums, 0, p.position[:])
	var meanMiss float32
	for i := range p.trials {
		t, cellSums := &p.trials[i], positionSums
		t.count, t.miss = r.count(), -r.fixed()
		r.inputs(t.cell[:], p.means[cellStart:])
		p.network.Add(&cellSums, cellStart, t.cell[:])
		for j := range t.count {
			o, sums := &t.outcomes[j], cellSums
			o.chance, o.weight, o.wanted = r.fixed(), r.fixed(), r.fixed()
			r.inputs(o.inputs[:], p.means[numberStart:])
			p.network.Add(&sums, numberStart, o.inputs[:])
			o.worth = float32(p.network.Worth(&sums, &o.units))
			t.miss += o.chance * o.worth
			errors.worths += float64(o.weight * (o.worth - o.wanted) * (o.worth - o.wanted))
			errors.worthCount += float64(o.weight)
		}
		meanMiss += t.miss / float32(len(p.trials))
	}
	for i := range p.trials {
		t := &p.trials[i]
		t.miss -= meanMiss
		errors.rivals += float64(t.miss * t.miss)
	}
	errors.rivalCount += float64(len(p.trials) - 1)
}

// backward adds to the gradient that of half the loss on the last group.
func (p *pass) backward() {
	var byPosition guess.Sums
	for i := range p.trials {
		t := &p.trials[i]
		var byCell guess.Sums
		for j := range t.count {
			o := &t.outcomes[j]
			byNumber := p.backToSums(o, p.weight*(t.miss*o.chance+worthWeight*o.weight*(o.worth-o.wanted)))
			p.backToInputs(&byNumber, numberStart, o.inputs[:], &byCell)
		}
		p.backToInputs(&byCell, cellStart, t.cell[:], &byPosition)
	}
	p.backToInputs(&byPosition, 0, p.position[:], new(guess.Sums))
}

// backToSums carries the slope of the loss in a worth back to the first layer's sums.
func (p *pass) backToSums(o *outcomePass, slope float32) (bySums guess.Sums) {
	spread := 4 * o.worth * (1 - o.worth)
	slope *= spread * float32(math.Sqrt(float64(spread))) / 2
	var bySecond [guess.SecondBlocks]guess.Block
	for b := range bySecond {
		for i, unit := range &o.units.Second[b] {
			if unit > 0 {
				bySecond[b][i] = slope * p.network.Last(b)[i]
				p.gradient.Last(b)[i] += slope * unit
				p.gradient.Bias(b)[i] += bySecond[b][i]
			}
		}
		d, weights := &bySecond[b], p.network.Second(b)
		addOuter(p.gradient.Second(b), o.units.First[:], d)
		for i, unit := range &o.units.First {
			w := &weights[i]
			sum := (w[0]*d[0] + w[1]*d[1] + (w[2]*d[2] + w[3]*d[3])) + (w[4]*d[4] + w[5]*d[5] + (w[6]*d[6] + w[7]*d[7]))
			// Keeps the sum only for a unit that is on, with no branch to mispredict.
			on := uint32(-int32(math.Float32bits(unit)) >> 31)
			bySums[i/guess.BlockSize][i%guess.BlockSize] += math.Float32frombits(math.Float32bits(sum) & on)
		}
	}
	return bySums
}

// backToInputs carries slopes back to the weights of a run of inputs, and adds them to total.
func (p *pass) backToInputs(slopes *guess.Sums, first int, inputs []float32, total *guess.Sums) {
	for b := range slopes {
		addOuter(p.gradient.First(b)[first:], inputs, &slopes[b])
		for i, slope := range &slopes[b] {
			total[b][i] += slope
		}
	}
}

func addOuter(sums []guess.Block, inputs []float32, d *guess.Block) {
	d0, d1, d2, d3, d4, d5, d6, d7 := d[0], d[1], d[2], d[3], d[4], d[5], d[6], d[7]
	sums = sums[:len(inputs)]
	for i, x := range inputs {
		s := &sums[i]
		s[0] += x * d0
		s[1] += x * d1
		s[2] += x * d2
		s[3] += x * d3
		s[4] += x * d4
		s[5] += x * d5
		s[6] += x * d6
		s[7] += x * d7
	}
}
