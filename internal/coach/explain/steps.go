package explain

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// mostStepsBeforeCount is the most steps that are told one by one before a count.
const mostStepsBeforeCount = 3

// proofOf tells the arguments that a settled cell leans on, and no others. It ends the search.
func (s *search) proofOf(target int) Proof {
	used, needed := s.leanedOn(target)
	var plain []int
	for cell, state := range s.states {
		switch {
		case state == open || state == unknown:
		case !needed.Has(cell): // so that a count takes off only what the proof has found
			s.states[cell] = unknown
		case s.since[cell] == first:
			plain = append(plain, cell)
		}
	}
	var steps []Step
	s.coverPlain(plain, func(at int, shown []int) {
		value := int(s.view.Cells[at])
		steps = append(steps, Step{Pattern: Basic, Rule: Fill, Numbers: []Number{{s.view.Point(at), value, value}}, Mines: s.points(shown)})
	})
	opening := len(steps)
	for _, a := range slices.Backward(used) {
		steps = append(steps, s.stepOf(&a))
	}
	return Proof{s.view.Point(target), s.states[target] == mine, tallied(steps, opening)}
}

// leanedOn lists the arguments behind a settled cell, the last first, each cut
// down to the findings that matter. needed is the cells that they use or find.
func (s *search) leanedOn(target int) (used []argument, needed board.Bits) {
	needed = board.NewBits(s.view.Area())
	needed.Set(target)
	for when := s.since[target]; when > first; when-- {
		whole := s.accepted[when-1]
		unused := func(cell int) bool { return s.since[cell] != when || !needed.Has(cell) }
		a := *whole
		a.mines, a.safe = slices.DeleteFunc(slices.Clone(a.mines), unused), slices.DeleteFunc(slices.Clone(a.safe), unused)
		if len(a.mines)+len(a.safe) == 0 {
			continue
		}
		// The last step gives all that it finds, and a comparison rests on its mines.
		if len(used) == 0 && a.pattern != MineCount {
			a = *whole
		} else if a.rule == Compare || a.rule == Line {
			a.mines = whole.mines
		}
		used = append(used, a)
		premises := s.premises(&a, nil)
		if a.pattern == MineCount {
			premises = s.countPremises(&a)
		}
		for _, cell := range premises {
			needed.Set(cell)
		}
		for _, cell := range a.mines {
			if s.since[cell] == when {
				needed.Set(cell)
			}
		}
	}
	return used, needed
}

func (s *search) stepOf(a *argument) Step {
	step := Step{Pattern: a.pattern, Rule: a.rule, Mines: s.points(a.mines), Safe: s.points(a.safe), Heavy: a.heavy}
	number := func(c clue) Number { return Number{s.view.Point(c.at), int(s.view.Cells[c.at]), c.needs} }
	var shared []int
	for i, at := range a.numbers {
		c := s.clueAt(at, a.when)
		if a.rule == Fill {
			c.needs = int(s.view.Cells[at])
		}
		step.Numbers = append(step.Numbers, number(c))
		if i < a.heavy {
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
	if count <= mostStepsBeforeCount {
		return steps
	}
	folded := max(plain, count-mostStepsBeforeCount)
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
