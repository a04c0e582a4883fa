package solver

import (
	"cmp"
	"slices"
)

const (
	guessSteps    = 4 << 20 // for looking ahead from one position
	maxPlayOnArea = 4096    // a larger board is too dear to copy for every outcome

	firstGuesses = 16 // candidates rated for the move in hand
	nextGuesses  = 3  // and for an imagined one
	fewSafes     = 4  // with more safe cells than this, play flows on

	unratedPenalty = 1 // puts a candidate below all that were rated
	deadPenalty    = 2 // and a dead one below all others
)

// A round takes a closer look at the candidates that are still in the running.
type round struct {
	rivals      int     // at most so many,
	margin      float64 // with scores this near to the best,
	moves       int     // are played on for so many moves,
	leastChance float64 // through outcomes that are at least this likely
}

var rounds = [...]round{
	{rivals: 4, margin: 0.015, moves: 1, leastChance: 0.03},
	{rivals: 3, margin: 0.006, moves: 2, leastChance: 0.06},
}

// rate scores the candidates by what they could show, and sorts them, best first.
func (p *Player) rate() {
	p.beginLooking()
	for i := range p.candidates {
		c := &p.candidates[i]
		if p.budget > 0 {
			c.forecast = p.tryNumbers(c.at)
		}
		switch c.outcomes {
		case 0:
			c.score -= unratedPenalty
		case 1:
			c.score = c.safety - deadPenalty
		default:
			c.score = c.safety * c.meanWorth()
		}
	}
	p.sortCandidates()
}

func (p *Player) sortCandidates() {
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// compareRivals settles close calls among the rated candidates by looking further.
func (p *Player) compareRivals() {
	for _, r := range rounds {
		n := min(r.rivals, len(p.candidates))
		for n > 1 && (p.candidates[n-1].score < p.candidates[0].score-r.margin || p.candidates[n-1].outcomes < 2) {
			n--
		}
		if n == 1 {
			return
		}
		p.candidates = p.candidates[:n]
		p.playOnRivals(r.moves, r.leastChance)
	}
}

// playOnRivals replaces the worth of each likely outcome of the candidates with the
// score of playing on from it.
func (p *Player) playOnRivals(moves int, leastChance float64) {
	if p.imagined == nil {
		p.imagined = NewPlayer(p.spec, Best)
	}
	next := p.imagined
	for i := range p.candidates {
		c := &p.candidates[i]
		for outcome, chance := range c.chance {
			if chance < leastChance || p.budget <= 0 {
				continue
			}
			next.copyOf(&p.frontier)
			next.open(c.at, outcome-int(p.cells[c.at].need))
			next.budget = p.budget
			if score, ok := next.playOn(moves, leastChance/chance); ok {
				c.worth[outcome] = score
			}
			p.budget = next.budget
		}
		c.score = c.safety * c.meanWorth()
	}
	p.sortCandidates()
}

// playOn is the score of the best move in an imagined position, be it a safe
// cell or a guess. It reports false if there is nothing to gain by looking.
func (p *Player) playOn(moves int, leastChance float64) (score float64, ok bool) {
	if p.solve(never) || !p.exact || p.unknownCount == 0 {
		return 0, false
	}
	p.candidates = p.candidates[:0]
	for _, s := range p.safes {
		if p.cells[s].state == safe {
			p.candidates = append(p.candidates, candidate{at: s, safety: 1})
		}
	}
	switch {
	case len(p.candidates) > fewSafes:
		return 0, false
	case len(p.candidates) == 0:
		p.findLikelyFifties()
		p.shortlist(nextGuesses)
	}
	if p.rate(); p.candidates[0].outcomes < 2 {
		return 0, false
	}
	if moves > 1 {
		p.candidates = p.candidates[:1]
		p.playOnRivals(moves-1, leastChance)
	}
	return p.candidates[0].score, true
}
