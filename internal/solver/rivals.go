package solver

import (
	"cmp"
	"slices"
)

const (
	guessSteps    = 4 << 20 // for looking ahead from one position
	maxPlayOnArea = 4096    // a larger board is too dear to copy for every outcome

	unratedPenalty = 2 // puts a candidate below all that were rated
	deadPenalty    = 4 // and a dead one below all others
)

// A round takes a closer look at the candidates that are still in the running.
type round struct {
	rivals int     // at most so many,
	margin float64 // whose scores fall short of the best by at most this share,
	reach          // are played on
}

// reach is how far to play on.
type reach struct {
	moves       int     // at most so many,
	leastChance float64 // to positions that are at least this likely
}

// "fit regret" weighs what other rounds would cost and gain.
var rounds = [...]round{
	{8, 0.045, reach{1, 0.2}},
	{6, 0.022, reach{2, 0.12}},
	{5, 0.011, reach{3, 0.075}},
	{4, 0.005, reach{4, 0.045}},
}

// rate scores the candidates by what they could show, and sorts them, best first.
func (p *Player) rate() {
	p.beginLooking()
	for i := range p.candidates {
		c := &p.candidates[i]
		if p.budget > 0 {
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

func (p *Player) sortCandidates() {
	slices.SortStableFunc(p.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
}

// compareRivals settles close calls among the rated candidates by looking further.
func (p *Player) compareRivals() {
	p.beginImagining()
	for _, r := range rounds {
		n := min(r.rivals, len(p.candidates))
		for n > 1 && (p.candidates[n-1].score <= 0 || p.candidates[n-1].score < p.candidates[0].score*(1-r.margin)) {
			n--
		}
		if n == 1 {
			return
		}
		p.candidates = p.candidates[:n]
		for i := range p.candidates {
			p.playOn(&p.candidates[i], r.reach)
		}
		p.sortCandidates()
	}
}
