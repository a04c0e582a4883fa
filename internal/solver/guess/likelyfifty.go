package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver"
)

// fifties is the 50/50s that may lie ahead: two cells side by side with one
// mine, or a square with two, whose every onlooker turns out to be a mine. Those
// layouts are won only half the time, so it costs less to be wrong about them.
type fifties struct {
	chances []fiftyChance // by spot
	total   float64

	// Floating cells along a wall, where 50/50s form that are yet too unlikely to weigh.
	freeEdges, freeCorners int
}

// fiftyChance is what the likely 50/50s mean for one cell.
type fiftyChance struct {
	inside, beside float32 // the chances that it is in one, or an onlooker of one
	tied           float32 // how much more often they arise with a mine in it than by chance
}

// findLikelyFifties sets p.fifties. If a cell can be a mine only in a 50/50,
// waiting cannot make it safer, and it is returned.
func (p *Planner) findLikelyFifties() (forced spot) {
	f := &p.fifties
	*f = fifties{chances: append(f.chances[:0], make([]fiftyChance, len(p.Cells))...)}
	w := p.Stride
	for i := range p.Unknown.All() {
		s := spot(i)
		around := p.Cells[s].Around
		if p.PartOf[s] == nil {
			if around == 0xff {
				continue
			}
			f.freeEdges++
			if p.Cells[s].Room() <= 3 {
				f.freeCorners++
			}
		}
		const east, south, square = 1 << 4, 1 << 6, 1<<4 | 1<<6 | 1<<7
		if around&east != 0 && p.weighPair(s, 1, w) {
			forced = s
		}
		if around&south != 0 && p.weighPair(s, w, 1) {
			forced = s
		}
		if around&square == square {
			p.weighSquare(s)
		}
	}
	return forced
}

// weighPair weighs the 50/50 at s and s+along, and reports whether s can be a mine only in it.
func (p *Planner) weighPair(s, along, across spot) bool {
	before, after := s-along, s+2*along
	var t onlookers
	if !t.add(p.Frontier, before, after, before-across, before+across, after-across, after+across) {
		return false
	}
	p.creditFifty(&t, []spot{s}, []spot{s + along})
	return t.size == 0 && p.holdsOneAtMost(s)
}

// weighSquare weighs the 50/50 whose top left cell is s. Only the cells off its
// corners can tell one diagonal from the other.
func (p *Planner) weighSquare(s spot) {
	w := p.Stride
	var t onlookers
	if t.add(p.Frontier, s-w-1, s-w+2, s+2*w-1, s+2*w+2) {
		p.creditFifty(&t, []spot{s, s + w + 1}, []spot{s + 1, s + w})
	}
}

// holdsOneAtMost reports whether s touches a clue that needs only one mine.
func (p *Planner) holdsOneAtMost(s spot) bool {
	for _, step := range &p.Offsets {
		if c := p.Cells[s+step]; c.State == solver.Open && c.Need == 1 {
			return true
		}
	}
	return false
}

// onlookers lists the unknown cells that must be mines for a 50/50 to arise.
type onlookers struct {
	cells [8]spot
	size  int
}

// add adds the onlookers, and reports whether they could all be mines.
func (t *onlookers) add(f *solver.Frontier, cells ...spot) bool {
	for _, s := range cells {
		switch f.Cells[s].State {
		case solver.Open, solver.Safe:
			return false
		case solver.Unknown:
			t.cells[t.size] = s
			t.size++
		case solver.Mine, solver.Outside:
		}
	}
	return true
}

// leastFiftyChance is the rough chance below which a 50/50 is not worth weighing.
const leastFiftyChance = 0.004

// creditFifty credits a 50/50 in which either one or other holds the mines.
func (p *Planner) creditFifty(t *onlookers, one, other []spot) {
	mines := append(t.cells[:t.size], one...)
	rough := 1.0
	for _, s := range mines {
		rough *= p.Risk(s)
	}
	if rough < leastFiftyChance {
		return
	}
	chance := p.ChanceOf(mines, other)
	if chance == 0 {
		return
	}
	f := &p.fifties
	f.total += chance
	for _, s := range mines[:t.size] {
		f.chances[s].beside += float32(chance)
		f.tie(s, chance, 1-p.Risk(s))
	}
	for _, cells := range [...][]spot{one, other} {
		for _, s := range cells {
			f.chances[s].inside += float32(chance)
			f.tie(s, chance, 0.5-p.Risk(s))
		}
	}
	if chance < leastFiftyChance {
		return
	}
	var buf [8]*solver.Part
	done := buf[:0]
	for _, s := range mines {
		if part := p.PartOf[s]; part != nil && !slices.Contains(done, part) {
			done = append(done, part)
			p.ShiftsGiven(part, mines, other, func(s spot, shift float64) { f.tie(s, chance, shift) })
		}
	}
}

// tie credits a cell whose risk would change by shift if a 50/50 of some chance arose.
func (f *fifties) tie(s spot, chance, shift float64) {
	f.chances[s].tied += float32(chance * shift)
}
