package solver

import "math"

// Odds holds the chance of a mine in each unknown cell.
type Odds struct {
	risks []float64 // by spot
	Free  Floating
}

// sharesFloatingRisk stands in risks for a floating cell.
const sharesFloatingRisk = -1

// Floating is the unknown cells that touch no number. They share a risk.
type Floating struct {
	Size             int
	canMine, canSafe bool
	Risk             float64
}

// IsFloating reports whether an unknown cell touches no number.
func (o *Odds) IsFloating(s Spot) bool { return o.risks[s] == sharesFloatingRisk }

// Probability is Risk, kept off 0 and 1.
func (o *Odds) Probability(s Spot) float64 { return unproved(o.Risk(s)) }

// Risk is the chance of a mine in an unknown cell.
func (o *Odds) Risk(s Spot) float64 {
	if risk := o.risks[s]; risk != sharesFloatingRisk {
		return risk
	}
	return o.Free.Risk
}

// note copies the risks of a part's boxes to its cells.
func (o *Odds) note(p *Part) {
	for i := range p.Boxes {
		b := &p.Boxes[i]
		for _, s := range p.CellsOf(b) {
			o.risks[s] = b.Risk
		}
	}
}

// unproved keeps a risk off 0 and 1, which are for proofs.
func unproved(risk float64) float64 { return min(max(risk, 0x1p-600), 1-0x1p-53) }

// findOdds works out the risk of every unknown cell, once nothing more follows
// from the numbers alone. It reports whether the mine count proved anything;
// if not, the position now has its odds.
func (f *Frontier) findOdds() bool {
	f.Exact, f.Free = true, Floating{Size: f.UnknownCount}
	f.sortParts()
	slack := 0
	for _, p := range f.Parts {
		if !p.tangled && !p.counted {
			stored, ok := p.count(f.allowance(p, maxCounts))
			f.Budget -= stored
			if !ok {
				p.tangled, p.Boxes = true, p.Boxes[:0]
			}
		}
		f.Exact = f.Exact && !p.tangled
		f.Free.Size -= len(p.Cells)
		slack += p.High - p.Low
	}
	f.Exact = f.Exact && slack <= maxSlack
	if f.Exact {
		f.Budget -= slack * slack
		f.total = f.balance.weigh(f.Parts, &f.Free, f.MinesLeft)
		if f.total.isZero() {
			f.fail(0)
		}
		f.fewestFloating = f.balance.fewest
	} else {
		f.nearLimit = true
		f.estimate()
	}
	if f.broken {
		return false
	}

	before := f.UnknownCount
	for _, p := range f.Parts {
		f.Budget -= len(p.Cells)
		if p.tangled {
			continue
		}
		f.Budget -= len(p.forward)
		f.scratch = p.spread(0, f.scratch)
		f.note(p)
		f.settleProved(p)
	}
	f.settleFloating()
	f.HasOdds = f.UnknownCount == before
	return !f.HasOdds
}

func (f *Frontier) settleFloating() {
	if f.Free.Size == 0 || f.Free.canMine && f.Free.canSafe {
		return
	}
	to := Safe
	if f.Free.canMine {
		to = Mine
	}
	f.settleAll(f.appendFloating(nil), to)
}

// LowestRisk is the least risk among the unknown cells of a position with odds.
func (f *Frontier) LowestRisk() float64 {
	lowest := 1.0
	if f.Free.Size > 0 {
		lowest = f.Free.Risk
	}
	for _, p := range f.Parts {
		for _, s := range p.Cells {
			lowest = min(lowest, f.risks[s])
		}
	}
	return lowest
}

// LayoutCount is the number of layouts of a position with exact odds, to
// within rounding and at most 2^600.
func (f *Frontier) LayoutCount() float64 {
	total := f.total
	for m := range f.fewestFloating {
		total = total.times(widen(float64(f.Free.Size-m) / float64(m+1)))
	}
	for _, p := range f.Parts {
		if p.Low == p.High {
			total = total.times(widen(p.Counts[0]))
		}
	}
	return total.over(widen(1))
}

// IsEven reports whether a risk is a half, to within rounding.
func IsEven(risk float64) bool { return math.Abs(risk-0.5) < 1e-9 }
