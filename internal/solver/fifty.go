package solver

import "slices"

// longestChain bounds the search for a 50/50; a longer one goes unremarked.
const longestChain = 64

// findTrueFifty returns a cell from each side of a true 50/50, or zeros.
func (p *Player) findTrueFifty() (one, other spot) {
	for _, part := range p.parts {
		for i := range part.boxes {
			if b := &part.boxes[i]; isEven(b.risk) && p.isTrueFifty(part.cellsOf(b)[0]) {
				return p.chain[0], -p.chain[1]
			}
		}
	}
	return 0, 0
}

// isFiftyFifty reports whether s is an even chance that no later clue can
// settle, in a position with no safe cell.
func (p *Player) isFiftyFifty(s spot) bool {
	return p.isTrueFifty(s) || p.exact && p.layoutCount() < 2.5
}

// isTrueFifty reports whether s is in a chain of cells, mined alternately, that
// looks the same either way round to the mine count and to every other cell.
func (p *Player) isTrueFifty(s spot) bool {
	// The cells that are opposite to s are kept negated.
	p.chain = append(p.chain[:0], s)
	balance := spot(0)
	for i := 0; i < len(p.chain); i++ {
		if i == longestChain {
			return false
		}
		link := p.chain[i]
		at := max(link, -link)
		balance += link / at
		for _, step := range &p.steps {
			if c := p.cells[at+step]; c.state == open && c.room() == 2 {
				partner := p.toward(at+step, c.around) + p.toward(at+step, c.around&(c.around-1)) - at
				if next := -link / at * partner; !slices.Contains(p.chain, next) {
					p.chain = append(p.chain, next)
				}
			}
		}
	}
	return balance == 0 && !slices.ContainsFunc(p.chain, func(link spot) bool {
		return slices.ContainsFunc(p.steps[:], func(step spot) bool { return p.seesChain(max(link, -link) + step) })
	})
}

// seesChain reports whether a number under s could tell which way round the chain is.
func (p *Player) seesChain(s spot) bool {
	if state := p.cells[s].state; state == mine || state == outside || p.side(s) != 0 {
		return false
	}
	difference := 0
	for _, step := range &p.steps {
		difference += p.side(s + step)
	}
	return difference != 0
}

// side is 1 or -1 for the two halves of the chain, and 0 for any other cell.
func (p *Player) side(s spot) int {
	switch {
	case slices.Contains(p.chain, s):
		return 1
	case slices.Contains(p.chain, -s):
		return -1
	}
	return 0
}
