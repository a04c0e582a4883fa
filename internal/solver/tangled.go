package solver

// tangle gives up counting p. It lists the cells, and bounds their mines by
// clues that share no cell.
func (f *Frontier) tangle(p *Part) {
	p.tangled, p.Cells, p.Boxes, p.Low, p.High = true, p.Cells[:0], p.Boxes[:0], 0, 0
	for _, apart := range [...]bool{true, false} {
		for _, s := range p.clues {
			first, whole := len(p.Cells), true
			for around := f.Cells[s].Around; around != 0; around &= around - 1 {
				if n := f.Toward(s, around); f.Cells[n].marks&visited == 0 {
					p.Cells = append(p.Cells, n)
				} else {
					whole = false
				}
			}
			need := int(f.Cells[s].Need)
			if apart && !whole {
				p.Cells = p.Cells[:first]
				continue
			}
			if apart {
				p.Low += need
			}
			p.High += min(need, len(p.Cells)-first)
			for _, n := range p.Cells[first:] {
				f.Cells[n].marks |= visited
			}
		}
	}
	for _, s := range p.Cells {
		f.Cells[s].marks &^= visited
	}
	f.Budget -= len(p.Cells)
}

// proveInWindows looks at a tangled part a few clues at a time. What follows
// from some of the clues follows from all of them, so these are true proofs.
func (f *Frontier) proveInWindows(p *Part) {
	for _, s := range p.clues {
		c := &f.Cells[s]
		if f.Budget <= 0 || f.broken {
			return
		}
		if c.marks&windowed != 0 || !c.isClue() {
			continue
		}
		c.marks |= windowed
		f.window.clues = f.connected(s, windowClues, f.window.clues)
		result := f.builder.build(&f.window, 0, nearestDone, maxWindowEdges)
		f.Budget -= len(f.builder.edges) + stepsPerClue*windowClues
		if result == noLayout {
			f.fail(f.builder.culprit)
		} else if result == built && f.settleProved(&f.window) {
			f.applySingles()
		}
	}
}
