// Package noguess lays mines so that logic alone clears the board. It draws and
// rejects where that is quick, and repairs one layout elsewhere; docs/dev/no-guess.md
// describes both methods.
package noguess

import (
	"context"
	"sync"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Options say which board is wanted.
type Options struct {
	Spec  board.Spec
	Seed  uint64
	Start board.Point // the first reveal

	// Progress, if not nil, is told now and then how many of the board's cells
	// the current attempt has decided. A quick board never calls it.
	Progress func(done, total int)
}

// Generate returns a layout with exactly the mines asked for, none in the 3x3
// around the start, that has been cleared from there by deduction. The result
// depends on Spec, Seed and Start alone. It is safe for concurrent use.
//
// If there is no such layout to be had, the error is an Impossible fault naming
// a mine count that does work with this size, seed and start. If ctx ends
// first, the error is ctx.Err().
func Generate(ctx context.Context, o Options) (board.Layout, error) {
	if err := o.Spec.Check(); err != nil {
		return board.Layout{}, err
	}
	if err := o.Spec.CheckPoint(o.Start); err != nil {
		return board.Layout{}, err
	}
	if err := ctx.Err(); err != nil {
		return board.Layout{}, err
	}
	g := generators.Get().(*generator)
	g.ctx, g.progress = ctx, o.Progress
	defer func() {
		g.ctx, g.progress = nil, nil
		generators.Put(g)
	}()
	g.resize(o.Spec.Size, o.Start)

	limit := mostMines(o.Spec.Size, o.Start)
	if o.Spec.Mines <= limit && g.find(o.Spec.Mines, o.Seed) {
		return g.layout(), nil
	}
	fewer := g.workableCount(min(o.Spec.Mines-1, limit), o.Seed)
	if err := ctx.Err(); err != nil {
		return board.Layout{}, err
	}
	failure := fault.New(fault.Impossible, "found no %dx%d board with this many mines that logic alone can clear from %v", o.Spec.Rows, o.Spec.Cols, o.Start)
	if o.Spec.Mines > limit {
		failure = fault.New(fault.Impossible, "too many mines for a no-guess %dx%d board that starts at %v", o.Spec.Rows, o.Spec.Cols, o.Start)
	}
	failure.Mines = fewer
	return board.Layout{}, failure.Then(fault.FewerMines)
}

// generators keeps scratch memory from one board to the next.
var generators = sync.Pool{New: func() any { return new(generator) }}

// A generator looks for layouts on one field, within a budget of steps.
type generator struct {
	field
	prover prover
	random engine.Rand

	ctx       context.Context
	progress  func(done, total int)
	steps     int // left in the budget
	nextPause int // the value of steps at which to look up from the work
}

const (
	randomStream = 1 // ordinary layouts use stream 0
	pauseSteps   = 1 << 20
)

// find leaves a proved layout on the field, unless the steps run out or the
// context ends.
func (g *generator) find(mines int, seed uint64) bool {
	g.random = engine.NewRand(seed, randomStream)
	g.steps = budget(g.Size)
	g.nextPause = g.steps - pauseSteps
	if drawable(board.Spec{Size: g.Size, Mines: mines}) {
		return g.draw(mines)
	}
	return g.repair(mines)
}

// spend takes steps from the budget, and reports whether work may go on.
func (g *generator) spend(steps int) bool {
	g.steps -= steps
	if g.steps >= 0 && g.steps < g.nextPause {
		g.nextPause = g.steps - pauseSteps
		if g.progress != nil {
			mines, safe := g.undecided()
			g.progress(g.Area()-mines-safe, g.Area())
		}
		if g.ctx.Err() != nil {
			g.steps = -1
		}
	}
	return g.steps >= 0
}

// workableCount returns a mine count, most or fewer, for which a layout was
// found. Its first step down is 1, as a board two cells wide needs an even count.
func (g *generator) workableCount(most int, seed uint64) int {
	step := 1
	for mines := most; mines > 0 && g.ctx.Err() == nil; mines -= step {
		if g.find(mines, seed) {
			return mines
		}
		if mines < most {
			step = max(1, mines/5)
		}
	}
	return 0
}

// mostMines is the most mines that are tried for: half the cells, if that many
// fit outside the 3x3 around the start. Repair can go further, but only by
// packing the mines into solid blocks, which is no game.
func mostMines(size board.Size, start board.Point) int {
	var buf [8]int
	return min(size.Area()/2, size.Area()-1-len(size.Neighbours(size.Index(start), &buf)))
}

// budget is the steps that one board may take. A step is about the work of
// playing one cell.
func budget(size board.Size) int { return 20_000_000 + 100*size.Area() }

// drawable reports whether enough random layouts of this kind need no guess for
// drawing to be quick, and all but certain to end within the budget. Long thin
// boards are left out, because mines soon wall them off.
func drawable(spec board.Spec) bool {
	short, long := min(spec.Rows, spec.Cols), max(spec.Rows, spec.Cols)
	for _, class := range drawClasses {
		if short >= class.shortest && long <= class.longest && 100*spec.Mines <= class.percent*spec.Area() {
			return true
		}
	}
	return false
}

// drawClasses bound the sides, and the share of the cells that are mines.
var drawClasses = [...]struct{ shortest, longest, percent int }{
	{3, 6, 40},
	{5, 12, 30},
	{8, 32, 24},
	{16, 64, 20},
	{32, 128, 16},
}
