package solver

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// ReasonKind is the sort of argument behind a hint.
type ReasonKind uint8

// The kinds of reason, the certain ones from easiest to hardest.
const (
	// OneNumber: Clues[0] already touches all its mines, the KnownMines (none
	// for a zero), so its other neighbours are safe.
	OneNumber ReasonKind = iota
	// TwoNumbers: Clues[0] must have at least SharedMines mines in the Shared
	// cells, as it has only its Outside cells for the rest. That is all that
	// Clues[1] still needs, so its other neighbours are safe.
	TwoNumbers
	// Group: no way of satisfying all the Clues puts a mine in the cell.
	Group
	// MineCount: no way of satisfying the numbers with exactly MinesLeft more
	// mines puts one in the cell. If MinesLeft is 0, all mines are accounted for.
	MineCount
	// Guess: no cell is provably safe.
	Guess
	// FirstReveal: nothing is open yet.
	FirstReveal
)

// Clue is an open number.
type Clue struct {
	At     board.Point
	Number int
	Needs  int // Number, less the reason's KnownMines around it
}

// Reason is why a hint's cell was chosen. Lists of cells are in reading order.
type Reason struct {
	Kind       ReasonKind
	Clues      []Clue
	KnownMines []board.Point // the provable mines around the Clues that the argument leans on

	// For TwoNumbers. Neither list has any of the KnownMines.
	Shared      []board.Point // covered cells that touch both clues
	SharedMines int           // exactly this many of them are mines: Clues[1].Needs
	Outside     []board.Point // covered cells of Clues[0] alone; perhaps none, and all mines

	// For MineCount.
	MinesLeft int // the board's mines, less those that the numbers alone prove
}

const (
	groupTargets = 32 // safe cells tried in search of the smallest group
	groupClues   = 96 // the largest group that is pared down
	groupEdges   = 1 << 16
	groupSteps   = 8 << 20
)

// explainer finds the simplest proof of a safe cell. Its grid learns of mines,
// the easiest first, but never of safe cells, so no reason leans on one.
type explainer struct {
	grid
	view    board.View
	targets []spot     // cells that the numbers prove safe, rising
	wanted  board.Bits // the same
	clues   []spot

	builder builder
	trial   part
	budget  int
}

// explain picks the target that is easiest to prove from the numbers alone.
func explain(v board.View, targets []spot) (spot, Reason) {
	e := &explainer{grid: newGrid(v.Spec), view: v, targets: targets, budget: groupSteps}
	e.load(v)
	e.wanted = board.NewBits(len(e.cells))
	for _, s := range targets {
		e.wanted.Set(int(s))
	}
	for _, s := range e.singles {
		if e.cells[s].isClue() {
			e.clues = append(e.clues, s)
		}
	}
	for _, s := range e.clues {
		if c := e.cells[s]; c.need == c.room() {
			e.settlePatch(s, c.ring(), mine)
		}
	}
	for range 2 {
		if s, reason := e.byOneNumber(); s != 0 {
			return s, reason
		}
		if s, reason := e.byTwoNumbers(); s != 0 {
			return s, reason
		}
		e.learnMinesFromPairs()
	}
	return e.byGroup()
}

func (e *explainer) learnMinesFromPairs() {
	var mines []spot
	for _, s := range e.clues {
		e.overlaps(s, func(o overlap) bool {
			mines = append(mines, e.spotsOf(s, o.mines)...)
			return true
		})
	}
	e.settleAll(mines, mine)
}

func (e *explainer) spotsOf(centre spot, p patch) (spots []spot) {
	for ; p != 0; p &= p - 1 {
		spots = append(spots, e.first(centre, p))
	}
	return spots
}

func (e *explainer) pointsOf(spots []spot) (points []board.Point) {
	for _, s := range spots {
		points = append(points, e.pointOf(s))
	}
	return points
}

// targetIn returns a wanted cell of a patch, or 0.
func (e *explainer) targetIn(centre spot, p patch) spot {
	for ; p != 0; p &= p - 1 {
		if s := e.first(centre, p); e.wanted.Has(int(s)) {
			return s
		}
	}
	return 0
}

func (e *explainer) number(s spot) int { return int(e.view.Cells[e.indexOf(s)]) }

func (e *explainer) byOneNumber() (target spot, reason Reason) {
	least := math.MaxInt
	for _, s := range e.clues {
		if c := e.cells[s]; c.need == 0 && e.number(s) < least {
			if found := e.targetIn(s, c.ring()); found != 0 {
				target, least, reason = found, e.number(s), e.reason(OneNumber, s)
			}
		}
	}
	return target, reason
}

func (e *explainer) byTwoNumbers() (target spot, reason Reason) {
	least := math.MaxInt
	for _, s := range e.clues {
		e.overlaps(s, func(o overlap) bool {
			effort := e.number(o.heavy) + e.number(o.light) + int(o.mines.size())
			if found := e.targetIn(s, o.safes); found != 0 && effort < least {
				target, least, reason = found, effort, e.reason(TwoNumbers, o.heavy, o.light)
				reason.Shared, reason.Outside = e.pointsOf(e.spotsOf(s, o.shared)), e.pointsOf(e.spotsOf(s, o.mines))
				reason.SharedMines = reason.Clues[1].Needs
			}
			return true
		})
	}
	return target, reason
}

func (e *explainer) byGroup() (spot, Reason) {
	e.builder = newBuilder(&e.grid)
	var target spot
	var smallest []spot
	for _, s := range e.targets[:min(len(e.targets), groupTargets)] {
		if group := e.groupFor(s); group != nil && (smallest == nil || len(group) < len(smallest)) {
			target, smallest = s, group
		}
	}
	if smallest == nil {
		// All the clues that bear on a cell prove whatever can be proved of it.
		target = e.targets[0]
		smallest = e.connected(target, math.MaxInt, nil)
	}
	slices.Sort(smallest)
	return target, e.reason(Group, smallest...)
}

// groupFor returns clues that prove a cell safe, with none to spare, or nil.
func (e *explainer) groupFor(target spot) []spot {
	for size := 3; size <= groupClues; size *= 2 {
		group := e.connected(target, size, nil)
		if !e.proves(group, target) {
			continue
		}
		for i := len(group) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(group), i, i+1); e.proves(fewer, target) {
				group = fewer
			}
		}
		return group
	}
	return nil
}

func (e *explainer) proves(clues []spot, target spot) bool {
	if e.budget <= 0 {
		return false
	}
	e.trial.clues = clues
	result := e.builder.build(&e.trial, 0, nearestDone, groupEdges)
	e.budget -= len(e.builder.edges)
	return result == built && slices.ContainsFunc(e.trial.boxes, func(b box) bool {
		return !b.canMine && slices.Contains(e.trial.cellsOf(&b), target)
	})
}

func (e *explainer) reason(kind ReasonKind, clues ...spot) Reason {
	reason := Reason{Kind: kind}
	var mines []spot
	for _, s := range clues {
		reason.Clues = append(reason.Clues, Clue{e.pointOf(s), e.number(s), int(e.cells[s].need)})
		for _, step := range &e.steps {
			if e.cells[s+step].state == mine {
				mines = append(mines, s+step)
			}
		}
	}
	slices.Sort(mines)
	reason.KnownMines = e.pointsOf(slices.Compact(mines))
	return reason
}
