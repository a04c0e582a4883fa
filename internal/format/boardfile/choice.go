package boardfile

import (
	"slices"
)

// choice is a table to try, and whether its fault is the one to report.
type choice struct {
	table
	likely bool
}

// choices lists the ways to part the rows from the size line above them, and
// from the "0 0" that ends a contest's input.
func (b *block) choices() (all []choice) {
	var rows []int
	for i, _ := b.next(b.from-1, 1); i >= 0; i, _ = b.next(i, 1) {
		rows = append(rows, i)
	}
	const mostAbove = 4
	t := table{in: b.in, notes: b.notes, ruler: b.ruler}
	if b.from > 0 {
		t.titleSlots = b.lines[b.from-1].slots()
	}
	from, likely := b.from, true
	for top := range min(len(rows), mostAbove+1) {
		last := b.lines[rows[len(rows)-1]]
		t.lines = b.lines[from:b.to]
		shortRuler := t.ruler != nil && b.ruler == nil && top < len(rows)-1
		if shortRuler && trimSeparators(b.lines[rows[top-1]].text) == trimSeparators(last.text) && labelStep(b.lines[rows[len(rows)-2]], last) != 1 {
			t.lines = b.lines[from:rows[len(rows)-1]] // the short ruler again
		}
		l := b.lines[rows[top]]
		// Our own boards always have a ruler, however short.
		if top == len(rows)-1 || !b.isSizeLine(l, len(rows)-top-1) && (!t.notes.shown || t.ruler != nil || len(rulerOf(l.text)) != l.fields) {
			all = append(all, choice{t, likely})
		}
		if len(t.notes.numbers) > 0 && slices.Equal(numbersOf(last), []int{0, 0}) && top < len(rows)-1 {
			short := t
			short.lines = b.lines[from:rows[len(rows)-1]]
			all = append(all, choice{short, likely})
		}

		from = rows[top] + 1
		if ruler := rulerOf(l.text); t.ruler == nil && len(ruler) == l.fields && top+1 < len(rows) &&
			(t.notes.shown || firstField(b.lines[rows[top+1]].text).lastX() < ruler[0].x) {
			t.ruler, likely = ruler, false
		} else if len(numbersOf(l)) > 0 && !l.listed {
			t.notes.numbers = append(slices.Clip(t.notes.numbers), l)
			likely = likely && (l.fields != b.model.fields || l.runes != b.model.runes && l.fields == 1 || b.isSizeLine(l, len(rows)-top-1))
		} else {
			break
		}
	}
	return all
}

// isSizeLine reports whether a line of numbers is surely no row: it is punctuated
// unlike the rows, or it gives both their number and their length.
func (b *block) isSizeLine(l line, rows int) bool {
	numbers := numbersOf(l)
	if len(numbers) < 2 || b.ruler == nil && rulerOf(l.text) != nil && l.text[0] == ' ' {
		return false
	}
	if slices.Max(numbers) > 1 && delimiterOf(l.text) == 0 && delimiterOf(b.model.text) != 0 {
		return true
	}
	cols := numbers[0] + numbers[1] - rows
	return len(numbers) == 2 && slices.Contains(numbers, rows) && (cols == b.model.fields || cols == b.model.runes || !b.even) &&
		(slices.Max(numbers) > 2 || b.symbols['1'] == 0 && b.symbols['2'] == 1)
}
