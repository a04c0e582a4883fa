package noguess

import "math/bits"

// The rules read the layout, which spares them all counting, but each fires
// exactly when a player's version does:
//
//   - A number's undecided neighbours are all of one kind just when it lacks no
//     mines, or as many as it has such neighbours.
//   - Of two numbers, the cells that only the first touches are all mines, and
//     those that only the second touches all safe, just when the first lacks
//     more mines than the second by as many as it has cells to itself.

// deduce applies the rules for one and two numbers until neither finds more.
func (f *field) deduce() {
	for {
		switch {
		case !f.singles.empty():
			f.applySingles(f.singles.pop())
		case !f.pairs.empty():
			f.applyPairs(f.pairs.pop())
		default:
			return
		}
	}
}

// spread adds the cells to the left and right.
func spread(cells uint64) uint64 { return cells | cells<<1 | cells>>1 }

// applySingles tries every waiting number of band u at once.
func (f *field) applySingles(u int) {
	r := (*[3]band)(f.bands[u-1:])
	numbers := r[1].forSingles
	r[1].forSingles = 0
	nearMine := spread(r[0].mine | r[1].mine | r[2].mine)
	nearSafe := spread(r[0].safe | r[1].safe | r[2].safe)
	if mixed := numbers & nearMine & nearSafe; mixed != 0 {
		if r[1].forPairs == 0 {
			f.pairs.push(u)
		}
		r[1].forPairs |= mixed
	}
	if around := spread(numbers & (nearMine ^ nearSafe)); around != 0 {
		for i := range r {
			if cells := around & (r[i].mine | r[i].safe); cells != 0 {
				f.decide(u-1+i, cells)
			}
		}
	}
}

// A window is the 7x7 cells around a number, a row a byte.
const (
	windowCentre = 3*8 + 3
	windowAround = 0x070507 << (windowCentre - 9)
)

// applyPairs compares each waiting number of band u with those that share a
// cell with it. It stops at the first that decides something, as the cheaper
// rule may then do the rest.
func (f *field) applyPairs(u int) {
	r := (*[7]band)(f.bands[u-3:])
	numbers := r[3].forPairs & spread(r[2].mine|r[3].mine|r[4].mine)
	r[3].forPairs = 0
	for ; numbers != 0; numbers &= numbers - 1 {
		bit := bits.TrailingZeros64(numbers)
		left := uint(bit-3) & 63
		var mine, safe, open uint64
		for i := len(r) - 1; i >= 0; i-- {
			mine = mine<<8 | r[i].mine>>left&0xff
			safe = safe<<8 | r[i].safe>>left&0xff
			open = open<<8 | r[i].open>>left&0xff
		}
		found := decidedByPairs(mine, safe, open)
		if found == 0 {
			f.stuck = append(f.stuck, spotAt(u, bit))
			continue
		}
		for row := u - 3; found != 0; row, found = row+1, found>>8 {
			if cells := found & 0xff << left; cells != 0 {
				f.decide(row, cells)
			}
		}
		r[3].forPairs = numbers
		f.pairs.push(u)
		return
	}
}

// decidedByPairs returns the cells of a window that its centre and one other
// number decide.
func decidedByPairs(mine, safe, open uint64) (found uint64) {
	undecided := mine | safe
	ours := undecided & windowAround
	near := spread(ours)
	for others := (near | near<<8 | near>>8) & open; others != 0; others &= others - 1 {
		theirs := undecided & bits.RotateLeft64(windowAround, bits.TrailingZeros64(others)-windowCentre)
		onlyOurs, onlyTheirs := ours&^theirs, theirs&^ours
		if onlyOurs&safe|onlyTheirs&mine == 0 || onlyOurs&mine|onlyTheirs&safe == 0 {
			found |= onlyOurs | onlyTheirs
		}
	}
	return found
}

// decide flags the mines among these cells of band u, and opens the others.
func (f *field) decide(u int, cells uint64) {
	f.settle(u, cells)
	if !f.wide {
		return
	}
	for _, half := range [...]uint64{cells >> 32 << 32, cells << 32 >> 32} {
		if beside, same := f.repeatedIn(u, half); same != 0 {
			f.settle(beside, same)
		}
	}
}

func (f *field) settle(u int, cells uint64) {
	b := &f.bands[u]
	b.open |= b.safe & cells
	b.mine &^= cells
	b.safe &^= cells
	f.queueAround(u, cells)
}

// queueAround queues the numbers on and around these cells of band u.
func (f *field) queueAround(u int, cells uint64) {
	r := (*[3]band)(f.bands[u-1:])
	around := spread(cells) & ownBits
	for i := range r {
		if numbers := around & r[i].open; numbers != 0 {
			if r[i].forSingles == 0 {
				f.singles.push(u - 1 + i)
			}
			r[i].forSingles |= numbers
		}
	}
}

// neighbours appends to spots the mines, or the safe cells, that are
// undecided around s.
func (f *field) neighbours(spots []spot, s spot, mines bool) []spot {
	around := spread(s.mask())
	for u := s.band() - 1; u <= s.band()+1; u++ {
		cells := f.bands[u].safe
		if mines {
			cells = f.bands[u].mine
		}
		for cells &= around; cells != 0; cells &= cells - 1 {
			spots = append(spots, f.owned(u, bits.TrailingZeros64(cells)))
		}
	}
	return spots
}

// hasFiftyFifty reports whether the layout holds one of the two commonest shapes
// that no clue can ever settle: a mine beside a safe cell, or two of each
// crosswise, where every cell that could tell them apart is a mine or off the
// board. Most layouts that hold none still need a guess.
func (f *field) hasFiftyFifty() bool {
	var found uint64
	for u := 1; u+2 < len(f.bands); u++ {
		r := (*[4]band)(f.bands[u-1:])
		// A blind cell can never show a number.
		above, here, below, beyond := r[0].blind(), r[1].blind(), r[2].blind(), r[3].blind()
		across := (r[1].laid ^ r[1].laid>>1) & r[1].cells & (r[1].cells >> 1)
		down := (r[1].laid ^ r[2].laid) & r[1].cells & r[2].cells
		sides, ends := above&here&below, above&beyond
		found |= across & (sides << 1) & (sides >> 2)
		found |= down & ends & (ends << 1) & (ends >> 1)
		found |= across & down & (down >> 1) & (ends << 1) & (ends >> 2)
	}
	return found&ownBits != 0
}

func (b *band) blind() uint64 { return b.laid | ^b.cells }
