package solver

// tangle gives up counting p. It lists the cells, and bounds their mines by
// clues that share no cell.
func (f *frontier) tangle(p *part) {
	p.tangled, p.cells, p.boxes, p.low, p.high = true, p.cells[:0], p.boxes[:0], 0, 0
	for _, apart := range [...]bool{true, false} {
		for _, s := range p.clues {
			first, whole := len(p.cells), true
			for around := f.cells[s].around; around != 0; around &= around - 1 {
				if n := f.toward(s, around); f.cells[n].marks&visited == 0 {
					p.cells = append(p.cells, n)
				} else {
					whole = false
				}
			}
			need := int(f.cells[s].need)
			if apart && !whole {
				p.cells = p.cells[:first]
				continue
			}
			if apart {
				p.low += need
			}
			p.high += min(need, len(p.cells)-first)
			for _, n := range p.cells[first:] {
				f.cells[n].marks |= visited
			}
		}
	}
	for _, s := range p.cells {
		f.cells[s].marks &^= visited
	}
	f.budget -= len(p.cells)
}

// proveInWindows looks at a tangled part a few clues at a time. What follows
// from some of the clues follows from all of them, so these are true proofs.
func (f *frontier) proveInWindows(p *part) {
	for _, s := range p.clues {
		c := &f.cells[s]
		if f.budget <= 0 || f.broken {
			return
		}
		if c.marks&windowed != 0 || !c.isClue() {
			continue
		}
		c.marks |= windowed
		if f.buildWindow(s) == built && f.settleProved(&f.window) {
			f.applySingles()
		}
	}
}

// buildWindow builds the graph of the clues nearest to s, of which there must be one.
func (f *frontier) buildWindow(s spot) verdict {
	f.window.clues = f.connected(s, windowClues, f.window.clues)
	result := f.builder.build(&f.window, 0, nearestDone, maxWindowEdges)
	f.budget -= len(f.builder.edges) + stepsPerClue*windowClues
	if result == noLayout {
		f.fail(f.builder.culprit)
	}
	return result
}
