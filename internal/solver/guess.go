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
	if shortlistSize == 1 {
		return best
	}
	for _, c := range p.candidates {
		safety := 1 - p.risk(c.at) + reliefBonus*float64(p.relief[c.at])
		if score := safety * p.foresee(c.at); score > bestScore {
			best, bestScore = c.at, score
		}
	}
	return best
}

// clearChance is roughly the chance that the number under s would clear some of
// its neighbours at once. Neighbours that make up the whole of a clue add a known
// amount to it, so only the others have to be empty. It reports false if there
// are no others: s is dead, as it has only one number to show.
func (f *frontier) clearChance(s spot) (chance float64, live bool) {
	rest := patchOf(f.cells[s].around, 0, 0)
	if f.near.Has(int(s)) {
		for rows := spot(-2); rows <= 2; rows++ {
			left := s + rows*f.stride - 2
			for i, c := range f.cells[left : left+5] {
				if c.isClue() {
					if cells := patchOf(c.around, rows, spot(i)-2) &^ centre; cells&^rest == 0 {
						rest &^= cells
					}
				}
			}
		}
	}
	if rest == 0 {
		return 0, false
	}
	for chance = 1; rest != 0; rest &= rest - 1 {
		chance *= 1 - f.risk(f.first(s, rest))
	}
	return chance, true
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

func (p *Player) safest() spot {
	limit := p.lowestRisk() + 1e-9
	best, bestChance := spot(0), -1.0
	for s := range p.distinct {
		if p.risk(s) <= limit {
			if chance, _ := p.clearChance(s); chance > bestChance {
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
		chance, live := p.clearChance(s)
		c := candidate{s, safety * (1 + zeroBonus*chance)}
		if !live {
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
