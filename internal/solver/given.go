package solver

import "slices"

// ChanceOf is the chance that some cells are all mines and others all safe. It
// is exact within each part, and takes the parts to be independent.
func (f *Frontier) ChanceOf(mines, safes []Spot) float64 {
	chance, floatingMines, floatingCells := 1.0, float64(f.Free.Risk*float64(f.Free.Size)), float64(f.Free.Size)
	var buf [10]*Part
	done := buf[:0]
	for i, cells := range [...][]Spot{mines, safes} {
		for _, s := range cells {
			switch p := f.PartOf[s]; {
			case p == nil:
				risk := min(max(floatingMines/floatingCells, 0), 1)
				floatingCells--
				if i == 0 {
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

// chanceIn is ChanceOf for the cells of one part.
func (f *Frontier) chanceIn(p *Part, mines, safes []Spot) float64 {
	var some, all float64
	for k, n := range f.restrict(p, mines, safes).Counts {
		some += float64(n * p.weights[k])
		all += float64(p.Counts[k] * p.weights[k])
	}
	return some / all
}

// ShiftsGiven tells see how much the risk of each other cell of a part rises,
// given that some cells are mines and others safe.
func (f *Frontier) ShiftsGiven(whole *Part, mines, safes []Spot, see func(s Spot, shift float64)) {
	given := f.restrict(whole, mines, safes)
	f.scratch = given.spread(0, f.scratch)
	for i := range given.Boxes {
		b := &given.Boxes[i]
		cells := given.CellsOf(b)
		mined, empty := countAmong(cells, mines), countAmong(cells, safes)
		for _, s := range cells {
			if mined+empty == 0 || !slices.Contains(mines, s) && !slices.Contains(safes, s) {
				risk := (float64(b.Risk*float64(b.Size)) - float64(mined)) / float64(b.Size-mined-empty)
				see(s, risk-whole.Boxes[i].Risk)
			}
		}
	}
}

// restrict counts the layouts of p in which some cells are mines and others
// safe. The part that it returns lasts until the next call.
func (f *Frontier) restrict(p *Part, mines, safes []Spot) *Part {
	r := &f.restricted
	r.Cells, r.nodes, r.weights, r.ends, r.Low, r.High = p.Cells, p.nodes, p.weights, p.ends, p.Low, p.High
	r.Boxes, r.edges = append(r.Boxes[:0], p.Boxes...), append(r.edges[:0], p.edges...)
	r.forward = zeroed(r.forward, len(p.forward))
	r.forward[0] = 1
	for i := range r.Boxes {
		b := &r.Boxes[i]
		mined, empty := countAmong(r.CellsOf(b), mines), countAmong(r.CellsOf(b), safes)
		edges := r.edgesOf(i)
		for j := range edges {
			e := &edges[j]
			if e.mines >= mined {
				e.ways = binomials[b.Size-mined-empty][e.mines-mined]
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

func countAmong(cells, among []Spot) (count uint8) {
	for _, s := range cells {
		if slices.Contains(among, s) {
			count++
		}
	}
	return count
}
