package solver

import "math/bits"

// imagination is what a Player needs to play on from a guess.
type imagination struct {
	next *Player // plays the positions that are one move further
	path uint64  // a hash of the imagined numbers that lead here, in any order

	// moves holds the best move in each position imagined for one guess, by its
	// path. A score of 0 or less means that the position is not worth playing on.
	moves map[uint64]candidate
}

// beginImagining must come before the first playOn of a guess.
func (p *Player) beginImagining() {
	if p.imagination.moves == nil {
		p.imagination.moves = map[uint64]candidate{}
	}
	clear(p.imagination.moves)
}

// playOn replaces the worth of each likely outcome of c with the score of the best move after it.
func (p *Player) playOn(c *candidate, r reach) {
	for outcome, chance := range c.chance {
		if !c.isWithin(r, outcome) || p.budget <= 0 {
			continue
		}
		if score := p.imagine(c.at, outcome-int(p.cells[c.at].need), reach{r.moves - 1, r.leastChance / chance}); score > 0 {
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

// imagine is the score of the best move after s shows a number, played on further.
func (p *Player) imagine(s spot, number int, further reach) float64 {
	m := &p.imagination
	path := m.path + scramble(uint64(s)<<4|uint64(number))
	move, known := m.moves[path]
	if known && (move.score <= 0 || !move.anyWithin(further)) {
		return move.score
	}
	if m.next == nil {
		m.next = NewPlayer(p.spec, Best)
	}
	next := m.next
	next.copyOf(&p.frontier)
	next.open(s, number)
	next.budget, next.imagination.path, next.imagination.moves = p.budget, path, m.moves
	if lead, ok := next.leadingSafe(); ok {
		if !known {
			move = next.bestMove(lead)
		}
		if move.score > 0 && move.anyWithin(further) {
			next.playOn(&move, further)
		}
	}
	m.moves[path], p.budget = move, next.budget
	return move.score
}

func scramble(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, x^0xbf58476d1ce4e5b9)
	high, low = bits.Mul64(high^low, 0x94d049bb133111eb)
	return high ^ low
}

// bestMove rates the leading safe cell of an imagined position or, if that is 0, its best guess.
func (p *Player) bestMove(lead spot) candidate {
	if lead == 0 {
		if lead = p.choose(imaginedEffort); len(p.candidates) > 0 {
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
func (p *Player) leadingSafe() (lead spot, ok bool) {
	if p.solve(never) || !p.exact || p.unknownCount == 0 {
		return 0, false
	}
	live, best := 0, -1.0
	for _, s := range p.safes {
		if p.cells[s].state != safe {
			continue
		}
		if v := p.prospectOf(&p.grid, s); v.live() {
			if live++; v.progress() > best {
				lead, best = s, v.progress()
			}
		}
	}
	return lead, live < manySafes
}

// safety is the chance that a covered cell is no mine.
func (p *Player) safety(s spot) float64 {
	if p.cells[s].state == safe {
		return 1
	}
	return 1 - p.risk(s)
}
