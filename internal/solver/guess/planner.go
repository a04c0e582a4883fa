// Package guess chooses the cell to open, above all where the solver can prove
// none safe: by searching an endgame, or by looking ahead with a small network.
// Like the solver, it counts its work in steps, and gives the same answer on every machine.
package guess

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

type spot = solver.Spot

// Strategy is a way of guessing when no cell is provably safe.
type Strategy uint8

// The strategies.
const (
	Best   Strategy = iota // looks ahead, and searches endgames, for the best chance of winning
	Safest                 // opens the cell least likely to be a mine
	Fast                   // is Best with a short look ahead
)

// StrategyNames lists the strategies' names, in the order of their values.
func StrategyNames() []string { return []string{"best", "safest", "fast"} }

func (s Strategy) String() string { return StrategyNames()[s] }

// FirstMove is the best cell to open first: a corner, which is the likeliest to
// show a zero; or, where a zero is promised, a cell that has room to spread.
func FirstMove(spec board.Spec, rule board.FirstClick) board.Point {
	if rule != board.Opening {
		return board.Point{Row: 1, Col: 1}
	}
	inset := 4
	if spec.Mines*100 < spec.Area()*18 {
		inset = 3
	}
	return board.Point{Row: min(inset, (spec.Rows+1)/2), Col: min(inset, (spec.Cols+1)/2)}
}

// Planner chooses the moves of one game at a time, and keeps what it has worked
// out from move to move. It is not safe for concurrent use.
type Planner struct {
	*solver.Frontier
	strategy Strategy
	effort   effort

	earlyGuesses map[earlyPosition]spot
	candidates   []candidate
	fifties      fifties
	near         board.Bits // see distinct
	lookahead    lookahead
	endgame      endgame
	deeper       deeperLook
}

// NewPlanner returns a Planner at the start of a game.
func NewPlanner(spec board.Spec, strategy Strategy) *Planner {
	return PlannerOn(solver.NewFrontier(spec), strategy)
}

// PlannerOn returns a Planner that shares what f knows.
func PlannerOn(f *solver.Frontier, strategy Strategy) *Planner {
	p := &Planner{Frontier: f, strategy: strategy, effort: bestEffort, earlyGuesses: map[earlyPosition]spot{}}
	p.deeper.moves = map[uint64]candidate{}
	if strategy == Fast {
		p.effort = fastEffort
	}
	return p
}

// Choice is a cell to reveal.
type Choice struct {
	Index       int     // -1 if every safe cell is open, or no layout fits
	Certain     bool    // proved safe
	Probability float64 // of a mine
}

// Next chooses a covered cell: a safe one if any can be proved so, else a guess.
// The guess depends on the position alone, not on the moves that led to it.
func (p *Planner) Next() Choice {
	if s := p.FindSafe(); s != 0 {
		return Choice{Index: p.IndexOf(s), Certain: true}
	}
	if !p.Solve() || p.UnknownCount == 0 {
		return Choice{Index: -1}
	}
	s := p.guess()
	return Choice{Index: p.IndexOf(s), Probability: p.Probability(s)}
}

// BestCell is the Best strategy's guess, for a position in which Analyze finds
// no safe cell. It also says whether that is an even chance which no later
// number can settle. The index is -1 if there are no odds, or only mines are left.
func BestCell(found *solver.Findings) (index int, fiftyFifty bool) {
	f := found.Frontier
	if a, _ := found.Analyze(); a.Probability == nil || f.UnknownCount == 0 {
		return -1, false
	}
	s := PlannerOn(f, Best).guess()
	return f.IndexOf(s), f.IsFiftyFifty(s)
}

// Early positions come up again and again, so a Planner keeps its guesses in them.
// That changes no guess, since each depends on the position alone.
const (
	earlyNumbers = 12      // the most open cells in an early position
	mostKept     = 1 << 15 // positions
)

// earlyPosition lists each open cell's spot and number, in reading order.
type earlyPosition [earlyNumbers]int32

// early reports whether the position is an early one. An endgame is not.
func (p *Planner) early() (key earlyPosition, ok bool) {
	if p.UnknownCount <= solver.MostListedCells || p.Spec.Area()-p.UnknownCount > 2*earlyNumbers || p.Spec.Area() > maxPlayOnArea {
		return key, false
	}
	count := 0
	for s, c := range p.Cells {
		if c.State != solver.Open {
			continue
		}
		if count == earlyNumbers {
			return key, false
		}
		key[count] = spot(s)<<4 | int32(p.NumberAt(spot(s)))
		count++
	}
	return key, true
}
