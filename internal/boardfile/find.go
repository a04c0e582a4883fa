package boardfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// alphabet counts the lines in which each symbol stands. Symbols outside ASCII
// may share a count, which can only make a line look more like a row.
type alphabet [512]int

func slotOf(r rune) int {
	if r < 128 {
		return int(r)
	}
	return 128 + int(r)%(len(alphabet{})-128)
}

// add counts the symbols of a line in, or out with -1.
func (a *alphabet) add(l line, n int) {
	var seen [len(a)]bool
	for _, r := range l.text {
		if slot := slotOf(r); !isSeparator(r) && !seen[slot] {
			seen[slot] = true
			a[slot] += n
		}
	}
}

// has takes every number for known in a grid that shows some.
func (a *alphabet) has(r rune) bool {
	return a[slotOf(r)] > 0 || r >= '1' && r <= '8' && slices.Max(a['2':'9']) > 0
}

// share counts the symbols of a text that are in the alphabet, and the others.
func (a *alphabet) share(text string) (known, foreign int) {
	for _, r := range text {
		if isSeparator(r) {
			continue
		} else if a.has(r) {
			known++
		} else {
			foreign++
		}
	}
	return known, foreign
}

// block is the lines of a sheet among which its grid lies.
type block struct {
	*sheet
	from, to int // in the sheet's lines
	symbols  alphabet
	model    line // of the commonest shape
	even     bool // most lines have that shape
	gapped   bool // some have not
	widest   int
	ruler    []token
}

// findBlock picks the run of lines with the most cells, and trims it to what
// could be rows. It refuses a sheet that has such lines elsewhere too.
func (s *sheet) findBlock() (*block, error) {
	b := &block{sheet: s}
	if !b.pick(cellLine) && !b.pick(ruleLine) {
		return nil, nil
	}
	b.ruler = takeRulers(s.lines[b.from:b.to])
	b.survey()
	b.settleRules()
	b.trim()
	if !slices.ContainsFunc(s.lines[b.from:b.to], func(l line) bool { return l.kind == cellLine }) {
		return nil, nil
	}
	return b, b.checkOutside()
}

func (b *block) pick(kind lineKind) bool {
	from, weight, best := 0, 0, 0
	for i, l := range b.lines {
		switch {
		case l.kind == proseLine:
			from, weight = i+1, 0
		case l.kind == kind && (l.tag != "" || l.isWordy() || len(numbersOf(l)) > 0):
			weight += 1 + l.runes/8
		case l.kind == kind:
			weight += 1 + 4*l.runes
		}
		if weight > best || weight > 0 && from == b.from {
			b.from, b.to, best = from, i+1, weight
		}
	}
	for i := b.from; i < b.to && kind == ruleLine; i++ {
		if l := &b.lines[i]; l.kind == ruleLine && !strings.ContainsFunc(l.text, isBoxStroke) {
			l.kind = cellLine
		}
	}
	return best > 0
}

// survey learns the symbols and the shape of the rows.
func (b *block) survey() {
	weights, rows := map[int]int{}, 0
	for _, l := range b.lines[b.from:b.to] {
		if l.kind != cellLine {
			continue
		}
		b.symbols.add(l, 1)
		b.widest, rows = max(b.widest, len([]rune(l.text))), rows+1
		if weights[l.runes]++; l.tag == "" && !l.isWordy() && len(numbersOf(l)) == 0 {
			weights[l.runes] += 2
		}
		if weights[l.runes] >= weights[b.model.runes] {
			b.model = l
		}
	}
	alike := 0
	for _, l := range b.lines[b.from:b.to] {
		if l.kind == cellLine && l.shapedLike(b.model) {
			alike++
		}
	}
	b.even, b.gapped = 2*alike > rows, alike < rows
}

// settleRules makes rows of the rules whose dashes may be cells.
func (b *block) settleRules() {
	spaced := b.model.fields > 1 && b.model.runes == b.model.fields
	for i := b.from; i < b.to; i++ {
		l := &b.lines[i]
		if l.kind != ruleLine || strings.ContainsFunc(l.text, isBoxStroke) {
			continue
		}
		_, foreign := b.symbols.share(l.text)
		bars, length := strings.Count(l.text, "|"), len(trimmedRight(l.text))
		apart := i > 0 && b.lines[i-1].kind == blankLine && b.lines[i-1].text == "" && length <= 3 && length < b.widest
		inCells := l.fields == l.runes && (foreign == 0 || l.runes >= b.model.runes && (bars <= 2 || strings.Contains(l.text, " ")) && (spaced || b.model.runes == 1))
		packed := bars <= 2 && l.fields == 1 && (!spaced || !b.even || foreign == 0 && l.runes == b.widest && b.gapped) &&
			(l.runes == b.model.runes || l.runes == b.widest || foreign == 0 && l.runes <= b.widest+2)
		modelBars := strings.Count(b.model.text, "|")
		if bars > 2 && strings.Contains(trimSeparators(b.model.text), " ") && !strings.Contains(l.text, " ") {
			continue // Markdown's |-|-|
		}
		if l.listed || strings.ContainsAny(l.text, quotes) || !apart && (bars == modelBars && (inCells || packed) || min(bars, modelBars) > 2 && inCells && foreign == 0) {
			l.kind = cellLine
			b.symbols.add(*l, 1)
		}
	}
}

// next returns the index of the nearest line of cells past i, or -1, and
// how many blank lines lie between them.
func (b *block) next(i, step int) (index, blanks int) {
	for j := i + step; j >= b.from && j < b.to; j += step {
		if b.lines[j].kind == cellLine {
			return j, blanks
		} else if b.lines[j].kind == blankLine {
			blanks++
		}
	}
	return -1, 0
}

// trim drops the titles and remarks at both ends, and notes what they say. Lines
// of numbers stay at the top, since they may give the size.
func (b *block) trim() {
	for _, end := range [...]struct{ from, step int }{{b.to, -1}, {b.from - 1, 1}} {
		for i, _ := b.next(end.from, end.step); i >= 0; i, _ = b.next(i, end.step) {
			l := b.lines[i]
			inner, blanks := b.next(i, end.step)
			further, spacing := b.next(inner, end.step)
			touches := blanks == 0 || blanks == spacing || further < 0 && inner >= 0 && !isRule(l.text)
			if end.step > 0 && len(numbersOf(l)) > 0 && inner >= 0 && !b.isLabelled(i, end.step) {
				continue
			}
			b.symbols.add(l, -1)
			if inner < 0 || l.listed || b.isLabelled(i, end.step) || b.couldBeRow(l, b.lines[inner], touches) {
				b.symbols.add(l, 1)
				break
			}
			b.notes.read(l.number, l.tag+" "+l.text)
			b.lines[i] = line{number: l.number}
		}
	}
}

// isLabelled reports whether a line at an end begins a run of labels.
func (b *block) isLabelled(i, step int) bool {
	second, _ := b.next(i, step)
	if second < 0 || labelStep(b.lines[i], b.lines[second]) == 0 {
		return false
	}
	third, _ := b.next(second, step)
	return b.notes.shown || third < 0 && b.ruler != nil || third >= 0 && labelStep(b.lines[second], b.lines[third]) == labelStep(b.lines[i], b.lines[second])
}

// couldBeRow reports whether a line outside the alphabet's count may belong with
// the rows, even as a faulty one.
func (b *block) couldBeRow(l, inner line, touches bool) bool {
	known, foreign := b.symbols.share(l.text)
	shaped := l.shapedLike(b.model) || l.shapedLike(inner)
	switch {
	case l.tag != "" && touches && b.holdsRow(line{text: l.tag}):
		return true
	case l.tag != "" && isNote(l.tag):
		return false
	case l.tag != "":
		return inner.tag != "" && !isNote(inner.tag) && (shaped || known > foreign) || known > foreign && known >= sureRun && (shaped || !b.even) && strings.Trim(l.text, "* ") != ""
	case l.hasCellWord() && !b.model.hasCellWord() && !l.shapedLike(b.model):
		return false
	case shaped:
		return known > 0 || touches || !l.isWordy() && !l.isDecoration()
	case foreign > 0 && touches && b.holdsRow(l):
		return true
	case foreign == 0:
		return touches || 2*l.runes >= b.model.runes || !b.even
	case l.isWordy() && (b.symbols['0'] > 0 || !b.symbols.has('1') || !strings.ContainsFunc(l.text, isDigit) || !b.gapped):
		return false
	case touches && known > 0 && (known >= foreign || b.symbols.has('1') && b.symbols['0'] == 0):
		return true
	case !b.even:
		return touches && len([]rune(trimmedRight(l.text))) == b.widest
	}
	return known >= foreign && max(l.runes-b.model.runes, b.model.runes-l.runes) <= 2
}

// checkOutside refuses a line beyond the block that could be a row, and notes
// what the others say.
func (b *block) checkOutside() error {
	for i, l := range b.lines {
		switch {
		case i >= b.from && i < b.to:
		case l.kind == proseLine && b.isFaultyRow(i):
			return b.in.bad(l.number, i18n.M("%q could be a row, but not all of it is cells; correct it, or take it out", fault.Clip(trimSeparators(l.text))))
		case l.kind != cellLine:
		case b.isStray(i):
			return b.parted(i)
		case i < b.from && len(numbersOf(l)) > 0:
			b.notes.numbers = append(b.notes.numbers, l)
		default:
			b.notes.read(l.number, l.tag+" "+l.text)
		}
	}
	return nil
}

// isStray reports whether a line of cells beyond the block is a row of this
// grid, or of another.
func (b *block) isStray(i int) bool {
	l := b.lines[i]
	if len(numbersOf(l)) > 0 && (!l.shapedLike(b.model) || l.fields != b.model.fields) {
		return false
	}
	if i+1 < len(b.lines) && l.tag == "" && l.runes >= sureRun && !l.isDecoration() && !l.isWordy() {
		if below := b.lines[i+1]; below.kind == cellLine && below.shapedLike(l) {
			return true
		}
	}
	return b.couldBeRow(l, b.model, false) && (b.even || l.runes > sureRun)
}

// parted is the fault for a row at i that prose keeps from the block.
func (b *block) parted(i int) error {
	upper, lower := b.to-1, i
	if i < b.from {
		upper, lower = b.from-2, b.from
	}
	for b.lines[lower].kind != cellLine {
		lower++
	}
	if len(b.notes.starts) > 1 {
		return b.in.secondBoard(b.notes.starts[1].number)
	}
	if between := b.lines[lower-1]; between.kind == proseLine && between.text != startLabel && upper >= 0 && b.lines[upper].number == between.number-1 && b.lines[upper].kind == cellLine {
		return b.in.bad(between.number, i18n.M("%q stands between two rows; correct it, or take it out", fault.Clip(trimSeparators(between.text))))
	}
	return b.in.secondBoard(b.lines[lower].number)
}

// isFaultyRow reports whether a line of prose is mostly cells, or has a whole
// row of them among its words.
func (b *block) isFaultyRow(i int) bool {
	l := b.lines[i]
	if i != b.from-1 && i != b.to {
		return false
	}
	if l.listed {
		return b.model.listed
	}
	if i == b.to && b.isLabelled(i, -1) && !isNote(l.text) {
		return true
	}
	if colon := strings.LastIndexByte(l.text, ':'); b.model.tag != "" && colon > 0 {
		l.text = l.text[colon+1:]
	}
	known, foreign := b.symbols.share(l.text)
	cells, others := 0, 0
	for field := range fields(l.text) {
		if _, out := b.symbols.share(field.text); out == 0 {
			cells++
		} else {
			others++
		}
	}
	return b.holdsRow(l) ||
		known > foreign && !b.model.hasCellWord() && max(known+foreign-b.model.runes, b.model.runes-known-foreign) <= 2 && (b.model.runes > 4 || !strings.ContainsFunc(l.text, unicode.IsSpace)) ||
		cells >= others && cells+others == b.model.fields && delimiterOf(l.text) == delimiterOf(b.model.text) && !isNote(l.text)
}

// holdsRow reports whether a whole row stands among the other things on a line.
// A short one counts only at its start.
func (b *block) holdsRow(l line) bool {
	var run line
	from, to := -1, 0
	for field := range fields(l.text + " :") {
		if known, foreign := b.symbols.share(field.text); foreign == 0 {
			if run.fields == 0 {
				from = field.at
			}
			run.fields, run.runes, to = run.fields+1, run.runes+known, field.end()
			continue
		}
		if run.fields > 0 && (run.shapedLike(b.model) || !b.even && 2*run.runes > b.widest) {
			text := l.text[from:to]
			_, isCount := integer(text)
			if from == firstField(l.text).at && (field.text[0] == '#' || strings.Trim(text, "*-=_") != "" && !isCount && run.runes > 1) ||
				run.runes > sureRun && strings.Trim(text, "*-=_ ") != "" && (!isCount || run.runes > 5) && !isNote(l.text) {
				return true
			}
		}
		run = line{}
	}
	return false
}
