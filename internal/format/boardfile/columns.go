package boardfile

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Where a space is a cell, the others are known by their places in the line.

// splitUnderRuler puts each cell in the column whose label is above it, once the
// ruler is moved right by shift. It returns nil if one is under no label.
func (t *table) splitUnderRuler(shift int) *grid {
	rows, err := t.rows(func(l line) bool { return strings.Contains(l.text, "|") }, false)
	ruler := t.ruler
	if t.labelled && shift == 0 && ruler[0].lastX() < t.margin && ruler[0].text == "0" {
		ruler = ruler[1:] // that one is in the corner
	}
	if err != nil || len(ruler) == 0 || t.labelled && ruler[0].lastX()+shift < t.margin {
		return nil
	}
	g, names := newGrid(t.in), make([]string, len(ruler))
	for _, l := range rows {
		clear(names)
		col := 0
		for cell := range t.cellsOf(l) {
			for col < len(ruler) && ruler[col].lastX()+shift < cell.x {
				col++
			}
			if col == len(ruler) || ruler[col].x+shift > cell.lastX() {
				return nil
			}
			names[col] = cell.text
			col++
		}
		if g.putRow(l, names) != nil {
			return nil
		}
	}
	g.underRuler, g.doubtfulBlanks = shift == 0, shift != 0
	return g
}

// spread is where the cells of a table stand.
type spread struct {
	first, last         int // the places of the outermost cells
	pitch               int // the greatest step that reaches them all
	cells, longest      int
	numbers             bool // some cell shows 2 to 8, or 1 beside another symbol
	shutFirst, shutLast bool // an outermost cell is no number, so no zero lies beyond it
	gaps                bool // two cells of a row are more than a step apart
	from, to            int  // the places between which cells can stand
	framed, sameLength  bool
}

func (t *table) measure() spread {
	s := spread{first: math.MaxInt, last: -1, framed: true, sameLength: true}
	origin, widestStep, ones, others := -1, 0, false, false
	for _, l := range t.lines {
		previous := -1
		for cell := range t.cellsOf(l) {
			x, shut := cell.lastX(), len(cell.text) > 1 || !isDigit(rune(cell.text[0]))
			if origin < 0 {
				origin = x
			}
			if previous >= 0 {
				widestStep = max(widestStep, x-previous)
			}
			s.pitch, s.cells, s.longest, previous = gcd(s.pitch, max(x-origin, origin-x)), s.cells+1, max(s.longest, x-cell.x+1), x
			ones, others, s.numbers = ones || cell.text == "1", others || shut, s.numbers || !shut && cell.text > "1"
			if x <= s.first {
				s.first, s.shutFirst = x, shut || x == s.first && s.shutFirst
			}
			if x >= s.last {
				s.last, s.shutLast = x, shut || x == s.last && s.shutLast
			}
		}
	}
	s.pitch, s.numbers = max(s.pitch, 1), s.numbers || ones && others
	s.gaps = widestStep > s.pitch
	s.bound(t)
	return s
}

// bound finds the room for cells: inside the frame, or else the whole line.
func (s *spread) bound(t *table) {
	left, right, length := -1, -1, -1
	for _, l := range t.lines {
		if l.kind == blankLine && !t.labelled {
			continue
		}
		open, shut := strings.IndexByte(l.text, '|'), strings.LastIndexByte(l.text, '|')
		a, b, n := utf8.RuneCountInString(l.text[:max(open, 0)]), utf8.RuneCountInString(l.text[:max(shut, 0)]), utf8.RuneCountInString(l.text)
		if length < 0 {
			left, right, length = a, b, n
		}
		s.framed = s.framed && open >= 0 && a == left && b == right && a < s.first && b > s.last
		s.sameLength = s.sameLength && n == length
	}
	switch s.from, s.to = t.margin, s.last; {
	case s.framed:
		s.from, s.to = left+1, right-1
	case s.sameLength:
		s.to = length - 1
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// margins counts the columns of blanks that there is room for on either side.
func (s spread) margins() (left, right int) {
	left, right = max(s.first-s.from, 0)/s.pitch, (s.to-s.last)/s.pitch
	padded := !s.framed || s.pitch == 1 && left == 1 && right == 1
	if s.numbers && padded && (s.shutFirst || s.framed && s.shutLast) {
		left = 0
	}
	if s.numbers && padded && (s.shutLast || s.framed && s.shutFirst) {
		right = 0
	}
	return left, right
}

func (s spread) cols() int {
	left, right := s.margins()
	return left + (s.last-s.first)/s.pitch + 1 + right
}

// isRowOfBlanks reports whether a blank line is framed or filled out as the rows are.
func (s spread) isRowOfBlanks(l line) bool {
	return strings.Contains(l.text, "|") || s.sameLength && l.text == strings.Repeat(" ", s.to+1)
}

// splitInColumns cuts rows whose cells stand at even steps.
func (t *table) splitInColumns() (*grid, error) {
	s := t.measure()
	if s.cells == 0 || s.longest > 1 && s.longest >= s.pitch {
		return nil, nil
	}
	if t.ruler != nil {
		if span := t.ruler[len(t.ruler)-1].lastX() - t.ruler[0].lastX(); span == s.last-s.first {
			return t.splitUnderRuler(s.first - t.ruler[0].lastX()), nil
		}
		if t.labelled && t.ruler[0].x < t.margin {
			return t.splitAsOurs(), nil
		}
		return nil, nil
	}
	if !s.framed && slices.ContainsFunc(t.lines, func(l line) bool { return l.kind != blankLine && delimiterOf(l.text) != 0 && !t.labelled }) {
		return nil, nil
	}
	rows, err := t.rows(s.isRowOfBlanks, s.numbers && !s.framed)
	if err != nil || s.cells == len(rows)*s.cols() {
		return nil, nil
	}
	stated, sure := t.notes.colsFor(len(rows)), s.framed || s.numbers
	if !s.numbers && (s.pitch > 1 || s.first == s.last) {
		// A few mines may stand at even steps by chance.
		packed := s
		if packed.pitch = 1; packed.cols() == stated {
			s = packed
		} else if s.cells < 8 || s.pitch > 4 {
			sure = false
		}
	}
	left, _ := s.margins()
	cols := s.cols()
	if !s.framed && left > 0 && (t.labelled || left*s.pitch >= 4) {
		sure = false // that may be an indent
	}
	if !s.framed && !s.numbers && s.sameLength && left < 2 && (s.pitch == 1 || s.cells >= 8) && s.gaps {
		sure = true
	}
	if !s.framed && !s.sameLength && cols < stated {
		cols = stated
	}
	if cols > board.MaxSide {
		return nil, nil
	}
	g, names := newGrid(t.in), make([]string, cols)
	for _, l := range rows {
		clear(names)
		for cell := range t.cellsOf(l) {
			names[left+(cell.lastX()-s.first)/s.pitch] = cell.text
		}
		if err := g.putRow(l, names); err != nil {
			return nil, err
		}
	}
	indented := slices.ContainsFunc(rows, func(l line) bool { return firstField(l.text).x > s.first })
	g.doubtfulBlanks, g.ragged = !s.framed, !s.framed && !s.gaps && !indented
	g.unsureSize = !sure && cols != stated
	return g, nil
}

// splitAsOurs places the ruler as our own boards have it, since a paste often
// loses the indent of its first line: a space after the rows' labels, and then
// each cell at the right of its column.
func (t *table) splitAsOurs() *grid {
	g := t.splitUnderRuler(t.margin + t.pitch() - 1 - t.ruler[0].lastX())
	if g != nil && t.notes.shown {
		g.underRuler, g.doubtfulBlanks = true, false
	}
	return g
}
