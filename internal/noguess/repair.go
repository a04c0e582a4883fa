package noguess

import (
	"cmp"
	"math/bits"
)

const (
	candidates  = 4  // the stuck numbers compared for each change
	changeSteps = 32 // what a change costs of the budget
)

// repair deals one layout and plays it over and over, moving mines wherever the
// rules stall, until one game needs no change. That game is the proof.
func (g *generator) repair(mines int) bool {
	g.deal(mines)
	for g.spend(g.Area()) {
		g.restart()
		g.deduce()
		if g.cleared() {
			return true
		}
		g.scatter(-g.changeUntilCleared())
	}
	return false
}

// changeUntilCleared changes the layout until the game under way is cleared, and
// returns how many more mines there are than before.
func (g *generator) changeUntilCleared() (surplus int) {
	for g.spend(changeSteps) {
		gain := g.unstick(surplus)
		if gain == 0 {
			if g.cleared() {
				break
			}
			g.breakWall()
		}
		surplus += gain
		g.deduce()
	}
	return surplus
}

// unstick makes the undecided neighbours of one stuck number all mines or all
// safe, whichever works off the surplus of mines. It returns the mines gained,
// which is 0 only if no number is stuck.
//
// No earlier deduction is lost: a number that was used alone has no undecided
// neighbour, and two that were used together share all of theirs.
func (g *generator) unstick(surplus int) int {
	lift := surplus > 0 || surplus == 0 && g.random.Below(2) == 0
	var trial, best [8]spot
	fewest := 0
	for tried := 0; tried < candidates && fewest != 1 && len(g.stuck) > 0; {
		i := g.random.Below(len(g.stuck))
		n := len(g.neighbours(trial[:0], g.stuck[i], lift))
		if n == 0 {
			last := len(g.stuck) - 1
			g.stuck[i], g.stuck = g.stuck[last], g.stuck[:last]
			continue
		}
		tried++
		if fewest == 0 || n < fewest {
			best, fewest = trial, n
		}
	}
	for _, s := range best[:fewest] {
		g.alter(s)
	}
	if lift {
		return -fewest
	}
	return fewest
}

// breakWall deals with safe cells that mines have walled off: it moves a mine
// from the wall to one of them. That can undo earlier deductions.
func (g *generator) breakWall() {
	inside := g.randomSafeCell()
	p := g.point(inside)
	for g.isUndecided(g.spot(p)) {
		p.Row += cmp.Compare(g.start.Row, p.Row)
		p.Col += cmp.Compare(g.start.Col, p.Col)
	}
	wall := g.spot(p)
	g.alter(inside)
	g.alter(wall)
	g.decide(wall.band(), wall.mask())
}

// randomSafeCell picks an undecided safe cell. There must be one.
func (g *generator) randomSafeCell() spot {
	u := g.random.Below(len(g.bands))
	for g.bands[u].safe&ownBits == 0 {
		u++
		if u == len(g.bands) {
			u = 0
		}
	}
	cells := g.bands[u].safe & ownBits
	for range g.random.Below(bits.OnesCount64(cells)) {
		cells &= cells - 1
	}
	return spotAt(u, bits.TrailingZeros64(cells))
}
