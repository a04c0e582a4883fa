package solver

import "math/bits"

// applySingles settles all that follows from one number at a time.
func (g *grid) applySingles() {
	for len(g.singles) > 0 {
		s := pop(&g.singles)
		c := &g.Cells[s]
		switch room := c.Room(); {
		case c.Need == 0:
			for c.Around != 0 {
				g.settle(g.Toward(s, c.Around), Safe)
			}
		case c.Need == room:
			for c.Around != 0 {
				g.settle(g.Toward(s, c.Around), Mine)
			}
		case c.Need < 0 || c.Need > room:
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

// A Patch is a set of cells within three steps of a centre: bit 8*row+col,
// with the centre at row 3, column 3.
type Patch uint64

const middle Patch = 1 << (8*3 + 3)

// patchAround places the neighbours of the lowest cell of at, which is within
// two steps of the centre.
func patchAround(around uint8, at Patch) Patch {
	a := Patch(around)
	ring := a&7 | a&8<<5 | a&16<<6 | a>>5<<16
	return ring << ((bits.TrailingZeros64(uint64(at)) - 9) & 63)
}

// ring is the unknown neighbours of c, with c at the centre.
func (c Cell) ring() Patch { return patchAround(c.Around, middle) }

// cluesNear is the clues within two steps of s.
func (g *grid) cluesNear(s Spot) (near Patch) {
	// Arithmetic is used in place of isClue, whose branches are unpredictable.
	bit := func(c Cell) Patch { return Patch(c.State/Open) & ((Patch(c.Around) + 0xff) >> 8) }
	for corner := s + 2*g.Stride - 2; corner >= s-2*g.Stride-2; corner -= g.Stride {
		row := g.Cells[corner : corner+5 : corner+5]
		near = near<<8 | bit(row[0]) | bit(row[1])<<1 | bit(row[2])<<2 | bit(row[3])<<3 | bit(row[4])<<4
	}
	return near << 9
}

// Size is the number of cells in p.
func (p Patch) Size() int8 { return int8(bits.OnesCount64(uint64(p))) }

// First is the lowest cell of a patch around centre.
func (g *grid) First(centre Spot, p Patch) Spot {
	bit := Spot(bits.TrailingZeros64(uint64(p)))
	return centre + (bit>>3-3)*g.Stride + bit&7 - 3
}

// OwnNeighbours is the unknown neighbours of s that add an unknown amount to its
// number: all but those that make up the whole of a clue. It also counts the
// clues that share a neighbour, and appends to partial those that reach further.
func (g *grid) OwnNeighbours(s Spot, partial []Patch) (own Patch, sharing int, _ []Patch) {
	ring := g.Cells[s].ring()
	own = ring
	for near := g.cluesNear(s) &^ middle; near != 0; near &= near - 1 {
		switch cells := patchAround(g.Cells[g.First(s, near)].Around, near) &^ middle; {
		case cells&ring == 0:
			continue
		case cells&^own == 0:
			own &^= cells
		default:
			partial = append(partial, cells)
		}
		sharing++
	}
	return own, sharing, partial
}

// provedByPair returns, in patches around s, what the clue at s and one other
// prove: one of them needs so many more mines than the other that its own cells
// are all mines, and the other's own cells are all safe.
func (g *grid) provedByPair(s Spot) (mines, safes Patch) {
	a := g.Cells[s]
	own := a.ring()
	for near := g.cluesNear(s); near != 0; near &= near - 1 {
		b := g.Cells[g.First(s, near)]
		other := patchAround(b.Around, near)
		if own&other == 0 || own == other {
			continue
		}
		switch onlyA, onlyB := own&^other, other&^own; a.Need - b.Need {
		case onlyA.Size():
			return onlyA, onlyB
		case -onlyB.Size():
			return onlyB, onlyA
		}
	}
	return 0, 0
}

// applyPair settles what the first proof from two numbers gives, and reports
// whether there was one. No clue may be waiting for applySingles.
func (g *grid) applyPair() bool {
	for len(g.pairs) > 0 {
		s := g.pairs[len(g.pairs)-1]
		c := &g.Cells[s]
		if c.Around != 0 {
			if mines, safes := g.provedByPair(s); mines|safes != 0 {
				g.settlePatch(s, mines, Mine)
				g.settlePatch(s, safes, Safe)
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

func (g *grid) settlePatch(centre Spot, p Patch, to State) {
	for ; p != 0; p &= p - 1 {
		g.settle(g.First(centre, p), to)
	}
}

// connected lists in buf up to limit clues that are joined to the one at s by
// unknown cells, nearest first.
func (g *grid) connected(s Spot, limit int, buf []Spot) []Spot {
	clues, cells := append(buf[:0], s), g.Cells
	cells[s].marks |= visited
	for i := 0; i < len(clues) && len(clues) < limit; i++ {
		for around := cells[clues[i]].Around; around != 0; around &= around - 1 {
			covered := g.Toward(clues[i], around)
			for _, step := range &g.Offsets {
				if n := &cells[covered+step]; n.State == Open && n.marks&visited == 0 {
					n.marks |= visited
					clues = append(clues, covered+step)
				}
			}
		}
	}
	for _, clue := range clues {
		cells[clue].marks &^= visited
	}
	return clues[:min(len(clues), limit)]
}
