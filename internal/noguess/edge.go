package noguess

import "math/bits"

// An edge is the rim of the open area, as a graph of numbers and the undecided
// cells that they touch.
type edge struct {
	cells   []edgeCell
	numbers []number
	ids     []int32 // by spot, while it is in use: 1 more than the index in cells; else 0
}

// An edgeCell is an undecided cell next to a number.
type edgeCell struct {
	spot    spot
	kind    kind
	fixed   bool // changed or kept
	doubted bool // some rival differs here
	touches uint8
	numbers [8]int32
}

type kind uint8

const (
	safeKind kind = iota
	mineKind
)

// gain is how many mines are added by changing a cell of this kind.
func (k kind) gain() int8 { return 1 - 2*int8(k) }

// A number is an open cell with undecided neighbours.
type number struct {
	excess  int8    // the rival's mines around it, less the real ones
	free    [2]int8 // by kind: neighbours that are not fixed
	touches uint8
	cells   [8]int32
}

// load reads the edge of the open area, and counts by kind the undecided cells
// that are off it.
func (e *edge) load(f *field) (inner [2]int) {
	if len(e.ids) < len(f.bands)*64 {
		e.ids = make([]int32, len(f.bands)*64)
	}
	e.cells, e.numbers = e.cells[:0], e.numbers[:0]
	for u := 1; u+1 < len(f.bands); u++ {
		r := (*[3]band)(f.bands[u-1:])
		offEdge := ownBits &^ spread(r[0].open|r[1].open|r[2].open)
		inner[safeKind] += bits.OnesCount64(r[1].safe & offEdge)
		inner[mineKind] += bits.OnesCount64(r[1].mine & offEdge)
		for live := r[1].open & ownBits & spread(r[0].mine|r[1].mine|r[2].mine); live != 0; live &= live - 1 {
			e.numbers = append(e.numbers, number{})
			around := spread(live & -live)
			for i := range r {
				for cells := around & (r[i].mine | r[i].safe); cells != 0; cells &= cells - 1 {
					bit := bits.TrailingZeros64(cells)
					e.link(f.owned(u-1+i, bit), kind(r[i].mine>>bit&1))
				}
			}
		}
	}
	for i := range e.cells {
		e.ids[e.cells[i].spot] = 0
	}
	return inner
}

// link makes s a neighbour of the newest number.
func (e *edge) link(s spot, k kind) {
	if e.ids[s] == 0 {
		e.cells = append(e.cells, edgeCell{spot: s, kind: k})
		e.ids[s] = int32(len(e.cells))
	}
	cell, newest := e.ids[s]-1, len(e.numbers)-1
	c, n := &e.cells[cell], &e.numbers[newest]
	c.numbers[c.touches] = int32(newest)
	c.touches++
	n.cells[n.touches] = cell
	n.touches++
	n.free[k]++
}

// openInnerCells opens the undecided cells that touch no number.
func (e *edge) openInnerCells(f *field) {
	for i := range e.cells {
		e.ids[e.cells[i].spot] = 1
	}
	for u := range f.bands {
		for cells := f.bands[u].safe & ownBits; cells != 0; cells &= cells - 1 {
			if s := spotAt(u, bits.TrailingZeros64(cells)); e.ids[s] == 0 {
				f.decide(u, s.mask())
			}
		}
	}
	for i := range e.cells {
		e.ids[e.cells[i].spot] = 0
	}
}
