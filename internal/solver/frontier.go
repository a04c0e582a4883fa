package solver

import (
	"cmp"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// PositionSteps is the work allowed for one position. A step is about one edge of a graph.
const PositionSteps = 24 << 20

const (
	maxEdges       = 3 << 20 // for one part
	easyEdges      = 1 << 14 // a part with no more is far from every limit
	stepsPerClue   = 48      // what a part may use even when the steps have run out
	windowClues    = 14      // in each window on a tangled part
	maxWindowEdges = 1 << 15
)

// Frontier keeps the clues split into independent parts. When cells settle,
// only the parts that they touch are built again.
//
// Other packages read its fields, and set only Budget.
type Frontier struct {
	grid
	builder builder
	balance balance

	Parts      []*Part
	spare      []*Part
	PartOf     []*Part // by spot; nil for a floating cell
	restricted Part    // see restrict
	window     Part    // see proveInWindows

	Budget      int  // steps left
	nearLimit   bool // some position of this game came near a limit
	carriedOver bool // some of what it knows was worked out in an earlier position

	HasOdds bool // the parts' weights and the rest of this group are up to date
	Odds
	Exact          bool
	total          wide // of all layouts, as balance.weigh gives it
	fewestFloating int  // the balance.fewest that goes with total

	chain   []Spot // see isTrueFifty
	scratch []float64
	beliefs beliefs
}

// NewFrontier returns a Frontier at the start of a game.
func NewFrontier(spec board.Spec) *Frontier {
	f := &Frontier{grid: newGrid(spec)}
	f.builder = builder{grid: &f.grid, progress: make([]progress, len(f.Cells))}
	f.PartOf = make([]*Part, len(f.Cells))
	f.risks = slices.Repeat([]float64{sharesFloatingRisk}, len(f.Cells))
	return f
}

// Reset starts another game of the same spec, in the same memory.
func (f *Frontier) Reset() {
	f.dropAll()
	f.reset()
	f.HasOdds, f.nearLimit, f.carriedOver = false, false, false
}

// Opened tells f the number of a cell that opened. It must hear of every such
// cell; hearing of one twice does no harm.
func (f *Frontier) Opened(index, number int) {
	f.open(f.SpotOf(index), number)
	f.HasOdds, f.carriedOver = false, true
}

// FindSafe returns a covered cell that is proved safe, or 0. After 0, what f
// knows depends on the position alone, not on the moves that led to it.
func (f *Frontier) FindSafe() Spot {
	if !f.hasSafe() {
		f.Budget = PositionSteps
		f.solve(f.hasSafe)
	}
	if f.nearLimit && f.carriedOver && !f.broken && !f.hasSafe() {
		f.startAfresh()
	}
	if f.broken {
		return 0
	}
	return f.safeCell()
}

// startAfresh forgets all but the numbers, and solves the position as a hint
// does. Near the limits, what can be proved and counted depends on what was known before.
func (f *Frontier) startAfresh() {
	v := board.NewView(f.Spec)
	for i := range v.Cells {
		if s := f.SpotOf(i); f.Cells[s].State == Open {
			v.Cells[i] = board.Cell(f.NumberAt(s))
		}
	}
	f.Reset()
	f.load(v)
	f.Budget, f.nearLimit = PositionSteps, true
	f.Solve()
}

// Solve proves all that it can within the Budget, and leaves the position with
// its odds. It reports false if no layout fits.
func (f *Frontier) Solve() bool { return !f.solve(never) }

// CopyOf makes f know what other does, which has no deductions left to make.
func (f *Frontier) CopyOf(other *Frontier) {
	f.dropAll()
	copy(f.Cells, other.Cells)
	copy(f.Unknown, other.Unknown)
	f.UnknownCount, f.MinesLeft, f.HasOdds = other.UnknownCount, other.MinesLeft, false
	f.clearWork()
	f.Safes = append(f.Safes, other.Safes...)
	for _, original := range other.Parts {
		p := f.newPart()
		p.copyOf(original)
		f.enter(p)
	}
}

func (f *Frontier) newPart() *Part {
	last := len(f.spare) - 1
	if last < 0 {
		return new(Part)
	}
	p := f.spare[last]
	f.spare = f.spare[:last]
	return p
}

// enter puts p in the place of any parts that it overlaps.
func (f *Frontier) enter(p *Part) {
	for _, s := range p.Cells {
		if old := f.PartOf[s]; old != nil {
			f.drop(old)
		}
		f.PartOf[s] = p
	}
	p.place, f.Parts = len(f.Parts), append(f.Parts, p)
}

// sortParts puts the parts in reading order, whatever order they were built in.
func (f *Frontier) sortParts() {
	slices.SortFunc(f.Parts, func(a, b *Part) int { return cmp.Compare(a.Cells[0], b.Cells[0]) })
	for i, p := range f.Parts {
		p.place = i
	}
}

func (f *Frontier) drop(p *Part) {
	for _, s := range p.Cells {
		f.PartOf[s], f.risks[s] = nil, sharesFloatingRisk
	}
	last := f.Parts[len(f.Parts)-1]
	f.Parts[p.place], last.place = last, p.place
	f.Parts = f.Parts[:len(f.Parts)-1]
	f.spare = append(f.spare, p)
}

func (f *Frontier) dropAll() {
	for len(f.Parts) > 0 {
		f.drop(f.Parts[0])
	}
}

// appendFloating appends the unknown cells that are in no part, in reading order.
func (f *Frontier) appendFloating(cells []Spot) []Spot {
	for s := range f.Unknown.All() {
		if f.PartOf[s] == nil {
			cells = append(cells, Spot(s))
		}
	}
	return cells
}

// deduce applies ever dearer rules, all but the mine count, until enough says
// so or nothing more follows. It reports whether it stopped early.
func (f *Frontier) deduce(enough func() bool) bool {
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
func (f *Frontier) solve(enough func() bool) bool {
	for !f.deduce(enough) {
		if f.HasOdds || !f.findOdds() {
			return f.broken
		}
	}
	return true
}

// recount builds the parts that changed, and reports whether that proved anything.
func (f *Frontier) recount() bool {
	for _, s := range f.settled {
		if p := f.PartOf[s]; p != nil {
			f.drop(p)
		}
	}
	f.settled = f.settled[:0]
	before := f.UnknownCount
	for len(f.recounts) > 0 && !f.broken {
		// A proof changes the clues of its own part alone, so the others can go on.
		if s := pop(&f.recounts); f.Cells[s].marks&awaitsRecount != 0 {
			f.Cells[s].marks &^= awaitsRecount
			if f.Cells[s].isClue() {
				f.addPart(s)
			}
		}
	}
	return f.UnknownCount < before || f.broken
}

// addPart builds the part that a clue is in, in place of any that it overlaps,
// and settles what that proves.
func (f *Frontier) addPart(clue Spot) {
	p := f.newPart()
	p.clues = f.connected(clue, math.MaxInt, p.clues)
	// Starting from the first clue gives the same graph whichever clue changed.
	if first := slices.Min(p.clues); first != clue {
		p.clues = f.connected(first, math.MaxInt, p.clues)
	}
	for _, s := range p.clues {
		f.Cells[s].marks &^= awaitsRecount
	}
	f.Budget -= len(p.clues)
	result := f.buildAnyWay(p)
	if result != built {
		f.tangle(p)
	}
	f.nearLimit = f.nearLimit || result != built || len(f.builder.edges) > easyEdges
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
func (f *Frontier) allowance(p *Part, most int) int {
	return min(most, max(f.Budget/2, stepsPerClue*len(p.clues)))
}

// buildAnyWay follows the frontier, which suits a thin part. For a broad one
// it sweeps along the longer side instead.
func (f *Frontier) buildAnyWay(p *Part) buildResult {
	try := func(how order, most int) buildResult {
		result := f.builder.build(p, 0, how, f.allowance(p, most))
		f.Budget -= len(f.builder.edges)
		return result
	}
	if result := try(nearestDone, maxEdges/16); result != tooLarge || f.Budget <= 0 {
		return result
	}
	byColumn := func(a, b Spot) int { return cmp.Or(cmp.Compare((a-2)%f.Stride, (b-2)%f.Stride), cmp.Compare(a, b)) }
	rows := (slices.Max(p.clues) - slices.Min(p.clues)) / f.Stride
	cols := (slices.MaxFunc(p.clues, byColumn)-2)%f.Stride - (slices.MinFunc(p.clues, byColumn)-2)%f.Stride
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

func never() bool { return false }
