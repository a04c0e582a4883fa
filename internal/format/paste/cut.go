package paste

import (
	"cmp"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// cutter cuts the rows of a table.
type cutter struct {
	*table
	whole     bool   // a cell is a field, and not a rune
	delimiter string // it parts the cells of every row
}

// grids cuts a table into cells in each way that fits: with gaps as blank cells, at
// delimiters or in columns, and with every cell written out.
func (t table) grids(n *notes) (grids []*grid, refusal *Refusal) {
	if refusal := t.checkWhole(); refusal != nil {
		return nil, refusal
	}
	t.lines = unwrapRows(t.lines)
	c := cutter{table: &t, whole: t.cellsAreFields()}
	c.delimiter = c.commonDelimiter()
	var cut []*grid
	if c.delimiter != "" {
		cut, refusal = c.atDelimiters()
	} else {
		cut = c.inColumns(n)
	}
	if written, unwritten := c.asWritten(); written != nil {
		cut, refusal = append(cut, written), nil
	} else {
		refusal = cmp.Or(refusal, unwritten)
	}
	for _, g := range cut {
		if wrong := t.label(g); wrong != nil {
			refusal = wrong
			continue
		}
		g.liberties, g.framed = g.liberties|t.liberties, t.isFramed()
		grids = append(grids, g)
	}
	return grids, refusal
}

// checkWhole refuses rows that cannot be one whole grid.
func (t *table) checkWhole() *Refusal {
	rows := t.rows()
	if i := slices.IndexFunc(rows, func(l line) bool { return l.fields > 3 && strings.Contains(l.text, "...") }); i >= 0 && every(rows, isSpaced) {
		return refuse(rows[i].number, i18n.M("\"...\" stands for cells that were left out; print the whole grid")).at(atSize)
	}
	for i, l := range rows {
		above := rows[max(i-1, 0)]
		if isSize := len(l.numbers) == 2 && slices.Min(l.numbers) > 1; isSize && !l.shapedLike(above) && !strings.ContainsAny(above.text, digits[1:]) && l.first.x == 0 {
			return SecondBoard(l.number)
		}
	}
	return nil
}

// isSpaced reports whether a row's cells stand apart, but for any ellipsis.
func isSpaced(l line) bool { return !measure(strings.ReplaceAll(l.text, "...", ".")).packed }

// cellsAreFields tells rows like "-1 0 10" from rows like "-102" and "12  11".
func (t *table) cellsAreFields() bool {
	rows := t.rows()
	switch {
	case slices.ContainsFunc(rows, func(l line) bool { return l.packed }):
		return false
	case every(rows, func(l line) bool { return l.fields <= 1 && len(l.first.text) <= 2 && delimiterOf(l.text) != ",;" }):
		return false
	default:
		return every(rows, func(l line) bool { return l.fields == rows[0].fields }) ||
			every(rows, func(l line) bool { return l.cells == l.fields }) ||
			slices.ContainsFunc(rows, func(l line) bool { return strings.ContainsAny(l.text, "09,;\t") })
	}
}

// commonDelimiter returns what stands between every two cells of every row, if anything.
func (c *cutter) commonDelimiter() string {
	rows := c.rows()
	delimiter := delimiterOf(rows[0].text)
	isOneCell := func(slot string) bool {
		cell := strings.Trim(slot, separators)
		return len(cell) <= 1 || len(slices.Collect(tokens(cell, c.whole))) == 1
	}
	isDelimited := func(l line) bool {
		return delimiterOf(l.text) == delimiter && every(slots(l.text, delimiter), isOneCell)
	}
	isOnlyFramed := func(l line) bool {
		if delimiter == "|" {
			return !innerBar().MatchString(l.text)
		}
		return delimiterOf(strings.TrimPrefix(l.text, "\t")) == ""
	}
	if delimiter == "" || !every(rows, isDelimited) || every(rows, isOnlyFramed) {
		return ""
	}
	return delimiter
}

// innerBar is a bar that is no side of a frame.
var innerBar = pattern(`^\s*(?:[^\s|].*\||\|.*\|.*\S)`)

// asWritten cuts rows in which every cell is written out.
func (c *cutter) asWritten() (*grid, *Refusal) {
	lines, refusal := c.rowsAmong(ofKind())
	if refusal != nil {
		return nil, refusal
	}
	rows := make([]row, len(lines))
	for i, l := range lines {
		rows[i] = row{l.number, make([]string, 0, l.cells)}
		for cell := range tokens(l.text, c.whole) {
			symbol, _ := symbolOf(cell.text)
			rows[i].names = append(rows[i].names, symbol)
		}
	}
	g, refusal := newGrid(rows)
	if refusal != nil {
		return nil, refusal
	}
	odd := c.firstOutOfLine(lines)
	if col := c.gapAfter(lines); col > 0 && odd < 0 {
		return nil, refuse(lines[0].number, i18n.M("a gap runs down the grid after column %d; keep one board in a file, and write a symbol in every cell", col)).at(atSize)
	}
	g.liberties = leftTrimmed
	framesNothing := slices.ContainsFunc(c.lines, func(l line) bool { return l.kind == emptyLine && l.bars() > 0 })
	switch {
	case odd >= 0 && c.delimiter != "":
		return nil, refuse(lines[odd].number, emptyCell(1))
	case odd >= 0, framesNothing && !c.isLabelled() && !c.hasEmptyHeading():
		g.liberties |= misaligned
	}
	return g, nil
}

// gapAfter finds a column that every row sets far from the next, or is 0. Such a gap
// is a column of blanks or lies between two boards; one more space only groups cells.
func (c *cutter) gapAfter(rows []line) int {
	const wide = 2             // spaces, as an empty field or a tab is
	if c.ruler.labels != nil { // it counts the columns
		return 0
	}
	var steps []int // the least after each column
	for _, l := range rows {
		cells, places := slices.Collect(tokens(l.text, c.whole)), c.places(l)
		for i := range len(places) - 1 {
			step := wide * (places[i+1] - places[i])
			if c.delimiter == "" {
				step = cells[i+1].x - places[i] + wide*strings.Count(l.text[cells[i].end():cells[i+1].at], "\t")
			}
			if i == len(steps) {
				steps = append(steps, step)
			}
			steps[i] = min(steps[i], step)
		}
	}
	if steps == nil {
		return 0
	}
	usual := slices.Min(steps)
	return 1 + slices.IndexFunc(steps, func(step int) bool { return step >= usual+wide })
}

// firstOutOfLine finds a row whose cells do not stand under the first row's, or is -1.
// A longer label may push a whole row to the right.
func (c *cutter) firstOutOfLine(rows []line) int {
	first := c.places(rows[0])
	return slices.IndexFunc(rows, func(l line) bool {
		places := c.places(l)
		pushed := slices.EqualFunc(places, first, func(a, b int) bool { return a-l.labelEnd == b-rows[0].labelEnd })
		return !slices.Equal(places, first) && (!pushed || c.delimiter != "")
	})
}

// places lists where a row's cells stand: between which delimiters, or else in which columns.
func (c *cutter) places(l line) (places []int) {
	if c.delimiter == "" {
		for cell := range tokens(l.text, c.whole) {
			places = append(places, cell.lastX())
		}
		return places
	}
	for i, slot := range slots(l.text, c.delimiter) {
		if strings.Trim(slot, separators) != "" {
			places = append(places, i)
		}
	}
	return places
}

// atDelimiters takes an empty field for a cell.
func (c *cutter) atDelimiters() (grids []*grid, refusal *Refusal) {
	lines, refusal := c.rowsAmong(func(l line) bool { return l.kind == emptyLine && delimiterOf(l.text) == c.delimiter })
	if refusal != nil || len(lines) > mostFields {
		return nil, refusal
	}
	var whole []row
	for _, l := range lines {
		if strings.Count(l.text, c.delimiter[:1])+strings.Count(l.text, ";") > mostFields {
			return nil, nil
		}
		whole = append(whole, row{l.number, slots(l.text, c.delimiter)})
	}
	lefts, rights := c.frames(whole)
	for _, r := range whole {
		for i, slot := range r.names {
			r.names[i], _ = symbolOf(strings.Trim(slot, separators))
		}
	}
	// A spreadsheet pads the empty row under a title as it does the title.
	mayBePadding := c.above.kind == proseLine && lines[0].kind == emptyLine && len(slots(c.above.text, c.delimiter)) == len(whole[0].names)
	tops := []int{0}
	if c.hasEmptyHeading() {
		tops = []int{0, 1}
	}
	for _, top := range tops {
		for _, left := range lefts {
			for _, right := range rights {
				rows := slices.Clone(whole[top:])
				for i, r := range rows {
					rows[i].names = r.names[left:max(len(r.names)-right, left)]
				}
				g, refusal := newGrid(rows)
				if refusal != nil {
					return grids, refusal
				}
				g.bounded, g.emptyHeading = !mayBePadding, top < len(tops)-1
				grids = append(grids, g)
			}
		}
	}
	return grids, nil
}

// frames proposes how many fields at each end of the rows, 0 or 1, lie outside a
// frame. A bar with nothing beyond it is one, unless that could be a column of blanks.
func (c *cutter) frames(rows []row) (lefts, rights []int) {
	outer := func(r row, side int) string { return r.names[side*(len(r.names)-1)] }
	isBarred := func(side int) bool {
		return c.delimiter == "|" && every(rows, func(r row) bool { return strings.TrimSpace(outer(r, side)) == "" })
	}
	isCellWide := func(side int) bool {
		return every(rows, func(r row) bool {
			return strings.HasPrefix(outer(r, side), " ") && len(outer(r, side)) <= len(r.names[1])
		})
	}
	choices := func(side int) []int {
		switch {
		case !isBarred(side):
			return []int{0}
		case c.isLabelled():
			return []int{1}
		case !isBarred(1 - side), isCellWide(0) && isCellWide(side):
			return []int{1, 0}
		default:
			return []int{1}
		}
	}
	return choices(0), choices(1)
}
