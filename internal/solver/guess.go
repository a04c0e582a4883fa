package solver

import "math/bits"

// candidate is a cell that is worth a closer look.
type candidate struct {
	at      spot
	promise float64
}

var (
	shortlistSize = 12
	zeroBonus     = 0.1
	reliefBonus   = 0.9
	tieBonus      = 0.001
)

// guess chooses a cell in a surveyed position that has no safe one.
func (p *Player) guess() spot {
	if p.strategy == Safest || !p.exact {
		return p.safest()
	}
	if s := p.searchSealed(); s != 0 {
		return s
	}
	if s := p.searchAll(); s != 0 {
		return s
	}
	if s := p.findTraps(); s != 0 {
		return s
	}
	p.shortlist()
	best, bestScore := p.candidates[0].at, 0.0
	for _, c := range p.candidates {
		safety := 1 - p.risk(c.at) + reliefBonus*float64(p.relief[c.at])
		if score := safety * p.foresee(c.at); score > bestScore {
			best, bestScore = c.at, score
		}
	}
	return best
}

// zeroChance is roughly the chance that s has no mine around it but the proved ones.
func (f *frontier) zeroChance(s spot) float64 {
	chance := 1.0
	for around := f.cells[s].around; around != 0; around &= around - 1 {
		chance *= 1 - f.risk(f.toward(s, around))
	}
	return chance
}

// distinct yields the unknown cells, but of those far from any number only one
// for each count of neighbours.
func (f *frontier) distinct(yield func(spot) bool) {
	f.near = zeroed(f.near, len(f.unknown))
	for _, p := range f.parts {
		for _, s := range p.cells {
			f.near.Set(int(s))
			for _, step := range &f.steps {
				f.near.Set(int(s + step))
			}
		}
	}
	var seen uint16
	for i := range f.unknown.All() {
		if !f.near.Has(i) {
			kind := uint16(1) << bits.OnesCount8(f.cells[i].around)
			if seen&kind != 0 {
				continue
			}
			seen |= kind
		}
		if !yield(spot(i)) {
			return
		}
	}
}

// isPlainlyDead reports whether s can be seen to have only one number to show:
// its unknown neighbours are none, or just the other cells of a clue.
func (g *grid) isPlainlyDead(s spot) bool {
	own := g.cells[s].around
	for d, step := range &g.steps {
		if c := g.cells[s+step]; c.state == open {
			at := d + d/4
			if patchOf(c.around, spot(at/3-1), spot(at%3-1)) == patchOf(own, 0, 0)|centre {
				return true
			}
		}
	}
	return own == 0
}

func (p *Player) safest() spot {
	limit := p.lowestRisk() + 1e-9
	best, bestChance := spot(0), -1.0
	for s := range p.distinct {
		if p.risk(s) <= limit {
			if chance := p.zeroChance(s); chance > bestChance {
				best, bestChance = s, chance
			}
		}
	}
	return best
}

func (p *Player) shortlist() {
	list := p.candidates[:0]
	for s := range p.distinct {
		safety := 1 - p.risk(s) + reliefBonus*float64(p.relief[s])
		if len(list) == shortlistSize && safety*(1+zeroBonus) <= list[len(list)-1].promise {
			continue
		}
		c := candidate{s, safety * (1 + zeroBonus*p.zeroChance(s))}
		if p.isPlainlyDead(s) {
			c.promise /= 1024
		}
		list = append(list, c)
		for i := len(list) - 1; i > 0 && list[i-1].promise < c.promise; i-- {
			list[i], list[i-1] = list[i-1], c
		}
		list = list[:min(len(list), shortlistSize)]
	}
	p.candidates = list
}
