package noguess

import "math/bits"

// searchSteps bounds the search for one cell. A cell that uses them up counts
// as undecided.
const searchSteps = 20_000

// A prover finds the safe cells that take more than two numbers, or the mine
// count, to deduce. A cell is provably safe just when no rival layout, one that
// shows the same numbers and has as many mines, has a mine on it. The prover
// looks for a rival by changing the real layout at that cell, then mending each
// number that this upsets, so it seldom strays far and never counts layouts.
type prover struct {
	ids     []int32 // by spot: 1 more than its index in cells, or 0
	cells   []edgeCell
	numbers []number

	changed      []int32 // the cells where the rival differs
	kept         []int32 // the cells where it may no longer differ
	gain         int     // the mines that it has added to the edge
	least, most  int     // the gain that the cells off the edge can make up for
	steps, spent int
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

// openSafeCells opens cells that are provably safe, and reports whether there
// were any. The rules must have stalled.
func (p *prover) openSafeCells(f *field) bool {
	inner := p.load(f)
	p.least, p.most = -inner[safeKind], inner[mineKind]
	opened := false
	for i := range p.cells {
		if c := &p.cells[i]; c.kind == safeKind && !c.doubted {
			p.steps = searchSteps
			p.change(int32(i))
			rival := p.mend()
			p.restore(int32(i))
			if !rival {
				f.decide(c.spot.band(), c.spot.mask())
				opened = true
			}
			p.spent += searchSteps - p.steps
		}
	}
	if opened || inner[safeKind] == 0 || inner[mineKind] > 0 {
		return opened
	}

	// Every cell off the edge is safe. That is proved unless the edge can do with fewer mines.
	p.steps, p.most = searchSteps, -1
	rival := p.mend()
	p.spent += searchSteps - p.steps
	if !rival {
		p.openInnerCells(f)
	}
	return !rival
}

// load reads the edge of the open area, and counts by kind the undecided cells
// that are off it.
func (p *prover) load(f *field) (inner [2]int) {
	if len(p.ids) < len(f.bands)*64 {
		p.ids = make([]int32, len(f.bands)*64)
	}
	p.cells, p.numbers = p.cells[:0], p.numbers[:0]
	for u := 1; u+1 < len(f.bands); u++ {
		r := (*[3]band)(f.bands[u-1:])
		offEdge := ownBits &^ spread(r[0].open|r[1].open|r[2].open)
		inner[safeKind] += bits.OnesCount64(r[1].safe & offEdge)
		inner[mineKind] += bits.OnesCount64(r[1].mine & offEdge)
		for live := r[1].open & ownBits & spread(r[0].mine|r[1].mine|r[2].mine); live != 0; live &= live - 1 {
			p.numbers = append(p.numbers, number{})
			around := spread(live & -live)
			for i := range r {
				for cells := around & (r[i].mine | r[i].safe); cells != 0; cells &= cells - 1 {
					bit := bits.TrailingZeros64(cells)
					p.link(f.owned(u-1+i, bit), kind(r[i].mine>>bit&1))
				}
			}
		}
	}
	for i := range p.cells {
		p.ids[p.cells[i].spot] = 0
	}
	return inner
}

// link makes s a neighbour of the newest number.
func (p *prover) link(s spot, k kind) {
	if p.ids[s] == 0 {
		p.cells = append(p.cells, edgeCell{spot: s, kind: k})
		p.ids[s] = int32(len(p.cells))
	}
	cell, newest := p.ids[s]-1, len(p.numbers)-1
	c, n := &p.cells[cell], &p.numbers[newest]
	c.numbers[c.touches] = int32(newest)
	c.touches++
	n.cells[n.touches] = cell
	n.touches++
	n.free[k]++
}

// openInnerCells opens the undecided cells that touch no number.
func (p *prover) openInnerCells(f *field) {
	for i := range p.cells {
		p.ids[p.cells[i].spot] = 1
	}
	for u := range f.bands {
		for cells := f.bands[u].safe & ownBits; cells != 0; cells &= cells - 1 {
			if s := spotAt(u, bits.TrailingZeros64(cells)); p.ids[s] == 0 {
				f.decide(u, s.mask())
			}
		}
	}
	for i := range p.cells {
		p.ids[p.cells[i].spot] = 0
	}
}

// mend reports whether more changes can make a rival of those made so far. It
// also says yes when the steps run out, so a no is always a proof.
func (p *prover) mend() bool {
	if p.steps--; p.steps < 0 {
		return true
	}
	upset, wanted, slack := p.tightest()
	if slack < 0 {
		return false
	}
	mark, found := len(p.kept), false
	switch {
	case upset != nil:
		for _, cell := range upset.cells[:upset.touches] {
			if c := &p.cells[cell]; c.kind == wanted && !c.fixed {
				if found = p.try(cell); found || slack == 0 {
					break
				}
				slack--
			}
		}
	case p.gain < p.least || p.gain > p.most:
		if wanted = safeKind; p.gain > p.most {
			wanted = mineKind
		}
		for cell := 0; cell < len(p.cells) && !found; cell++ {
			if c := &p.cells[cell]; c.kind == wanted && !c.fixed {
				found = p.try(int32(cell))
			}
		}
	default:
		for _, cell := range p.changed {
			p.cells[cell].doubted = true
		}
		return true
	}
	for _, cell := range p.kept[mark:] {
		p.release(cell, 0)
	}
	p.kept = p.kept[:mark]
	return found
}

// try looks for a rival that differs at this cell too, then keeps the cell as it is.
func (p *prover) try(cell int32) bool {
	p.change(cell)
	found := p.mend()
	p.restore(cell)
	p.fix(cell, 0)
	p.kept = append(p.kept, cell)
	return found
}

// tightest returns the upset number with the fewest ways to mend it, the kind
// of cell that has to change, and how many such cells it has to spare.
func (p *prover) tightest() (upset *number, wanted kind, slack int8) {
	slack = 8
	for _, cell := range p.changed {
		c := &p.cells[cell]
		for _, i := range c.numbers[:c.touches] {
			n := &p.numbers[i]
			if n.excess == 0 {
				continue
			}
			k, spare := mineKind, n.free[mineKind]-n.excess
			if n.excess < 0 {
				k, spare = safeKind, n.free[safeKind]+n.excess
			}
			if spare < slack {
				upset, wanted, slack = n, k, spare
			}
		}
	}
	return upset, wanted, slack
}

func (p *prover) change(cell int32) {
	p.fix(cell, p.cells[cell].kind.gain())
	p.changed = append(p.changed, cell)
}

func (p *prover) restore(cell int32) {
	p.release(cell, p.cells[cell].kind.gain())
	p.changed = p.changed[:len(p.changed)-1]
}

func (p *prover) fix(cell int32, gain int8) {
	c := &p.cells[cell]
	c.fixed = true
	p.gain += int(gain)
	for _, i := range c.numbers[:c.touches] {
		p.numbers[i].excess += gain
		p.numbers[i].free[c.kind]--
	}
}

func (p *prover) release(cell int32, gain int8) {
	c := &p.cells[cell]
	c.fixed = false
	p.gain -= int(gain)
	for _, i := range c.numbers[:c.touches] {
		p.numbers[i].excess -= gain
		p.numbers[i].free[c.kind]++
	}
}
