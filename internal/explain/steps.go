package explain

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// spelledBeforeCount is the most steps that are told one by one before a count.
const spelledBeforeCount = 3

// proofOf gathers the arguments that a settled cell leans on, and no others.
func (s *search) proofOf(target int) Proof {
	needed := board.NewBits(s.view.Area())
	needed.Set(target)
	var steps []Step
	for when := s.since[target]; when > first; when-- {
		a := s.accepted[when-1]
		unused := func(cell int) bool { return s.since[cell] != when || !needed.Has(cell) }
		mines, safes := slices.DeleteFunc(slices.Clone(a.mines), unused), slices.DeleteFunc(slices.Clone(a.safe), unused)
		if len(mines)+len(safes) == 0 {
			continue
		}
		// The last step gives all that it finds, and a comparison rests on its mines.
		if len(steps) == 0 && a.pattern != MineCount {
			mines, safes = a.mines, a.safe
		} else if a.rule == Compare || a.rule == Line {
			mines = a.mines
		}
		steps = append(steps, s.stepOf(a, mines, safes))
		s.markPremises(a, needed)
	}
	slices.Reverse(steps)

	var plain []int
	for cell := range needed.All() {
		if s.since[cell] == first {
			plain = append(plain, cell)
		}
	}
	var opening []Step
	s.coverPlain(plain, func(at int, shown []int) {
		value := int(s.view.Cells[at])
		opening = append(opening, Step{Pattern: Basic, Rule: Fill, Numbers: []Number{{s.view.Point(at), value, value}}, Mines: s.points(shown)})
	})
	return Proof{s.view.Point(target), s.states[target] == mine, tallied(append(opening, steps...), len(opening))}
}

// markPremises adds to needed the cells that an argument leans on.
func (s *search) markPremises(a *argument, needed board.Bits) {
	for _, cell := range s.premises(a, nil) {
		needed.Set(cell)
	}
	if a.pattern != MineCount {
		return
	}
	for cell := range s.states {
		// A safe cell matters as one that cannot take up a spare mine.
		if state := s.stateAt(cell, a.when); state == mine || state == safe && a.rule != CountClear {
			needed.Set(cell)
		}
	}
}

func (s *search) stepOf(a *argument, mines, safes []int) Step {
	step := Step{Pattern: a.pattern, Rule: a.rule, Mines: s.points(mines), Safe: s.points(safes), Heavy: a.heavy}
	number := func(c clue) Number { return Number{s.view.Point(c.at), int(s.view.Cells[c.at]), c.needs} }
	var shared []int
	for i, at := range a.numbers {
		c := s.clueAt(at, a.when)
		if a.rule == Fill {
			c.needs = int(s.view.Cells[at])
		}
		if step.Numbers = append(step.Numbers, number(c)); i < a.heavy {
			shared = append(shared, c.cells()...)
		}
	}
	step.Shared = s.points(slices.DeleteFunc(shared, func(cell int) bool { return slices.Contains(a.mines, cell) }))
	for _, cell := range s.premises(a, nil) {
		if s.states[cell] == mine {
			step.KnownMines = append(step.KnownMines, s.view.Point(cell))
		} else {
			step.KnownSafe = append(step.KnownSafe, s.view.Point(cell))
		}
	}
	for _, l := range a.links {
		step.Links = append(step.Links, Link{number(*l.clue), l.effect, s.points(l.cells)})
	}
	if a.pattern == MineCount {
		step.Left = s.minesLeft(a.when)
	}
	return step
}

// points spells cells, in reading order.
func (s *search) points(cells []int) (points []board.Point) {
	for _, cell := range cells {
		points = append(points, s.view.Point(cell))
	}
	slices.SortFunc(points, readingOrder)
	return points
}

func readingOrder(a, b board.Point) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// tallied folds into one the many steps that find the mines before a count. The
// first plain steps are those that need no other.
func tallied(steps []Step, plain int) []Step {
	count := slices.IndexFunc(steps, func(step Step) bool { return step.Pattern == MineCount })
	if count <= spelledBeforeCount {
		return steps
	}
	folded := max(plain, count-spelledBeforeCount)
	if folded < 2 {
		return steps
	}
	tally := Step{Rule: Tally}
	for _, step := range steps[:folded] {
		tally.Pattern = max(tally.Pattern, step.Pattern)
		tally.Mines, tally.Safe = append(tally.Mines, step.Mines...), append(tally.Safe, step.Safe...)
		for _, n := range step.Numbers {
			tally.Numbers = append(tally.Numbers, Number{n.At, n.Value, n.Value})
		}
	}
	slices.SortFunc(tally.Mines, readingOrder)
	slices.SortFunc(tally.Safe, readingOrder)
	slices.SortFunc(tally.Numbers, func(a, b Number) int { return readingOrder(a.At, b.At) })
	tally.Mines, tally.Safe, tally.Numbers = slices.Compact(tally.Mines), slices.Compact(tally.Safe), slices.Compact(tally.Numbers)
	return slices.Replace(steps, 0, folded, tally)
}
