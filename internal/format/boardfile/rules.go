package boardfile

// knowledge is what a reading takes a cell for. The values 0 to 8 are numbers.
type knowledge uint8

const (
	unknown knowledge = iota + 9
	knownMine
	knownSafe
)

// reading gives each symbol of a grid a meaning.
type reading [mostSymbols]knowledge

// numbersAlone is the reading that takes the numbers as written, and the other
// symbols for covered cells.
func numbersAlone() (r reading) {
	for s := range r {
		r[s] = min(knowledge(s), unknown)
	}
	return r
}

func (r reading) with(s symbol, k knowledge) reading {
	r[s] = k
	return r
}

// contradiction returns a cell whose number cannot be met under a reading, or
// -1. It follows what one number at a time forces, so it costs linear time, and
// may miss a contradiction but never invents one.
func (g *grid) contradiction(r reading) int {
	cells := make([]knowledge, len(g.cells))
	for i, s := range g.cells {
		cells[i] = r[s]
	}
	var settled []int // cells whose neighbours are to be looked at again
	var buf, around [8]int
	holds := func(i int) bool {
		if cells[i] >= unknown {
			return true
		}
		needs, free := int(cells[i]), 0
		neighbours := g.Neighbours(i, &buf)
		for _, n := range neighbours {
			switch cells[n] {
			case knownMine:
				needs--
			case unknown:
				free++
			}
		}
		if free > 0 && (needs == 0 || needs == free) {
			for _, n := range neighbours {
				if cells[n] == unknown {
					if cells[n], settled = knownSafe, append(settled, n); needs > 0 {
						cells[n] = knownMine
					}
				}
			}
		}
		return needs >= 0 && needs <= free
	}
	for i := range cells {
		if !holds(i) {
			return i
		}
		for len(settled) > 0 {
			last := settled[len(settled)-1]
			settled = settled[:len(settled)-1]
			for _, n := range g.Neighbours(last, &around) {
				if !holds(n) {
					return n
				}
			}
		}
	}
	return -1
}

func (g *grid) allows(r reading) bool { return g.contradiction(r) < 0 }

// contact says how the cells of each symbol lie among the others.
type contact struct {
	touches  [mostSymbols][mostSymbols]bool
	spreads  [mostSymbols]bool // some cell has three neighbours like itself
	secluded [mostSymbols]bool // some cell touches no number
}

func (g *grid) contacts() (c contact) {
	var buf [8]int
	for i, s := range g.cells {
		if s < firstOther {
			continue
		}
		alike, numbers := 0, 0
		for _, n := range g.Neighbours(i, &buf) {
			other := g.cells[n]
			c.touches[s][other] = true
			if other == s {
				alike++
			} else if other < firstOther {
				numbers++
			}
		}
		c.spreads[s], c.secluded[s] = c.spreads[s] || alike >= 3, c.secluded[s] || numbers == 0
	}
	return c
}
