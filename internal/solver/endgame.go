package solver

import (
	"math/bits"
	"slices"
)

const (
	// endgameCells is the most unknown cells in an endgame: a layout is one word.
	endgameCells = 64
	// sealedLayouts is the most layouts of a sealed part that is searched.
	sealedLayouts = 1000
	// endgameSteps ends a search, in favour of looking ahead.
	endgameSteps = 1 << 20
)

// endgame finds the guess that wins the most layouts, by trying every way of
// playing on. It takes up to 64 cells: a layout is a word with a bit for each.
type endgame struct {
	cells   []spot
	around  [64]uint64
	layouts []uint64 // all of them, then a stack of the subsets being searched
	pieces  []uint64

	memo   []memo
	search uint32 // tells this search's entries from older ones
	budget int

	chance float64 // of winning, if the last guess came from a search of the whole position; else 0
}

// memo is what is known of one set of layouts.
type memo struct {
	key    uint64
	search uint32
	wins   uint16
	exact  bool // else wins is an upper bound
}

const memoBits = 14

// searchEndgame plays the whole of a position with odds, if it is small enough. It
// returns 0 if not.
func (p *Player) searchEndgame(mostLayouts float64, favourite spot) spot {
	if p.unknownCount > endgameCells || p.layoutCount() > mostLayouts {
		return 0
	}
	e := &p.endgame
	e.begin()
	low, high := 0, p.free.size
	for _, part := range p.parts {
		low, high = low+part.low, high+part.high
	}
	for _, part := range p.parts {
		low, high = low-part.low, high-part.high
		e.addPart(part, p.minesLeft-high, p.minesLeft-low)
	}
	first := len(e.cells)
	for s := range p.unknown.All() {
		if p.partOf[s] == nil {
			e.cells = append(e.cells, spot(s))
		}
	}
	old := len(e.layouts)
	for _, layout := range e.layouts[:old] {
		e.scatter(layout, first, p.minesLeft-bits.OnesCount64(layout))
	}
	e.layouts = slices.Delete(e.layouts, 0, old)
	s, wins := e.bestGuess(&p.grid, favourite)
	e.chance = float64(wins) / float64(len(e.layouts))
	return s
}

// searchSealed plays a part that nothing outside it can ever bear on: it has a
// fixed number of mines and touches no other unknown cell. It returns 0 if
// there is none that is small enough.
func (p *Player) searchSealed() spot {
	for _, part := range p.parts {
		if part.low == part.high && len(part.cells) <= endgameCells && part.counts[0] <= sealedLayouts && p.isSealed(part) {
			p.endgame.begin()
			p.endgame.addPart(part, part.low, part.high)
			s, wins := p.endgame.bestGuess(&p.grid, 0)
			if len(part.cells) == p.unknownCount {
				p.endgame.chance = float64(wins) / part.counts[0]
			}
			return s
		}
	}
	return 0
}

func (f *frontier) isSealed(p *part) bool {
	for _, s := range p.cells {
		for around := f.cells[s].around; around != 0; around &= around - 1 {
			if f.partOf[f.toward(s, around)] != p {
				return false
			}
		}
	}
	return true
}

// layoutCount is the number of layouts of a position with exact odds, to
// within rounding and at most 2^600.
func (f *frontier) layoutCount() float64 {
	total := f.total
	for m := range f.fewestFloating {
		total = total.times(widen(float64(f.free.size-m) / float64(m+1)))
	}
	for _, p := range f.parts {
		if p.low == p.high {
			total = total.times(widen(p.counts[0]))
		}
	}
	return total.over(widen(1))
}

func (e *endgame) begin() { e.cells, e.layouts = e.cells[:0], append(e.layouts[:0], 0) }

// addPart joins every layout so far to every layout of p, and keeps those with
// fewest to most mines.
func (e *endgame) addPart(p *part, fewest, most int) {
	e.pieces = e.pieces[:0]
	for k, weight := range p.weights {
		if weight > 0 && p.counts[k] > 0 {
			e.walkBack(p, len(p.boxes)-1, p.ends[0], int32(p.low+k), 0)
		}
	}
	old := len(e.layouts)
	for _, layout := range e.layouts[:old] {
		for _, piece := range e.pieces {
			both := layout | piece<<len(e.cells)
			if n := bits.OnesCount64(both); fewest <= n && n <= most {
				e.layouts = append(e.layouts, both)
			}
		}
	}
	e.layouts = slices.Delete(e.layouts, 0, old)
	e.cells = append(e.cells, p.cells...)
}

// walkBack lists the ways to reach a node, after a box, with so many mines.
func (e *endgame) walkBack(p *part, box int, to, mines int32, piece uint64) {
	if box < 0 {
		e.pieces = append(e.pieces, piece)
		return
	}
	b := p.boxes[box]
	for _, step := range p.edgesOf(box) {
		from, before := p.nodes[step.from], mines-int32(step.mines)
		if step.to != to || before < from.low || before > from.high || p.forward[from.start+before-from.low] == 0 {
			continue
		}
		for filling := range uint64(1) << b.size {
			if bits.OnesCount64(filling) == int(step.mines) {
				e.walkBack(p, box-1, step.from, before, piece|filling<<(b.cellEnd-int32(b.size)))
			}
		}
	}
}

// scatter lists every way to add mines to a layout, in the cells from first on.
func (e *endgame) scatter(layout uint64, first, mines int) {
	if mines == 0 {
		e.layouts = append(e.layouts, layout)
		return
	}
	for i := first; i+mines <= len(e.cells); i++ {
		e.scatter(layout|1<<i, i+1, mines-1)
	}
}

// bestGuess searches the listed layouts. The favourite, unless it is 0, wins a tie.
// It returns zeros if the steps run out.
func (e *endgame) bestGuess(g *grid, favourite spot) (best spot, wins int) {
	for i, s := range e.cells {
		e.around[i] = 0
		for around := g.cells[s].around; around != 0; around &= around - 1 {
			e.around[i] |= 1 << slices.Index(e.cells, g.toward(s, around))
		}
	}
	if e.search++; e.memo == nil || e.search == 0 {
		e.memo, e.search = make([]memo, 1<<memoBits), 1
	}
	e.budget = endgameSteps
	all := ^uint64(0) >> (64 - len(e.cells))
	cell := slices.Index(e.cells, favourite)
	if cell >= 0 {
		wins = e.reveal(e.layouts, cell, all&^(1<<cell), 0)
	}
	if most, other := e.guess(e.layouts, all, wins); most > wins {
		wins, cell = most, other
	}
	if e.budget < 0 {
		return 0, 0
	}
	return e.cells[cell], wins
}
