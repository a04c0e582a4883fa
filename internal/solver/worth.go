package solver

// The worth of a position is its chance of being won, relative to one where
// play flows on. These weights were fitted to the results of expert games,
// played on from each of several rival guesses.
const (
	stuckCost    = 0.073 // of having to guess again
	promiseCost  = 0.635 // of each unit by which the next guess's promise falls short of 1
	fallbackCost = 0.405 // of each unit of risk in the second safest guess
	trickleCost  = 0.053 // divided by the number of safe cells
	stallCost    = 0.57  // of the least risk, if the safe cells clear nothing
	deadEndCost  = 0.03  // of safe cells that are all dead

	clearBonus    = 0.1 // to a cell's promise, for its clearChance
	floatingClear = 0.3 // the clearChance of a well-chosen floating cell
)

// promise is a cheap measure of how good a guess is.
func promise(safety, clearChance float64) float64 {
	return safety * (1 + float64(clearBonus*clearChance))
}

// worth judges the position that suppose set up.
func (p *Player) worth() float64 {
	l := &p.lookahead
	l.safes = l.safes[:0]
	for _, s := range p.safes {
		if p.cells[s].state == safe {
			l.safes = append(l.safes, s)
		}
	}
	least := 1.0
	if l.free.size > 0 {
		least = l.free.risk
	}
	for _, part := range l.parts {
		for i := range part.boxes {
			if b := &part.boxes[i]; b.risk == 0 {
				l.safes = append(l.safes, part.cellsOf(b)...)
			} else {
				least = min(least, b.risk)
			}
		}
	}
	switch {
	case least == 0:
		return 1 - trickleCost/float64(len(l.safes)+l.free.size)
	case least == 1:
		return 1
	case len(l.safes) == 0:
		return l.worthIfStuck(&p.grid, least)
	}
	stall, deadEnd := 1.0, deadEndCost
	for _, s := range l.safes {
		if chance, live := l.clearChance(&p.grid, s); live {
			stall, deadEnd = stall*(1-chance), 0
		}
	}
	return 1 - trickleCost/float64(len(l.safes)) - float64(stallCost*stall*least) - deadEnd
}

// worthIfStuck is worth when no cell is safe, and the lowest risk is least.
func (l *lookahead) worthIfStuck(g *grid, least float64) float64 {
	best, first, second := 0.0, 1.0, 1.0
	offer := func(risk, clearChance float64) {
		best = max(best, promise(1-risk, clearChance))
		first, second = min(first, risk), min(second, max(first, risk))
	}
	for range min(l.free.size, 2) {
		offer(l.free.risk, floatingClear)
	}
	for _, part := range l.parts {
		for i := range part.boxes {
			b := &part.boxes[i]
			for _, s := range part.cellsOf(b) {
				if b.risk >= second && promise(1-b.risk, 1) <= best {
					break
				}
				if chance, live := l.clearChance(g, s); live {
					offer(b.risk, chance)
				}
			}
		}
	}
	if first == 1 {
		offer(least, 0)
	}
	if second == 1 {
		second = first
	}
	return 1 - stuckCost - float64(promiseCost*(1-best)) - float64(fallbackCost*second)
}
