package solver

// findOdds works out the risk of every unknown cell, once nothing more follows
// from the numbers alone. It reports whether the mine count proved anything;
// if not, the position now has its odds.
func (f *frontier) findOdds() bool {
	f.exact, f.free = true, floating{size: f.unknownCount}
	f.sortParts()
	slack := 0
	for _, p := range f.parts {
		if !p.tangled && !p.counted {
			stored, ok := p.count(f.allowance(p, maxCounts))
			if f.budget -= stored; !ok {
				p.tangled, p.boxes = true, p.boxes[:0]
			}
		}
		f.exact = f.exact && !p.tangled
		f.free.size -= len(p.cells)
		slack += p.high - p.low
	}
	if f.exact = f.exact && slack <= maxSlack; f.exact {
		f.budget -= slack * slack
		if f.total = f.balance.weigh(f.parts, &f.free, f.minesLeft); f.total.isZero() {
			f.fail(0)
		}
		f.fewestFloating = f.balance.fewest
	} else {
		f.strained = true
		f.estimate()
	}
	if f.broken {
		return false
	}

	before := f.unknownCount
	for _, p := range f.parts {
		f.budget -= len(p.cells)
		if p.tangled {
			continue
		}
		f.budget -= len(p.forward)
		f.scratch = p.spread(0, f.scratch)
		f.note(p)
		f.settleProved(p)
	}
	f.settleFloating()
	f.hasOdds = f.unknownCount == before
	return !f.hasOdds
}

func (f *frontier) settleFloating() {
	if f.free.size == 0 || f.free.canMine && f.free.canSafe {
		return
	}
	to := safe
	if f.free.canMine {
		to = mine
	}
	for s := range f.unknown.All() {
		if f.partOf[s] == nil {
			f.settle(spot(s), to)
		}
	}
}

// lowestRisk is the least risk among the unknown cells of a position with odds.
func (f *frontier) lowestRisk() float64 {
	lowest := 1.0
	if f.free.size > 0 {
		lowest = f.free.risk
	}
	for _, p := range f.parts {
		for _, s := range p.cells {
			lowest = min(lowest, f.risks[s])
		}
	}
	return lowest
}
