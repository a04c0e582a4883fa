package guess

import (
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/solver"
)

const (
	// sealedLayouts is the most layouts of a sealed part that is searched.
	sealedLayouts = 1000
	// endgameSteps ends a search, in favour of looking ahead.
	endgameSteps = 1 << 20
)

// endgame finds the guess that wins the most layouts, by trying every way of
// playing on.
type endgame struct {
	solver.Layouts // followed in Mines by a stack of the subsets being searched
	around         [solver.MostListedCells]uint64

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

func canList(f *solver.Frontier, mostLayouts float64) bool {
	return f.UnknownCount <= solver.MostListedCells && f.LayoutCount() <= mostLayouts
}

// Wins searches a small endgame with exact odds to its end. For each unsettled
// cell, by its index, it counts the layouts that are won by opening that cell and
// then playing perfectly. It gives zeros if the position has over mostLayouts, or
// the search runs out of steps.
func Wins(found *solver.Findings, mostLayouts float64) (wins map[int]int, layouts int) {
	f := found.Frontier
	if !canList(f, mostLayouts) {
		return nil, 0
	}
	var e endgame
	e.ListAll(f)
	all := e.beginSearch(f)
	wins = map[int]int{}
	for cell, s := range e.Cells {
		wins[f.IndexOf(s)] = e.reveal(e.Mines, cell, all&^(1<<cell), 0)
	}
	if e.budget < 0 {
		return nil, 0
	}
	return wins, len(e.Mines)
}

// searchEndgame plays the whole of a position with odds, if it is small enough. It
// returns 0 if not.
func (p *Planner) searchEndgame(mostLayouts float64, favourite spot) spot {
	if !canList(p.Frontier, mostLayouts) {
		return 0
	}
	e := &p.endgame
	e.ListAll(p.Frontier)
	s, wins := e.bestGuess(p.Frontier, favourite)
	e.chance = float64(wins) / float64(len(e.Mines))
	return s
}

// searchSealed plays a part that nothing outside it can ever bear on: it has a
// fixed number of mines and touches no other unknown cell. It returns 0 if
// there is none that is small enough.
func (p *Planner) searchSealed() spot {
	for _, part := range p.Parts {
		if part.Low == part.High && len(part.Cells) <= solver.MostListedCells && part.Counts[0] <= sealedLayouts && p.isSealed(part) {
			p.endgame.ListPart(part)
			s, wins := p.endgame.bestGuess(p.Frontier, 0)
			if len(part.Cells) == p.UnknownCount {
				p.endgame.chance = float64(wins) / part.Counts[0]
			}
			return s
		}
	}
	return 0
}

func (p *Planner) isSealed(part *solver.Part) bool {
	for _, s := range part.Cells {
		for around := p.Cells[s].Around; around != 0; around &= around - 1 {
			if p.PartOf[p.Toward(s, around)] != part {
				return false
			}
		}
	}
	return true
}

// beginSearch readies a search of the listed layouts, and returns a bit for each of their cells.
func (e *endgame) beginSearch(f *solver.Frontier) (all uint64) {
	for i, s := range e.Cells {
		e.around[i] = 0
		for around := f.Cells[s].Around; around != 0; around &= around - 1 {
			e.around[i] |= 1 << slices.Index(e.Cells, f.Toward(s, around))
		}
	}
	e.search++
	if e.memo == nil || e.search == 0 {
		e.memo, e.search = make([]memo, 1<<memoBits), 1
	}
	e.budget = endgameSteps
	return ^uint64(0) >> (64 - len(e.Cells))
}

// bestGuess searches the listed layouts. The favourite, unless it is 0, wins a tie.
// It returns zeros if the steps run out.
func (e *endgame) bestGuess(f *solver.Frontier, favourite spot) (best spot, wins int) {
	all := e.beginSearch(f)
	cell := slices.Index(e.Cells, favourite)
	if cell >= 0 {
		wins = e.reveal(e.Mines, cell, all&^(1<<cell), 0)
	}
	if most, other := e.guess(e.Mines, all, wins); most > wins {
		wins, cell = most, other
	}
	if e.budget < 0 {
		return 0, 0
	}
	return e.Cells[cell], wins
}

// wins is how many of the layouts the best play wins, if that is above floor.
// If not, it is some bound on them that is at most floor. Only the useful
// cells could still tell the layouts apart.
func (e *endgame) wins(layouts []uint64, useful uint64, floor int) int {
	if len(layouts) == 1 || e.budget < 0 {
		return 1
	}
	e.budget -= len(layouts)
	some, all := uint64(0), ^uint64(0)
	for _, layout := range layouts {
		some, all = some|layout, all&layout
	}
	useful &^= all
	for safe := useful &^ some; safe != 0; safe &= safe - 1 {
		cell := bits.TrailingZeros64(safe)
		useful &^= 1 << cell
		if around := e.around[cell&63] & (some &^ all); around != 0 && !showsOneNumber(layouts, 0, around) {
			if len(layouts) == 2 {
				return 2
			}
			return e.reveal(layouts, cell, useful, floor)
		}
	}
	if len(layouts) == 2 {
		return 1
	}

	var key uint64
	for _, layout := range layouts {
		key += scramble(layout)
	}
	m := &e.memo[key>>(64-memoBits)]
	if m.key == key && m.search == e.search && (m.exact || int(m.wins) <= floor) {
		return int(m.wins)
	}
	wins, _ := e.guess(layouts, useful, floor)
	*m = memo{key, e.search, uint16(wins), wins > floor}
	return wins
}

// showsOneNumber reports whether all the layouts with no mine in cell have as
// many mines around it.
func showsOneNumber(layouts []uint64, cell, around uint64) bool {
	var numbers uint
	for _, layout := range layouts {
		if layout&cell == 0 {
			numbers |= 1 << (bits.OnesCount64(layout&around) & 15)
			if numbers&(numbers-1) != 0 {
				return false
			}
		}
	}
	return true
}

// guess is wins for layouts in which no useful cell is safe. It also returns the cell to open.
func (e *endgame) guess(layouts []uint64, useful uint64, floor int) (wins, best int) {
	var mines [64]uint16
	for _, layout := range layouts {
		for m := layout & useful; m != 0; m &= m - 1 {
			mines[bits.TrailingZeros64(m)&63]++
		}
	}
	e.budget -= 2 * len(layouts)
	var buf [64]uint32
	cells := buf[:0]
	for rest := useful; rest != 0; rest &= rest - 1 {
		if cell := bits.TrailingZeros64(rest); len(layouts)-int(mines[cell&63]) > floor {
			cells = append(cells, uint32(mines[cell&63])<<6|uint32(cell))
		}
	}
	if len(cells) == 0 {
		return floor, 0
	}
	slices.Sort(cells)

	// A dead cell, which can show only one number, is never better than a live
	// one. If all are dead, nothing more can be learnt and one layout is won.
	wins, best = max(floor, 1), int(cells[0]&63)
	for _, c := range cells {
		cell := int(c & 63)
		if len(layouts)-int(c>>6) <= wins {
			break
		}
		if showsOneNumber(layouts, 1<<cell, e.around[cell]) {
			continue
		}
		if n := e.reveal(layouts, cell, useful&^(1<<cell), wins); n > wins {
			wins, best = n, cell
		}
	}
	return wins, best
}

// reveal is wins after opening a cell.
func (e *endgame) reveal(layouts []uint64, cell int, useful uint64, floor int) int {
	e.budget -= len(layouts)
	// A mine in the cell counts as the number 15.
	around := e.around[cell&63]
	number := func(layout uint64) int { return (bits.OnesCount64(layout&around) | -int(layout>>(cell&63)&1)) & 15 }
	var sizes, ends [16]int32
	for _, layout := range layouts {
		sizes[number(layout)]++
	}
	var buf [9]int32
	groups, total := buf[:0], int32(0)
	for n, size := range sizes[:9] {
		ends[n] = total
		total += size
		if size > 1 {
			groups = append(groups, size<<4|int32(n))
		}
	}
	ends[15] = total

	top := len(e.Mines)
	e.Mines = slices.Grow(e.Mines, len(layouts))[:top+len(layouts)]
	sorted := e.Mines[top:]
	for _, layout := range layouts {
		n := number(layout)
		sorted[ends[n]] = layout
		ends[n]++
	}

	// Small groups are cheap, and their losses narrow the search of the large ones.
	slices.Sort(groups)
	bound := int(total)
	for _, group := range groups {
		if bound <= floor {
			break
		}
		size, end := group>>4, ends[group&15]
		bound -= int(size)
		bound += e.wins(sorted[end-size:end], useful, floor-bound)
	}
	e.Mines = e.Mines[:top]
	return bound
}
