package solver

import "slices"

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
	var some, all float64
	for k, n := range f.restrict(p, mines, safes).counts {
		some += float64(n * p.weights[k])
		all += float64(p.counts[k] * p.weights[k])
	}
	return some / all
}

// restrict counts the layouts of p in which some cells are mines and others
// safe. The part that it returns lasts until the next call.
func (f *frontier) restrict(p *part, mines, safes []spot) *part {
	r := &f.restricted
	r.cells, r.nodes, r.weights, r.ends, r.low, r.high = p.cells, p.nodes, p.weights, p.ends, p.low, p.high
	r.boxes, r.edges = append(r.boxes[:0], p.boxes...), append(r.edges[:0], p.edges...)
	r.forward = zeroed(r.forward, len(p.forward))
	r.forward[0] = 1
	for i := range r.boxes {
		b := &r.boxes[i]
		mined, empty := countAmong(r.cellsOf(b), mines), countAmong(r.cellsOf(b), safes)
		edges := r.edgesOf(i)
		for j := range edges {
			e := &edges[j]
			if e.mines >= mined {
				e.ways = binomials[b.size-mined-empty][e.mines-mined]
			}
			if e.mines < mined || e.ways == 0 {
				e.outcomes = 0
			} else {
				r.carry(r.forward, *e)
			}
		}
	}
	r.choose(0)
	return r
}

func countAmong(cells, among []spot) (count uint8) {
	for _, s := range cells {
		if slices.Contains(among, s) {
			count++
		}
	}
	return count
}
