package solver

import "slices"

// findLikelyFifties looks for the 50/50s that may lie ahead: two cells side by side with
// one mine, or a square with two, whose every onlooker turns out to be a mine.
//
// Those layouts are worth only half, so it costs less to be wrong about them:
// p.fiftyChance gets their chance for each cell that is in one or looks on. If a cell
// can be a mine only in a 50/50, opening it now costs nothing, and it is returned.
func (p *Player) findLikelyFifties() (forced spot) {
	for _, s := range p.nearFifty {
		p.fiftyChance[s] = 0
	}
	p.nearFifty = p.nearFifty[:0]
	p.fiftyChance = resized(p.fiftyChance, len(p.cells))
	w := p.stride
	for i := range p.unknown.All() {
		s := spot(i)
		around := p.cells[s].around
		if around == 0xff && p.partOf[s] == nil {
			continue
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
func (p *Player) weighPair(s, along, across spot) bool {
	before, after := s-along, s+2*along
	var t onlookers
	if !t.add(&p.grid, before, after, before-across, before+across, after-across, after+across) {
		return false
	}
	p.creditFifty(&t, []spot{s}, []spot{s + along})
	return t.size == 0 && p.holdsOneAtMost(s)
}

// weighSquare weighs the 50/50 whose top left cell is s. Only the cells off its
// corners can tell one diagonal from the other.
func (p *Player) weighSquare(s spot) {
	w := p.stride
	var t onlookers
	if t.add(&p.grid, s-w-1, s-w+2, s+2*w-1, s+2*w+2) {
		p.creditFifty(&t, []spot{s, s + w + 1}, []spot{s + 1, s + w})
	}
}

// holdsOneAtMost reports whether s touches a clue that needs only one mine.
func (g *grid) holdsOneAtMost(s spot) bool {
	for _, step := range &g.steps {
		if c := g.cells[s+step]; c.state == open && c.need == 1 {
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
func (t *onlookers) add(g *grid, cells ...spot) bool {
	for _, s := range cells {
		switch g.cells[s].state {
		case open, safe:
			return false
		case unknown:
			t.cells[t.size] = s
			t.size++
		case mine, outside:
		}
	}
	return true
}

// leastFiftyChance is the rough chance below which a 50/50 is not worth weighing.
const leastFiftyChance = 0.004

// creditFifty credits a 50/50 in which either one or other holds the mines.
func (p *Player) creditFifty(t *onlookers, one, other []spot) {
	mines := append(t.cells[:t.size], one...)
	rough := 1.0
	for _, s := range mines {
		rough *= p.risk(s)
	}
	if rough < leastFiftyChance {
		return
	}
	chance := p.chanceOf(mines, other)
	if chance == 0 {
		return
	}
	for _, cells := range [...][]spot{mines, other} {
		for _, s := range cells {
			p.fiftyChance[s] += float32(chance)
			p.nearFifty = append(p.nearFifty, s)
		}
	}
}

// chanceOf is the chance that some cells are all mines and others all safe. It
// is exact within each part, and takes the parts to be independent.
func (f *frontier) chanceOf(mines, safes []spot) float64 {
	chance, floatingMines, floatingCells := 1.0, float64(f.free.risk*float64(f.free.size)), float64(f.free.size)
	var buf [10]*part
	done := buf[:0]
	for i, cells := range [...][]spot{mines, safes} {
		for _, s := range cells {
			switch p := f.partOf[s]; {
			case p == nil:
				risk := min(max(floatingMines/floatingCells, 0), 1)
				if floatingCells--; i == 0 {
					floatingMines--
					chance *= risk
				} else {
					chance *= 1 - risk
				}
			case !slices.Contains(done, p):
				done = append(done, p)
				chance *= f.chanceIn(p, mines, safes)
			}
		}
	}
	return chance
}

// chanceIn is chanceOf for the cells of one part.
func (f *frontier) chanceIn(p *part, mines, safes []spot) float64 {
	f.scratch = zeroed(f.scratch, len(p.forward))
	forward := f.scratch
	forward[0] = 1
	for i := range p.boxes {
		var mined, empty uint8
		for _, s := range p.cellsOf(&p.boxes[i]) {
			if slices.Contains(mines, s) {
				mined++
			} else if slices.Contains(safes, s) {
				empty++
			}
		}
		for _, e := range p.edgesOf(i) {
			if e.mines >= mined {
				e.ways = binomials[p.boxes[i].size-mined-empty][e.mines-mined]
				p.carry(forward, e)
			}
		}
	}
	var some, all float64
	for k, n := range forward[p.nodes[p.ends[0]].start:] {
		some += float64(n * p.weights[k])
		all += float64(p.counts[k] * p.weights[k])
	}
	return some / all
}
