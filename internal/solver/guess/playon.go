package guess

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/solver"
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

// compareRivals settles close calls among the rated candidates by looking further.
func (p *Planner) compareRivals() {
	clear(p.deeper.moves)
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

// deeperLook is what a Planner needs to play on from a guess.
type deeperLook struct {
	next *Planner // plays the positions that are one move further
	path uint64   // a hash of the supposed numbers that lead here, in any order

	// moves holds the best move in each position played for one guess, by its
	// path. A score of 0 or less means that the position is not worth playing on.
	moves map[uint64]candidate
}

// playOn replaces the worth of each likely outcome of c with the score of the best move after it.
func (p *Planner) playOn(c *candidate, r reach) {
	for outcome, chance := range c.chance {
		if !c.isWithin(r, outcome) || p.Budget <= 0 {
			continue
		}
		if score := p.scoreAfter(c.at, outcome-int(p.Cells[c.at].Need), reach{r.moves - 1, r.leastChance / chance}); score > 0 {
			c.worth[outcome] = score
		}
	}
	c.score = c.safety * c.meanWorth()
}

func (f *forecast) isWithin(r reach, outcome int) bool {
	return r.moves > 0 && f.chance[outcome] > 0 && f.chance[outcome] >= r.leastChance && !f.flowing[outcome]
}

func (f *forecast) anyWithin(r reach) bool {
	for outcome := range f.chance {
		if f.isWithin(r, outcome) {
			return true
		}
	}
	return false
}

// scoreAfter is the score of the best move after s shows a number, played on further.
func (p *Planner) scoreAfter(s spot, number int, further reach) float64 {
	m := &p.deeper
	path := m.path + scramble(uint64(s)<<4|uint64(number))
	move, known := m.moves[path]
	if known && (move.score <= 0 || !move.anyWithin(further)) {
		return move.score
	}
	if m.next == nil {
		m.next = NewPlanner(p.Spec, Best)
	}
	next := m.next
	next.CopyOf(p.Frontier)
	next.Opened(p.IndexOf(s), number)
	next.Budget, next.deeper.path, next.deeper.moves = p.Budget, path, m.moves
	if lead, ok := next.leadingSafe(); ok {
		if !known {
			move = next.bestMove(lead)
		}
		if move.score > 0 && move.anyWithin(further) {
			next.playOn(&move, further)
		}
	}
	m.moves[path], p.Budget = move, next.Budget
	return move.score
}

func scramble(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, x^0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low, 0x94d049bb133111eb)
	return high ^ low
}

// bestMove rates the leading safe cell of a supposed position or, if that is 0, its best guess.
func (p *Planner) bestMove(lead spot) candidate {
	if lead == 0 {
		lead = p.choose(playOnEffort)
		if len(p.candidates) > 0 {
			return p.candidates[0]
		}
		if p.endgame.chance > 0 {
			return candidate{score: p.endgame.chance}
		}
	}
	p.findLikelyFifties()
	p.candidates = append(p.candidates[:0], candidate{at: lead, safety: p.safety(lead)})
	p.rate()
	return p.candidates[0]
}

// leadingSafe solves the position, and returns the safe cell that is likeliest
// to lead on, or 0 if all are dead. It reports false if the game is over, play
// flows on, or the odds are not exact.
func (p *Planner) leadingSafe() (lead spot, ok bool) {
	if !p.Solve() || !p.Exact || p.UnknownCount == 0 {
		return 0, false
	}
	live, best := 0, -1.0
	for _, s := range p.Safes {
		if p.Cells[s].State != solver.Safe {
			continue
		}
		if v := prospectOf(p.Frontier, &p.Odds, s); v.live() {
			live++
			if v.progress() > best {
				lead, best = s, v.progress()
			}
		}
	}
	return lead, live < manySafes
}

// safety is the chance that a covered cell is no mine.
func (p *Planner) safety(s spot) float64 {
	if p.Cells[s].State == solver.Safe {
		return 1
	}
	return 1 - p.Risk(s)
}
