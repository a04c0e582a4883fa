package paste

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// block is the run of lines, between two of prose, in which a sheet's grid lies. No
// line that could be a row is ever left out: it is read as one, or refused.
type block struct {
	*sheet
	from, to int            // in the sheet's lines
	rows     []int          // its lines of cells
	symbols  map[string]int // in how many of them each stands
	model    line           // of the commonest shape
	even     bool           // most rows have that shape, as they do unless blanks are cells
}

func (s *sheet) findBlock() (*block, *Refusal) {
	b := &block{sheet: s}
	if !b.pick(cellLine) && !b.pick(ruleLine) {
		return nil, noBoard()
	}
	b.dropUpperDigits()
	b.survey()
	for _, i := range b.rowsOfDashes() {
		b.lines[i].kind = cellLine
	}
	b.survey()
	if len(b.rows) == 0 {
		return nil, noBoard()
	}
	for range 2 { // from the bottom, and then from the top
		slices.Reverse(b.rows)
		for len(b.rows) > 1 && b.startsWithAside() {
			b.count(b.lines[b.rows[0]], -1)
			b.rows = b.rows[1:]
		}
	}
	return b, b.checkOutside()
}

// at is the line at an index, or a blank one outside the block.
func (b *block) at(i int) line {
	if i < b.from || i >= b.to {
		return line{}
	}
	return b.lines[i]
}

// pick chooses the run with the most cells in lines of a kind.
func (b *block) pick(kind lineKind) bool {
	from, cells, most := 0, 0, 0
	for i, l := range b.lines {
		switch {
		case l.kind == proseLine:
			from, cells = i+1, 0
		case l.kind != kind:
		case l.hasLead:
			cells++
		default:
			cells += l.cells
		}
		if cells > most || cells > 0 && from == b.from {
			b.from, b.to, most = from, i+1, cells
		}
	}
	return most > 0
}

// dropUpperDigits blanks the tens that stand above a ruler.
func (b *block) dropUpperDigits() {
	for i := b.from; i < b.to; i++ {
		if b.lines[i].kind != rulerLine {
			continue
		}
		ruler := rulerOf(b.lines[i].text)
		for j := i - 1; ruler.isUpperDigits(b.at(j)); j-- {
			b.lines[j] = line{number: b.lines[j].number}
		}
	}
}

// survey learns the symbols and the shape of the rows.
func (b *block) survey() {
	b.rows, b.symbols, b.model = nil, map[string]int{}, line{}
	for i := b.from; i < b.to; i++ {
		if b.lines[i].kind == cellLine {
			b.rows = append(b.rows, i)
			b.count(b.lines[i], 1)
		}
	}
	// The model is no title or size, if the rows have any other line.
	plain, shapes := reading.Prefer(b.rows, func(i int) bool { return !b.lines[i].hasLead && b.lines[i].numbers == nil }), map[int]int{}
	if len(plain) == 0 {
		return
	}
	for _, i := range plain {
		shapes[b.lines[i].cells]++
	}
	commonest := slices.MaxFunc(slices.Collect(maps.Keys(shapes)), func(a, b int) int { return cmp.Or(shapes[a]-shapes[b], a-b) })
	alike := only(plain, func(i int) bool { return b.lines[i].cells == commonest })
	b.model = b.lines[alike[len(alike)/2]]
	others := len(only(plain, func(i int) bool { return !b.lines[i].shapedLike(b.model) }))
	b.even = others <= max(1, len(plain)/4)
}

func (b *block) count(l line, times int) {
	for _, symbol := range l.symbols {
		b.symbols[symbol.name] += times
	}
}

// share counts the cells of a line that stand in more than so many rows, and the
// others. Where the other rows show counts of mines, any count is known, and a plain flag.
func (b *block) share(l line, own int) (known, foreign int) {
	inOtherRows := func(name string) bool {
		isOwn := slices.ContainsFunc(l.symbols, func(t tally) bool { return t.name == name })
		return b.symbols[name] > own || b.symbols[name] > 0 && !isOwn
	}
	showsCounts := inOtherRows("2") || inOtherRows("1") && b.symbols["0"] == 0
	for _, symbol := range l.symbols {
		_, isNumber := numberOf(symbol.name)
		if b.symbols[symbol.name] > own || showsCounts && (isNumber || hasWord(plainFlags, symbol.name)) {
			known += symbol.count
		}
	}
	return known, l.cells - known
}

// rowsOfDashes lists the rules that are spelt as the rows are.
func (b *block) rowsOfDashes() (rows []int) {
	widest, packed := 0, false
	for _, i := range b.rows {
		l := b.lines[i]
		widest, packed = max(widest, utf8.RuneCountInString(l.text)), packed || l.numbers == nil && l.packed
	}
	isRow := func(i int, l line) bool {
		_, foreign := b.share(l, 0)
		switch {
		case len(b.rows) == 0, strings.ContainsAny(l.text, `,"'`):
			return true
		case innerBar().MatchString(l.text):
			return b.isBarredRow(i, foreign == 0)
		case l.bars() != b.model.bars(), l.packed && !packed && b.model.fields > 1 && l.cells != widest:
			return false
		case l.bars() == 0 && b.at(i-1).text == "" && l.cells < min(4, b.model.cells): // above a signature
			return false
		case foreign == 0:
			return l.cells <= widest+2
		default:
			return l.shapedLike(b.model) || l.cells == widest
		}
	}
	for i := b.from; i < b.to; i++ {
		if l := b.lines[i]; l.kind == ruleLine && strings.Trim(l.text, strokes+separators) == "" && isRow(i, l) {
			rows = append(rows, i)
		}
	}
	return rows
}

// isBarredRow tells a row like -|-|- from the rule of a table, which stands under
// its first row or between all of them.
func (b *block) isBarredRow(i int, known bool) bool {
	l := b.lines[i]
	padded := func(l line) bool { return strings.Contains(l.text, l.first.text+" |") }
	twin := func(offset int) bool { return b.at(i+offset).text == l.text }
	switch {
	case l.packed, padded(b.model) && !padded(l), min(l.bars(), 3) != min(b.model.bars(), 3):
		return false
	case known, twin(-1), twin(1):
		return true
	case b.at(i-2).bars() == 0 && min(b.at(i-1).bars(), b.at(i+1).bars()) > 0:
		return false
	default:
		partsRows := func(step int) bool { return twin(2*step) && b.at(i+step).kind == cellLine }
		return padded(l) || !partsRows(-1) && !partsRows(1)
	}
}

// lettering is two letters or more, as a title may be.
var lettering = pattern(`^ *\pL[\pL ]*\pL *$`)

// startsWithAside reports whether the first of the rows, from either end, is surely none.
func (b *block) startsWithAside() bool {
	l, inner, atTop := b.lines[b.rows[0]], b.lines[b.rows[1]], b.rows[0] < b.rows[1]
	known, foreign := b.share(l, 1)
	shaped, isTitle := l.shapedLike(b.model), lettering().MatchString(l.text) && known <= foreign && len(l.symbols) > 1
	switch {
	case l.listed, atTop && l.numbers != nil, isShortRuler(l, inner):
		return false
	case l.hasLead && !inner.hasLead: // only the first row can follow words
		return !atTop || inner.listed || known <= foreign || l.cells < min(max(b.model.cells-2, 3), b.model.cells)
	case inner.listed, hasWord(cellWords, l.last.text) && !hasWord(cellWords, b.model.last.text):
		return !shaped || known == 0
	case b.firstTouches():
		if shaped || delimiterOf(l.text) != "" || known > 0 && b.holdsRow(l) {
			return false
		}
		return isTitle && known == 0 || b.even && l.first.x == 0 && known < foreign
	default:
		return isTitle || !shaped && !b.isStray(l, 1) && (known == 0 || b.even)
	}
}

// firstTouches reports whether the first of the rows is joined to the next as they are to each other.
func (b *block) firstTouches() bool {
	between := func(i int) []line { return b.lines[min(b.rows[i], b.rows[i+1])+1 : max(b.rows[i], b.rows[i+1])] }
	first := b.lines[b.rows[0]]
	if len(between(0)) == 0 || first.delimitedLike(b.lines[b.rows[1]]) || slices.ContainsFunc(between(0), first.delimitedLike) {
		return true
	}
	return len(b.rows) > 2 && sameKinds(between(0), between(1))
}

// isStray reports whether a line that stands apart from the rows could be one.
func (b *block) isStray(l line, own int) bool {
	known, foreign := b.share(l, own)
	switch isShort := l.cells <= 3 && own == 0; {
	case own == 0 && (l.hasLead || l.numbers != nil):
		return foreign == 0 && !isShort && l.fields == b.model.fields && l.cells == b.model.cells
	case l.shapedLike(b.model), l.delimitedLike(b.model):
		return known > foreign
	default:
		return foreign == 0 && !isShort && 2*l.cells >= b.model.cells
	}
}

// checkOutside refuses a line beyond the rows that could be a row, of this grid or another.
func (b *block) checkOutside() *Refusal {
	first := b.rows[0]
	for _, i := range [...]int{b.from - 1, b.to} {
		if i >= 0 && i < len(b.lines) && b.holdsRow(b.lines[i]) {
			return refuse(b.lines[i].number, i18n.M("%q could be a row, but not all of it is cells; correct it, or take it out", b.lines[i].quote())).at(atSize)
		}
	}
	if top := b.lines[first]; len(b.rows) > 2 && isShortRuler(top, b.lines[b.rows[1]]) {
		for _, i := range b.rows[1 : len(b.rows)-1] {
			if b.lines[i].text == top.text && b.lines[i-1].kind != cellLine {
				return SecondBoard(b.lines[i].number)
			}
		}
	}
	for i, l := range b.lines {
		if _, isRow := slices.BinarySearch(b.rows, i); isRow || l.kind != cellLine {
			continue
		}
		if wasJudged := b.at(i).kind == cellLine && !l.hasLead; !wasJudged && b.isStray(l, 0) || i+1 != first && b.startsGrid(i) {
			return b.parted(max(i, first))
		}
	}
	return nil
}

func (l line) quote() string { return fault.Clip(strings.Trim(l.text, separators)) }

// startsGrid reports whether a line and the next have one shape, and are no decoration.
func (b *block) startsGrid(i int) bool {
	l := b.lines[i]
	if i+1 == len(b.lines) || l.hasLead || l.cells < 3 {
		return false
	}
	return b.lines[i+1].kind == cellLine && l.shapedLike(b.lines[i+1]) && len(l.symbols) > 1
}

// parted is the refusal for a row at i that is kept from one above it.
func (b *block) parted(i int) *Refusal {
	if between := b.lines[i-1]; between.kind == proseLine && !between.isNote && b.lines[max(i-2, 0)].kind == cellLine {
		return refuse(between.number, i18n.M("%q stands between two rows; correct it, or take it out", between.quote()))
	}
	return SecondBoard(b.lines[i].number)
}

var (
	markdownTitle = pattern(`^###? \pL`)
	// noRow is what a sentence may have of the rows' symbols: an ornament, or a count.
	noRow = pattern(`^(?:[*=_ -]+|\d{1,5}\.?)$`)
)

// holdsRow reports whether a line of prose beside the rows is a row with a slip in
// it, or has a whole row among its words.
func (b *block) holdsRow(l line) bool {
	switch {
	case l.listed:
		return b.model.listed
	case l.isNote, date().MatchString(l.first.text), l.number < b.model.number && markdownTitle().MatchString(l.text):
		return false
	case b.model.hasLead:
		l = measure(lead().ReplaceAllString(l.text, ""))
	}
	width, cells, run, from := b.model.cells, 0, 0, 0
	for field := range fields(l.text) {
		known, foreign := b.share(measure(field.text), 0)
		if foreign > 0 {
			run, from = 0, field.end()+1
			continue
		}
		cells, run = cells+1, run+known
		if isLong := run > 3 && run >= width-1 || from == 0 && run >= max(width, 2); isLong && !noRow().MatchString(l.text[from:field.end()]) {
			return true
		}
	}
	known, foreign := b.share(l, 0)
	switch {
	case !b.even && l.delimitedLike(b.model):
		return cells > 0
	case l.fields == b.model.fields && l.fields > 2:
		minesUnseen := len(b.symbols) == 1 // so this line's mines were not counted as cells
		isMostlyCells := 2*cells > l.fields || 2*cells == l.fields && minesUnseen
		return isMostlyCells && delimiterOf(l.text) == delimiterOf(b.model.text)
	case l.fields == 1 || width > 4:
		return known > foreign && known >= width-1 && l.cells <= width+4
	default:
		return false
	}
}
