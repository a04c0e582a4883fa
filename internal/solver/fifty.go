package solver

import "slices"

// longestChain bounds the search for a 50/50; a longer one goes unremarked.
const longestChain = 64

// FindTrueFifty returns a cell from each side of a true 50/50, or zeros.
func (f *Frontier) FindTrueFifty() (one, other Spot) {
	for _, part := range f.Parts {
		for i := range part.Boxes {
			if b := &part.Boxes[i]; IsEven(b.Risk) && f.isTrueFifty(part.CellsOf(b)[0]) {
				return f.chain[0], -f.chain[1]
			}
		}
	}
	return 0, 0
}

// IsFiftyFifty reports whether s is an even chance that no later clue can
// settle, in a position with no safe cell.
func (f *Frontier) IsFiftyFifty(s Spot) bool {
	return f.isTrueFifty(s) || f.Exact && (f.LayoutCount() < 2.5 || f.isCountedFifty(s))
}

// isTrueFifty reports whether s is in a chain of cells, mined alternately, that
// looks the same either way round. It follows only numbers with two cells left.
func (f *Frontier) isTrueFifty(s Spot) bool {
	return f.followChain(s, func(at, otherSide Spot) {
		for _, step := range &f.Offsets {
			if c := f.Cells[at+step]; c.State == Open && c.Room() == 2 {
				partner := f.Toward(at+step, c.Around) + f.Toward(at+step, c.Around&(c.Around-1)) - at
				if next := otherSide * partner; !slices.Contains(f.chain, next) {
					f.chain = append(f.chain, next)
				}
			}
		}
	})
}

// isCountedFifty is isTrueFifty for links that take several numbers to see, as where
// a 2 has one mine in a 1's cells and the other in a pair. It needs exact odds.
func (f *Frontier) isCountedFifty(s Spot) bool {
	return f.followChain(s, func(at, otherSide Spot) {
		for _, step := range &f.Offsets {
			c := f.Cells[at+step]
			for around := c.Around; c.State == Open && around != 0; around &= around - 1 {
				if other := f.Toward(at+step, around); f.side(other) == 0 && f.areOpposite(at, other) {
					f.chain = append(f.chain, otherSide*other)
				}
			}
		}
	})
}

// isFloatingFifty reports whether s is one of the floating cells, just half of which
// are mines, and no later number can tell any two of them apart. It needs exact odds.
func (f *Frontier) isFloatingFifty(s Spot) bool {
	if !f.IsFloating(s) || f.Free.Size != 2*f.fewestFloating {
		return false
	}
	return !slices.ContainsFunc(f.appendFloating(nil), func(other Spot) bool {
		f.chain = append(f.chain[:0], s, -other)
		return other != s && !f.chainLooksAlike()
	})
}

// followChain grows a chain from s, and reports whether it looks the same either way round.
// The cells that are opposite to s are kept negated, so otherSide is 1 or -1.
func (f *Frontier) followChain(s Spot, addOpposites func(at, otherSide Spot)) bool {
	f.chain = append(f.chain[:0], s)
	for i := range longestChain {
		link := f.chain[i]
		at := max(link, -link)
		addOpposites(at, -link/at)
		if len(f.chain) == i+1 {
			return f.chainLooksAlike()
		}
	}
	return false
}

// areOpposite reports whether two cells of a part hold one mine in every layout.
func (f *Frontier) areOpposite(a, b Spot) bool {
	return IsEven(f.Risk(a)) && IsEven(f.Risk(b)) && f.ChanceOf(nil, []Spot{a, b}) == 0
}

// chainLooksAlike reports whether the chain is the same either way round to the mine
// count and to every other cell.
func (f *Frontier) chainLooksAlike() bool {
	balance := Spot(0)
	for _, link := range f.chain {
		balance += link / max(link, -link)
	}
	return balance == 0 && !slices.ContainsFunc(f.chain, func(link Spot) bool {
		return slices.ContainsFunc(f.Offsets[:], func(step Spot) bool { return f.seesChain(max(link, -link) + step) })
	})
}

// seesChain reports whether a number under s could tell which way round the chain is.
func (f *Frontier) seesChain(s Spot) bool {
	if state := f.Cells[s].State; state == Mine || state == Outside || f.side(s) != 0 {
		return false
	}
	difference := 0
	for _, step := range &f.Offsets {
		difference += f.side(s + step)
	}
	return difference != 0
}

// side is 1 or -1 for the two halves of the chain, and 0 for any other cell.
func (f *Frontier) side(s Spot) int {
	switch {
	case slices.Contains(f.chain, s):
		return 1
	case slices.Contains(f.chain, -s):
		return -1
	}
	return 0
}
