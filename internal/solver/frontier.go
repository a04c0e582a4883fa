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

	parts  []*part
	spare  []*part
	partOf []*part // by spot; nil for a floating cell
	window part    // see buildWindow

	budget int // steps left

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
	f.hasOdds = false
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
	for _, p := range other.parts {
		for _, s := range p.clues {
			f.cells[s].marks |= awaitsRecount
		}
		f.recounts = append(f.recounts, p.clues...)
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
	var p *part
	if last := len(f.spare) - 1; last >= 0 {
		p, f.spare = f.spare[last], f.spare[:last]
	} else {
		p = new(part)
	}
	p.clues = f.connected(clue, math.MaxInt, p.clues)
	for _, s := range p.clues {
		f.cells[s].marks &^= awaitsRecount
	}
	f.budget -= len(p.clues)
	result := f.buildAnyWay(p)
	if result != built {
		f.tangle(p)
	}
	for _, s := range p.cells {
		if old := f.partOf[s]; old != nil {
			f.drop(old)
		}
		f.partOf[s] = p
	}
	p.place, f.parts = len(f.parts), append(f.parts, p)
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
