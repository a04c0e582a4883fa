package noguess

// searchSteps bounds the search for one cell. A cell that uses them up counts
// as undecided.
const searchSteps = 20_000

// A prover finds the safe cells that take more than two numbers, or the mine
// count, to deduce. A cell is provably safe just when no rival layout, one that
// shows the same numbers and has as many mines, has a mine on it. The prover
// looks for a rival by changing the real layout at that cell, then mending each
// number that this upsets, so it seldom strays far and never counts layouts.
type prover struct {
	edge

	changed     []int32 // the cells where the rival differs
	kept        []int32 // the cells where it may no longer differ
	gain        int     // the mines that it has added to the edge
	least, most int     // the gain that the cells off the edge can make up for

	steps, lastStep int
}

// advance opens something that is provably safe, if it can, and reports the
// steps it took. The rules must have stalled.
func (p *prover) advance(f *field) (opened bool, steps int) {
	inner := p.load(f)
	p.least, p.most, p.steps = -inner[safeKind], inner[mineKind], 0
	for i := range p.cells {
		if c := &p.cells[i]; c.kind == safeKind && !c.doubted {
			p.change(int32(i))
			rival := p.findRival()
			p.restore(int32(i))
			if !rival {
				f.decide(c.spot.band(), c.spot.mask())
				return true, p.steps
			}
		}
	}
	if inner[safeKind] == 0 || inner[mineKind] > 0 {
		return false, p.steps
	}

	// Every cell off the edge is safe. That is proved unless the edge can do with fewer mines.
	p.most = -1
	if p.findRival() {
		return false, p.steps
	}
	p.openInnerCells(f)
	return true, p.steps
}

// findRival reports whether more changes can make a rival of those made so far.
// It also says yes when its steps run out, so a no is always a proof.
func (p *prover) findRival() bool {
	p.lastStep = p.steps + searchSteps
	return p.mend()
}

func (p *prover) mend() bool {
	p.steps++
	if p.steps > p.lastStep {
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
				found = p.try(cell)
				if found || slack == 0 {
					break
				}
				slack--
			}
		}
	case p.gain < p.least || p.gain > p.most:
		wanted = safeKind
		if p.gain > p.most {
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
			if spare < 0 {
				return n, k, spare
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
