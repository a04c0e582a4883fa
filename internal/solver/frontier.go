package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Work is counted in steps, each about one edge of a graph, never in time.
const (
	positionSteps  = 24 << 20 // for one position
	maxEdges       = 3 << 20  // for one part
	easyEdges      = 1 << 14  // a part with no more is far from every limit
	stepsPerClue   = 48       // what a part may use even when the steps have run out
	windowClues    = 14       // in each window on a tangled part
	maxWindowEdges = 1 << 15
)

// frontier keeps the clues split into independent parts. When cells settle,
// only the parts that they touch are built again.
type frontier struct {
	grid
	builder builder
	balance balance

	parts      []*part
	spare      []*part
	partOf     []*part // by spot; nil for a floating cell
	restricted part    // see restrict
	window     part    // see buildWindow

	budget   int  // steps left
	strained bool // some position of this game came near a limit

	hasOdds bool // the parts' weights and the rest of this group are up to date
	odds
	exact          bool
	total          wide // of all layouts, as balance.weigh gives it
	fewestFloating int  // the balance.fewest that goes with total

	near    board.Bits // see distinct
	scratch []float64
	beliefs beliefs
}

func (f *frontier) init(g grid) {
	f.grid = g
	f.builder = newBuilder(&f.grid)
	f.partOf = make([]*part, len(g.cells))
	f.risks = slices.Repeat([]float64{afloat}, len(g.cells))
}

func (f *frontier) reset() {
	for len(f.parts) > 0 {
		f.drop(f.parts[0])
	}
	f.grid.reset()
	f.hasOdds, f.strained = false, false
}

// copyOf makes f know what other does, which has no deductions left to make.
func (f *frontier) copyOf(other *frontier) {
	for len(f.parts) > 0 {
		f.drop(f.parts[0])
	}
	copy(f.cells, other.cells)
	copy(f.unknown, other.unknown)
	f.unknownCount, f.minesLeft, f.hasOdds = other.unknownCount, other.minesLeft, false
	f.clearWork()
	f.safes = append(f.safes, other.safes...)
	for _, original := range other.parts {
		p := f.newPart()
		p.copyOf(original)
		f.enter(p)
	}
}

func (f *frontier) newPart() *part {
	last := len(f.spare) - 1
	if last < 0 {
		return new(part)
	}
	p := f.spare[last]
	f.spare = f.spare[:last]
	return p
}

// enter puts p in the place of any parts that it overlaps.
func (f *frontier) enter(p *part) {
	for _, s := range p.cells {
		if old := f.partOf[s]; old != nil {
			f.drop(old)
		}
		f.partOf[s] = p
	}
	p.place, f.parts = len(f.parts), append(f.parts, p)
}

// sortParts puts the parts in reading order, whatever order they were built in.
func (f *frontier) sortParts() {
	slices.SortFunc(f.parts, func(a, b *part) int { return cmp.Compare(a.cells[0], b.cells[0]) })
	for i, p := range f.parts {
		p.place = i
	}
}

func (f *frontier) drop(p *part) {
	for _, s := range p.cells {
		f.partOf[s], f.risks[s] = nil, afloat
	}
	last := f.parts[len(f.parts)-1]
	f.parts[p.place], last.place = last, p.place
	f.parts = f.parts[:len(f.parts)-1]
	f.spare = append(f.spare, p)
}

// deduce applies ever dearer rules, all but the mine count, until enough says
// so or nothing more follows. It reports whether it stopped early.
func (f *frontier) deduce(enough func() bool) bool {
	for {
		f.applySingles()
		if f.broken || enough() {
			return true
		}
		if !f.applyPair() && !f.recount() {
			return false
		}
	}
}

// solve is deduce with the mine count too. Unless it stops early, it leaves
// the position with its odds.
func (f *frontier) solve(enough func() bool) bool {
	for !f.deduce(enough) {
		if f.hasOdds || !f.findOdds() {
			return f.broken
		}
	}
	return true
}

// recount builds the parts that changed, and reports whether that proved anything.
func (f *frontier) recount() bool {
	for _, s := range f.settled {
		if p := f.partOf[s]; p != nil {
			f.drop(p)
		}
	}
	f.settled = f.settled[:0]
	before := f.unknownCount
	for len(f.recounts) > 0 && !f.broken {
		// A proof changes the clues of its own part alone, so the others can go on.
		if s := pop(&f.recounts); f.cells[s].marks&awaitsRecount != 0 {
			f.cells[s].marks &^= awaitsRecount
			if f.cells[s].isClue() {
				f.addPart(s)
			}
		}
	}
	return f.unknownCount < before || f.broken
}

// addPart builds the part that a clue is in, in place of any that it overlaps,
// and settles what that proves.
func (f *frontier) addPart(clue spot) {
	p := f.newPart()
	p.clues = f.connected(clue, math.MaxInt, p.clues)
	// Starting from the first clue gives the same graph whichever clue changed.
	if first := slices.Min(p.clues); first != clue {
		p.clues = f.connected(first, math.MaxInt, p.clues)
	}
	for _, s := range p.clues {
		f.cells[s].marks &^= awaitsRecount
	}
	f.budget -= len(p.clues)
	result := f.buildAnyWay(p)
	if result != built {
		f.tangle(p)
	}
	f.strained = f.strained || result != built || len(f.builder.edges) > easyEdges
	f.enter(p)
	switch result {
	case built:
		f.settleProved(p)
	case noLayout:
		f.fail(f.builder.culprit)
	case tooLarge:
		f.proveInWindows(p)
	}
}

// allowance is the steps that one task on p may take, which is never above most.
func (f *frontier) allowance(p *part, most int) int {
	return min(most, max(f.budget/2, stepsPerClue*len(p.clues)))
}

// buildAnyWay follows the frontier, which suits a thin part. For a broad one
// it sweeps along the longer side instead.
func (f *frontier) buildAnyWay(p *part) verdict {
	try := func(how order, most int) verdict {
		result := f.builder.build(p, 0, how, f.allowance(p, most))
		f.budget -= len(f.builder.edges)
		return result
	}
	if result := try(nearestDone, maxEdges/16); result != tooLarge || f.budget <= 0 {
		return result
	}
	byColumn := func(a, b spot) int { return cmp.Or(cmp.Compare((a-2)%f.stride, (b-2)%f.stride), cmp.Compare(a, b)) }
	rows := (slices.Max(p.clues) - slices.Min(p.clues)) / f.stride
	cols := (slices.MaxFunc(p.clues, byColumn)-2)%f.stride - (slices.MinFunc(p.clues, byColumn)-2)%f.stride
	if cols > rows {
		slices.SortFunc(p.clues, byColumn)
	} else {
		slices.Sort(p.clues)
	}
	if result := try(asListed, maxEdges); result != tooLarge {
		return result
	}
	return try(nearestDone, maxEdges)
}
