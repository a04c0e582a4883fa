package solver

import "math/bits"

// applySingles settles all that follows from one number at a time.
func (g *grid) applySingles() {
	for len(g.singles) > 0 {
		s := pop(&g.singles)
		c := &g.cells[s]
		switch room := c.room(); {
		case c.need == 0:
			for c.around != 0 {
				g.settle(g.toward(s, c.around), safe)
			}
		case c.need == room:
			for c.around != 0 {
				g.settle(g.toward(s, c.around), mine)
			}
		case c.need < 0 || c.need > room:
			g.fail(s)
		default:
			if c.marks&awaitsPair == 0 {
				g.pairs = append(g.pairs, s)
			}
			c.marks = c.marks&^windowed | awaitsPair
		}
		c.marks &^= awaitsSingle
	}
}

// A patch is a set of cells within three steps of a centre: bit 8*row+col,
// with the centre at row 3, column 3.
type patch uint64

const middle patch = 1 << (8*3 + 3)

// patchAround places the neighbours of the lowest cell of at, which is within
// two steps of the centre.
func patchAround(around uint8, at patch) patch {
	a := patch(around)
	ring := a&7 | a&8<<5 | a&16<<6 | a>>5<<16
	return ring << ((bits.TrailingZeros64(uint64(at)) - 9) & 63)
}

// ring is the unknown neighbours of c, with c at the centre.
func (c cell) ring() patch { return patchAround(c.around, middle) }

// cluesNear is the clues within two steps of s.
func (g *grid) cluesNear(s spot) (near patch) {
	// Arithmetic is used in place of isClue, whose branches are unpredictable.
	bit := func(c cell) patch { return patch(c.state/open) & ((patch(c.around) + 0xff) >> 8) }
	for corner := s + 2*g.stride - 2; corner >= s-2*g.stride-2; corner -= g.stride {
		row := g.cells[corner : corner+5 : corner+5]
		near = near<<8 | bit(row[0]) | bit(row[1])<<1 | bit(row[2])<<2 | bit(row[3])<<3 | bit(row[4])<<4
	}
	return near << 9
}

func (p patch) size() int8 { return int8(bits.OnesCount64(uint64(p))) }

// first is the lowest cell of a patch around centre.
func (g *grid) first(centre spot, p patch) spot {
	bit := spot(bits.TrailingZeros64(uint64(p)))
	return centre + (bit>>3-3)*g.stride + bit&7 - 3
}

// overlap is a proof from two clues. The heavy one needs so many more mines
// than the light one that its own cells are all mines, and the light one's own
// cells are all safe.
type overlap struct {
	heavy, light         spot
	mines, shared, safes patch
}

// overlaps yields each proof from the clue at s and one other, in patches
// around s, until yield returns false.
func (g *grid) overlaps(s spot, yield func(overlap) bool) {
	a := g.cells[s]
	own := a.ring()
	for near := g.cluesNear(s); near != 0; near &= near - 1 {
		t := g.first(s, near)
		b := g.cells[t]
		other := patchAround(b.around, near)
		shared := own & other
		if shared == 0 || own == other {
			continue
		}
		var found overlap
		switch onlyA, onlyB := own^shared, other^shared; a.need - b.need {
		case onlyA.size():
			found = overlap{s, t, onlyA, shared, onlyB}
		case -onlyB.size():
			found = overlap{t, s, onlyB, shared, onlyA}
		default:
			continue
		}
		if !yield(found) {
			return
		}
	}
}

// applyPair settles what the first proof from two numbers gives, and reports
// whether there was one. No clue may be waiting for applySingles.
func (g *grid) applyPair() bool {
	for len(g.pairs) > 0 {
		s := g.pairs[len(g.pairs)-1]
		c := &g.cells[s]
		if c.around != 0 {
			var found overlap
			g.overlaps(s, func(o overlap) bool { found = o; return false })
			if found.shared != 0 {
				g.settlePatch(s, found.mines, mine)
				g.settlePatch(s, found.safes, safe)
				return true
			}
			if c.marks&awaitsRecount == 0 {
				c.marks |= awaitsRecount
				g.recounts = append(g.recounts, s)
			}
		}
		c.marks &^= awaitsPair
		pop(&g.pairs)
	}
	return false
}

func (g *grid) settlePatch(centre spot, p patch, to state) {
	for ; p != 0; p &= p - 1 {
		g.settle(g.first(centre, p), to)
	}
}

// connected lists in buf up to limit clues that are joined to s by unknown
// cells, nearest first. The cell s is a clue or is unknown.
func (g *grid) connected(s spot, limit int, buf []spot) []spot {
	clues, cells := buf[:0], g.cells
	addAround := func(covered spot) {
		for _, step := range &g.steps {
			if n := &cells[covered+step]; n.state == open && n.marks&visited == 0 {
				n.marks |= visited
				clues = append(clues, covered+step)
			}
		}
	}
	if cells[s].state == open {
		cells[s].marks |= visited
		clues = append(clues, s)
	} else {
		addAround(s)
	}
	for i := 0; i < len(clues) && len(clues) < limit; i++ {
		for around := cells[clues[i]].around; around != 0; around &= around - 1 {
			addAround(g.toward(clues[i], around))
		}
	}
	for _, clue := range clues {
		cells[clue].marks &^= visited
	}
	return clues[:min(len(clues), limit)]
}
