package solver

import "slices"

// isFiftyFifty reports whether s is in an even chance that no later clue can
// settle: a chain of cells, mined alternately, that looks the same from every
// other cell whichever way round it is.
func (p *Player) isFiftyFifty(s spot) bool {
	if p.exact && p.layoutCount() < 2.5 {
		return true // two layouts, and no safe cell to tell them apart
	}
	// Sides are signs: the chain holds s and its like, and -t for each opposite t.
	chain := []spot{s}
	for i := 0; i < len(chain) && len(chain) <= longestChain; i++ {
		at, side := unsigned(chain[i])
		for _, step := range &p.steps {
			if c := p.cells[at+step]; c.state == open && c.room() == 2 {
				other := p.toward(at+step, c.around) + p.toward(at+step, c.around&(c.around-1)) - at
				if !slices.Contains(chain, -side*other) {
					chain = append(chain, -side*other)
				}
			}
		}
	}
	seen, total := map[spot]spot{}, spot(0)
	for _, link := range chain {
		at, side := unsigned(link)
		total += side
		for _, step := range &p.steps {
			seen[at+step] += side
		}
	}
	for at, difference := range seen {
		state := p.cells[at].state
		if difference != 0 && state != mine && state != outside && !slices.Contains(chain, at) && !slices.Contains(chain, -at) {
			return false
		}
	}
	return total == 0 && len(chain) <= longestChain
}

// longestChain bounds the search for a 50/50; a longer one goes unremarked.
const longestChain = 256

func unsigned(link spot) (at, side spot) {
	if link < 0 {
		return -link, -1
	}
	return link, 1
}
