package solver

import "math/bits"

// guess chooses a cell in a position that has its odds and no safe cell. It leaves
// the risks of the cells as they were.
func (p *Player) guess() spot {
	if p.strategy == Safest || !p.exact {
		return p.safest()
	}
	// Each of these finds a guess that no other can beat, if it finds one.
	for _, find := range [...]func(*Player) spot{
		(*Player).findTrueFifty, (*Player).searchSealed, (*Player).findLikelyFifties, (*Player).searchEndgame,
	} {
		if s := find(p); s != 0 {
			return s
		}
	}
	p.budget = guessSteps
	p.shortlist(firstGuesses)
	p.rate()
	if p.strategy == Best && p.spec.Area() <= maxPlayOnArea {
		p.compareRivals()
	}
	return p.candidates[0].at
}

// safest is the cell least likely to be a mine; of several, the likeliest to clear others.
func (p *Player) safest() spot {
	const tie = 1e-9
	limit := p.lowestRisk() * (1 + tie)
	best, bestChance := spot(0), -1.0
	for s := range p.distinct {
		if p.risk(s) <= limit {
			if chance, _ := p.clearChance(&p.grid, s); chance > bestChance {
				best, bestChance = s, chance
			}
		}
	}
	return best
}

// candidate is a cell that is worth a closer look.
type candidate struct {
	at     spot
	safety float64 // adjusted by fiftyBonus and floatingCost
	score  float64
	forecast
}

const (
	fiftyBonus   = 0.62 // the share of a cell's fiftyChance that counts as safety
	floatingCost = 0.06 // the share by which a floating cell's risk counts extra
	leastPromise = 0.92 // of the best candidate's, to stay on the shortlist
)

// shortlist keeps the most promising guesses, best first. It needs findLikelyFifties.
func (p *Player) shortlist(size int) {
	list := p.candidates[:0]
	for s := range p.distinct {
		safety := 1 - p.risk(s) + float64(fiftyBonus*float64(p.fiftyChance[s]))
		if p.partOf[s] == nil {
			safety -= float64(floatingCost * p.free.risk)
		}
		if len(list) == size && promise(safety, 1) <= list[size-1].score {
			continue
		}
		chance, live := p.clearChance(&p.grid, s)
		c := candidate{at: s, safety: safety, score: promise(safety, chance)}
		if !live {
			c.score = safety - deadPenalty
		}
		list = append(list, c)
		for i := len(list) - 1; i > 0 && list[i-1].score < c.score; i-- {
			list[i], list[i-1] = list[i-1], c
		}
		list = list[:min(len(list), size)]
	}
	for list[0].score > 0 && list[len(list)-1].score < leastPromise*list[0].score {
		list = list[:len(list)-1]
	}
	p.candidates = list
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
