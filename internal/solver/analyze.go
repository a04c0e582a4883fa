// Package solver proves cells safe and works out the odds, from what a player
// can see alone. Flags and marks count as covered cells, because a player's
// mistake must not turn into a "safe" hint.
//
// Most callers need only Study, Glance and Judge. Frontier, Probe and Layouts
// are for package guess, which chooses a cell where none is safe.
//
// Work is budgeted in steps, so every machine gives the same answers.
// docs/dev/solver.md explains the method.
package solver

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Analysis is what can be known of a position, with every layout that fits the
// numbers and the total of mines equally likely.
type Analysis struct {
	// Probability is each cell's chance of being a mine, by index; 0 for an
	// open cell. For a covered cell it is 0 or 1 only if that is proved. It is nil
	// where the total of mines is unknown.
	Probability []float64
	// Safe and Mines are the covered cells that are proved so, rising.
	Safe, Mines []int
	// Exact is false if the position was too large to count. The probabilities
	// are then estimates, and some proofs may have been missed.
	Exact bool
}

// ImpossibleError says that no layout of mines fits a position.
type ImpossibleError struct {
	// At is a number at fault. It is zero if only the total of mines is.
	At board.Point
}

func (e *ImpossibleError) Error() string {
	if e.At.IsZero() {
		return "no layout has this number of mines"
	}
	return "no layout fits the number at " + e.At.String()
}

// glanceSteps is enough to count any position of ordinary play.
const glanceSteps = PositionSteps / 32

// Findings is what a view proves. The odds are worked out only if they are asked for.
type Findings struct {
	// ByNumbers is what the numbers prove without the total. It has no Probability.
	ByNumbers Analysis

	Frontier *Frontier

	analysis Analysis
	err      error
}

// Study finds what the numbers of v prove. Its error is an *ImpossibleError.
func Study(v board.View) (*Findings, error) { return study(v, PositionSteps) }

// Glance is Study with few steps. A tangled position costs little, and comes out inexact.
func Glance(v board.View) (*Findings, error) { return study(v, glanceSteps) }

func study(v board.View, steps int) (*Findings, error) {
	f := NewFrontier(v.Spec)
	f.load(v)
	f.Budget = steps
	f.deduce(never)
	if f.broken {
		return nil, f.impossible()
	}
	proved := f.proved()
	proved.Exact = !slices.ContainsFunc(f.Parts, func(p *Part) bool { return p.tangled })
	return &Findings{ByNumbers: proved, Frontier: f}, nil
}

// Analyze adds the total of mines, and gives the odds. Where the total is
// unknown it gives ByNumbers. Its error is an *ImpossibleError.
func (f *Findings) Analyze() (Analysis, error) {
	if f.Frontier.Spec.Mines == board.UnknownTotal {
		return f.ByNumbers, nil
	}
	if f.analysis.Probability == nil && f.err == nil {
		f.analysis, f.err = f.Frontier.analyze()
	}
	return f.analysis, f.err
}

func (f *Frontier) analyze() (Analysis, error) {
	if !f.Solve() {
		return Analysis{}, f.impossible()
	}
	a := f.proved()
	a.Probability, a.Exact = make([]float64, f.Spec.Area()), f.Exact
	for _, i := range a.Mines {
		a.Probability[i] = 1
	}
	for s := range f.Unknown.All() {
		a.Probability[f.IndexOf(Spot(s))] = f.Probability(Spot(s))
	}
	return a, nil
}

// proved lists the covered cells that are settled so far.
func (g *grid) proved() (a Analysis) {
	for s, c := range g.Cells {
		switch c.State {
		case Safe:
			a.Safe = append(a.Safe, g.IndexOf(Spot(s)))
		case Mine:
			a.Mines = append(a.Mines, g.IndexOf(Spot(s)))
		case Unknown, Open, Outside:
		}
	}
	return a
}

func (g *grid) impossible() error {
	if g.culprit == 0 {
		return &ImpossibleError{}
	}
	return &ImpossibleError{g.pointOf(g.culprit)}
}
