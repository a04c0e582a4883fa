// Package solver proves cells safe, works out the odds and chooses guesses,
// from what a player can see alone. Flags and marks count as covered cells,
// because a player's mistake must not turn into a "safe" hint.
//
// Work is budgeted in steps, so every machine gives the same answers.
// docs/dev/solver.md explains the method.
package solver

import "github.com/minesweeper/minesweeper/internal/board"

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

func loadPlayer(v board.View) *Player {
	p := NewPlayer(v.Spec, Best)
	p.load(v)
	p.budget = positionSteps
	return p
}

func never() bool { return false }

func (f *frontier) analyze() (Analysis, error) {
	if f.solve(never); f.broken {
		return Analysis{}, f.impossible()
	}
	a := f.proved()
	a.Probability, a.Exact = make([]float64, f.spec.Area()), f.exact
	for _, i := range a.Mines {
		a.Probability[i] = 1
	}
	for s := range f.unknown.All() {
		a.Probability[f.indexOf(spot(s))] = unproved(f.risk(spot(s)))
	}
	return a, nil
}

// proved lists the covered cells that are settled so far.
func (g *grid) proved() (a Analysis) {
	for s, c := range g.cells {
		switch c.state {
		case safe:
			a.Safe = append(a.Safe, g.indexOf(spot(s)))
		case mine:
			a.Mines = append(a.Mines, g.indexOf(spot(s)))
		case unknown, open, outside:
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
