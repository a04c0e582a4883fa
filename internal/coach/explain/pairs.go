package explain

import "slices"

// offerSingle offers what one number settles by itself, if anything.
func (s *search) offerSingle(at int) {
	switch c := s.clueAt(at, s.now); {
	case c.room == 0:
	case c.needs == 0:
		s.offer(argument{pattern: Basic, rule: Clear, when: s.now, effort: basicEffort, numbers: []int{at}, safe: slices.Clone(c.cells())})
	case c.needs == c.room:
		s.offer(argument{pattern: Basic, rule: Fill, when: s.now, effort: basicEffort, numbers: []int{at}, mines: slices.Clone(c.cells())})
	}
}

// undecided reports whether a clue settles nothing by itself.
func (c *clue) undecided() bool { return c.needs > 0 && c.needs < c.room }

// outweighs reports whether c needs so many more mines than light that its own
// cells must all be mines, and light's own all safe.
func (c *clue) outweighs(light *clue) bool {
	shared := 0
	for _, cell := range c.cells() {
		if light.touches(cell) {
			shared++
		}
	}
	return c.needs-light.needs == c.room-shared && c.room+light.room > 2*shared
}

// without lists the cells of c that other does not touch.
func (c *clue) without(other *clue) []int {
	return slices.DeleteFunc(slices.Clone(c.cells()), other.touches)
}

// offerPairs offers what a number settles together with each other past the index after.
func (s *search) offerPairs(at int, when moment, after int) {
	a := s.clueAt(at, when)
	if !a.undecided() {
		return
	}
	for _, other := range s.appendNumbers(make([]int, 0, 24), a.cells()) {
		if other <= after {
			continue
		}
		switch b := s.clueAt(other, when); {
		case !b.undecided():
		case a.outweighs(&b):
			s.offerPair(&a, &b, when)
		case b.outweighs(&a):
			s.offerPair(&b, &a, when)
		}
	}
}

func (s *search) offerPair(heavy, light *clue, when moment) {
	a := argument{
		pattern: Pair, rule: Compare, when: when, effort: pairEffort,
		numbers: []int{heavy.at, light.at}, heavy: 1, mines: heavy.without(light), safe: light.without(heavy),
	}
	switch {
	case light.needs == 1 && heavy.needs == 1:
		a.pattern, a.effort = OneOne, oneOneEffort
	case light.needs == 1 && heavy.needs == 2:
		a.pattern, a.effort = OneTwo, oneTwoEffort
		s.extendToLine(&a, light, heavy)
	}
	s.offer(a)
}

// extendToLine makes a 1-2 the whole 1-2-1 or 1-2-2-1 that it begins, if it begins one.
func (s *search) extendToLine(a *argument, one, two *clue) {
	from, to := s.view.Point(one.at), s.view.Point(two.at)
	down, right := to.Row-from.Row, to.Col-from.Col
	if down*down+right*right != 1 {
		return
	}
	line := []clue{*one, *two}
	for len(line) < 4 && line[len(line)-1].needs == 2 {
		to.Row, to.Col = to.Row+down, to.Col+right
		if !s.view.Contains(to) || !s.view.At(to).IsNumber() {
			return
		}
		line = append(line, s.clueAt(s.view.Index(to), a.when))
	}
	last, before := &line[len(line)-1], &line[len(line)-2]
	if last.needs != 1 || !before.outweighs(last) {
		return
	}
	mines := append(before.without(last), a.mines...)
	slices.Sort(mines)
	var numbers, safes []int
	for _, c := range line {
		others := slices.DeleteFunc(slices.Clone(c.cells()), func(cell int) bool { return slices.Contains(mines, cell) })
		if c.room-len(others) != c.needs {
			return
		}
		numbers, safes = append(numbers, c.at), append(safes, others...)
	}
	slices.Sort(numbers)
	slices.Sort(safes)
	a.rule, a.numbers, a.heavy, a.mines, a.safe = Line, numbers, 0, mines, slices.Compact(safes)
	a.pattern = OneTwoOne
	if len(line) == 4 {
		a.pattern = OneTwoTwoOne
	}
}
