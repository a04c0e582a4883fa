package guess

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// effort is how hard a strategy looks for a guess.
type effort struct {
	layouts      float64 // the most that are listed for an endgame
	candidates   int     // the most that are rated
	leastPromise float64 // of the best candidate's, to be rated
}

var (
	bestEffort   = effort{layouts: 1500, candidates: 32, leastPromise: 0.88}
	fastEffort   = effort{layouts: 200, candidates: 10, leastPromise: 0.93}
	playOnEffort = effort{layouts: 60, candidates: 3, leastPromise: 0.95}
)

// fiftyLayouts bounds an endgame with a true 50/50, which a search seldom betters.
const fiftyLayouts = 200

// guess chooses a cell in a position that has its odds and no safe cell. It leaves
// the risks of the cells as they were.
func (p *Planner) guess() spot {
	if p.strategy == Safest || !p.Exact {
		return p.safest()
	}
	p.endgame.chance = 0
	key, isEarly := p.early()
	if !isEarly {
		return p.think()
	}
	s, known := p.earlyGuesses[key]
	if !known {
		s = p.think()
		if len(p.earlyGuesses) < mostKept {
			p.earlyGuesses[key] = s
		}
	}
	return s
}

// think works out the guess of Best or Fast.
func (p *Planner) think() spot {
	p.Budget = guessSteps
	s := p.choose(p.effort)
	if p.strategy == Best && len(p.candidates) > 1 && p.Spec.Area() <= maxPlayOnArea {
		p.compareRivals()
		s = p.candidates[0].at
	}
	return s
}

// choose returns the guess that looks best after one move. It leaves the rated
// candidates, best first, or none if a search settled the matter.
func (p *Planner) choose(e effort) spot {
	p.candidates, p.endgame.chance = p.candidates[:0], 0
	if s := p.searchSealed(); s != 0 {
		return s
	}
	one, other := p.FindTrueFifty()
	if one != 0 {
		e.layouts = min(e.layouts, fiftyLayouts)
	}
	if s := p.searchEndgame(e.layouts, one); s != 0 {
		return s
	}
	// A 50/50 must be guessed some time, and its number may help now. That is a
	// rule of thumb: a later number could show which side has more to tell.
	switch forced := p.findLikelyFifties(); {
	case one != 0:
		p.candidates = append(p.candidates, candidate{at: one, safety: 0.5}, candidate{at: other, safety: 0.5})
	case forced != 0:
		p.candidates = append(p.candidates, candidate{at: forced, safety: 1 - p.Risk(forced)})
	default:
		p.shortlist(e)
	}
	p.rate()
	return p.candidates[0].at
}

// safest is the cell least likely to be a mine; of several, the likeliest to clear others.
func (p *Planner) safest() spot {
	const tie = 1e-9
	limit := p.LowestRisk() * (1 + tie)
	best, bestChance := spot(0), -1.0
	for s := range p.distinct {
		if p.Risk(s) <= limit {
			if chance := prospectOf(p.Frontier, &p.Odds, s).clear; chance > bestChance {
				best, bestChance = s, chance
			}
		}
	}
	return best
}

// candidate is a cell that is worth a closer look.
type candidate struct {
	at     spot
	safety float64
	score  float64 // its promise, and once rated its chance of winning
	forecast
}

// progressBonus is what a sure chance of progress adds to a promise. It is a round figure:
// promise only decides which cells are rated.
const progressBonus = 0.1

// promise is a cheap measure of how good a guess is.
func promise(safety, progress float64) float64 {
	return float64(safety * (1 + float64(progressBonus*progress)))
}

type promising struct {
	at      spot
	promise float64
}

// shortlist makes candidates of the most promising guesses. It needs findLikelyFifties.
func (p *Planner) shortlist(e effort) {
	var buf [64]promising
	list := buf[:0]
	floor := -float64(deadPenalty)
	for s := range p.distinct {
		safety := 1 - p.Risk(s) + float64(p.fifties.chances[s].tied)
		if promise(safety, 1) <= floor {
			continue
		}
		v := prospectOf(p.Frontier, &p.Odds, s)
		c := promising{s, promise(safety, v.progress())}
		if !v.live() {
			c.promise = safety - deadPenalty
		}
		list = append(list, c)
		for i := len(list) - 1; i > 0 && list[i-1].promise < c.promise; i-- {
			list[i], list[i-1] = list[i-1], c
		}
		if list = list[:min(len(list), e.candidates)]; len(list) == e.candidates {
			floor = max(floor, list[len(list)-1].promise)
		}
		if list[0].promise > 0 {
			floor = max(floor, e.leastPromise*list[0].promise)
		}
	}
	for _, c := range list {
		if c.promise >= floor {
			p.candidates = append(p.candidates, candidate{at: c.at, safety: 1 - p.Risk(c.at), score: c.promise})
		}
	}
}

// rate scores the candidates by what they could show, and sorts them, best first.
func (p *Planner) rate() {
	p.beginLooking()
	for i := range p.candidates {
		c := &p.candidates[i]
		if p.Budget > 0 {
			c.forecast = p.tryNumbers(c.at, nil)
		}
		switch {
		case c.outcomes == 0:
			c.score -= unratedPenalty
		case c.outcomes == 1 && len(p.candidates) > 2: // a forced guess, or its other side, may be dead
			c.score = c.safety - deadPenalty
		default:
			c.score = c.safety * c.meanWorth()
		}
	}
	p.sortCandidates()
}

func (p *Planner) sortCandidates() {
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// distinct yields the unknown cells, but of those far from any number only one
// for each count of neighbours.
func (p *Planner) distinct(yield func(spot) bool) {
	p.near = append(p.near[:0], make(board.Bits, len(p.Unknown))...)
	for _, part := range p.Parts {
		for _, s := range part.Cells {
			p.near.Set(int(s))
			for _, step := range &p.Offsets {
				p.near.Set(int(s + step))
			}
		}
	}
	var seen uint16
	for i := range p.Unknown.All() {
		if !p.near.Has(i) {
			kind := uint16(1) << bits.OnesCount8(p.Cells[i].Around)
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
