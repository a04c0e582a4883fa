package boardfile

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// splitEvenly cuts rows in which every cell is written out.
func (t *table) splitEvenly() (*grid, error) {
	g := newGrid(t.in)
	rows, err := t.rows(func(line) bool { return false }, false)
	if err != nil {
		return nil, err
	}
	indent := -1 // the empty columns of a spreadsheet to the left
	for _, l := range rows {
		commas, slot, gap, col := delimiterOf(l.text) == ',', -1, 0, 0
		for cell := range t.cellsOf(l) {
			col++
			if indent < 0 {
				indent = cell.slot
			}
			step := cell.slot - slot
			hole := col == 1 && cell.slot != indent && (commas || delimiterOf(l.text) == '|' && max(cell.slot, indent) > 1) ||
				col > 1 && step > 1 && commas || col > 2 && step != gap && max(step, gap) > 1
			if hole {
				return nil, t.in.bad(l.number, i18n.M("a cell near column %d is empty; fill in every cell, the safe ones too", col))
			}
			if err := g.put(l, cell.text); err != nil {
				return nil, err
			}
			slot, gap = cell.slot, step
		}
		if err := g.endRow(l); err != nil {
			return nil, err
		}
	}
	return g, t.checkRuler(g)
}

// checkRuler refuses rows that are not as wide as their columns' numbers say.
func (t *table) checkRuler(g *grid) error {
	labels := len(t.ruler)
	if labels == 0 || labels == g.Cols || isLettered(t.ruler[0].text) || labels == g.Cols+1 && t.labelled && t.ruler[0].x < t.margin {
		return nil
	}
	return g.inRow(fault.BadFile, 1, i18n.M("this row has %v under the numbers of %d columns; copy the board again, whole", i18n.Count(g.Cols, "%d cell", "%d cells"), labels))
}

// rows sorts out the blank lines. Those that isRow picks are rows of blanks, and
// with inner set so is any other between two rows. The rest must be evenly
// spread, or they part two boards.
func (t *table) rows(isRow func(line) bool, inner bool) ([]line, error) {
	if t.labelled && slices.ContainsFunc(t.lines, func(l line) bool { return l.kind == blankLine }) && !inner && !isRow(line{text: "|"}) {
		return nil, t.in.bad(t.lines[0].number, i18n.M("a cell near column %d is empty; fill in every cell, the safe ones too", 1))
	}
	counts := func(l line) bool { return l.kind != blankLine || t.labelled || isRow(l) }
	var rows []line
	first, last, gaps, afterGap := -1, -1, 0, 0
	for i, l := range t.lines {
		if !counts(l) {
			continue
		}
		if last >= 0 && i > last+1 {
			if gaps++; gaps == 1 {
				afterGap = l.number
			}
		}
		if first < 0 {
			first = i
		}
		rows, last = append(rows, l), i
	}
	switch {
	case gaps == 0 || gaps == len(rows)-1 && (gaps > 1 || !inner):
		return rows, nil
	case inner:
		return t.lines[first : last+1], nil
	}
	return nil, t.in.secondBoard(afterGap)
}

// splitWithGaps cuts rows in which some cells are written as nothing. It returns
// no grid if there are none.
func (t *table) splitWithGaps() (g *grid, err error) {
	if t.ruler != nil && t.labelled && t.notes.shown {
		g = t.splitAsOurs()
	}
	if g == nil && t.ruler != nil && !slices.ContainsFunc(t.lines, func(l line) bool { return strings.ContainsAny(l.text, ",;\t") }) {
		g = t.splitUnderRuler(0)
	}
	if g == nil {
		if delimiter := t.delimiter(); delimiter != 0 {
			g, err = t.splitAtDelimiters(delimiter)
		} else {
			g, err = t.splitInColumns()
		}
	}
	if g == nil || err != nil || g.count(blank) == 0 {
		return nil, err
	}
	return g, nil
}

// delimiter returns what parts the cells of every row, or 0.
func (t *table) delimiter() (delimiter rune) {
	for _, l := range t.lines {
		if l.kind == blankLine {
			continue
		}
		own := delimiterOf(l.text)
		if own == 0 && !t.labelled && l.fields == 1 && (l.runes == 1 || t.words) {
			continue // a spreadsheet may leave out the empty cells at the end
		}
		onlyFrame := own == '|' && strings.Count(l.text, "|") <= 2 && !strings.Contains(strings.Trim(strings.TrimSpace(l.text), "|"), "|")
		if own == 0 || onlyFrame || delimiter != 0 && own != delimiter {
			return 0
		}
		delimiter = own
		slot := -1
		for cell := range t.cellsOf(l) {
			if cell.slot == slot {
				return 0
			}
			slot = cell.slot
		}
	}
	return delimiter
}

// splitAtDelimiters takes an empty field for a cell.
func (t *table) splitAtDelimiters(delimiter rune) (*grid, error) {
	rows, err := t.rows(func(l line) bool { return delimiterOf(l.text) == delimiter || l.text == "|" }, false)
	if err != nil {
		return nil, err
	}
	// Bars at the ends of every row are a frame.
	before, after := 0, 0
	if delimiter == '|' && !slices.ContainsFunc(rows, func(l line) bool { return !strings.HasPrefix(strings.TrimSpace(l.text), "|") }) {
		before = 1
	}
	if delimiter == '|' && !slices.ContainsFunc(rows, func(l line) bool { return !strings.HasSuffix(strings.TrimSpace(l.text), "|") }) {
		after = 1
	}
	g := newGrid(t.in)
	for _, l := range rows {
		slots := l.slots()
		if slots-before-after > board.MaxSide {
			return nil, nil
		}
		names := make([]string, slots)
		for cell := range t.cellsOf(l) {
			names[cell.slot] = cell.text
		}
		if err := g.putRow(l, names[before:max(slots-after, before)]); err != nil {
			return nil, err
		}
	}
	if g.Cols == 0 {
		return nil, nil
	}
	// A spreadsheet pads the empty row under a title as it does the title.
	g.unsureSize = t.titleSlots == rows[0].slots() && rows[0].kind == blankLine && !t.labelled && t.notes.colsFor(g.Rows) != g.Cols
	return g, t.checkRuler(g)
}

func (g *grid) putRow(l line, names []string) error {
	for _, name := range names {
		if err := g.put(l, name); err != nil {
			return err
		}
	}
	return g.endRow(l)
}
