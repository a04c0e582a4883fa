package boardfile

import (
	"slices"
	"strings"
	"unicode/utf8"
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
	return a[slotOf(r)] > 0 || r >= '0' && r <= '8' && slices.Max(a['2':'9']) > 0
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
	for i := b.from; i < b.to; i++ {
		l := &b.lines[i]
		length := len(trimmedRight(l.text))
		endsLetter := i > 0 && b.lines[i-1].text == "" && length <= len("---") && length < b.widest
		if l.kind == ruleLine && !strings.ContainsFunc(l.text, isBoxStroke) && (l.listed || !endsLetter && b.isRowOfDashes(*l)) {
			l.kind = cellLine
			b.symbols.add(*l, 1)
		}
	}
}

// isRowOfDashes reports whether a rule is punctuated and spaced as the rows are.
func (b *block) isRowOfDashes(l line) bool {
	_, foreign := b.symbols.share(l.text)
	bars, modelBars := strings.Count(l.text, "|"), strings.Count(b.model.text, "|")
	spaced := b.model.fields > 1 && b.model.runes == b.model.fields
	tightTable := bars > 2 && !strings.Contains(l.text, " ")
	switch {
	case tightTable && (foreign > 0 || strings.Contains(trimSeparators(b.model.text), " ")):
		return false // Markdown's |-|-|
	case strings.ContainsAny(l.text, quotes):
		return true
	case l.fields == l.runes && foreign == 0:
		return bars == modelBars || min(bars, modelBars) > 2
	case bars != modelBars:
		return false
	case l.fields == l.runes:
		return l.runes >= b.model.runes && (spaced || b.model.runes == 1)
	case bars > 2 || l.fields > 1:
		return false
	case spaced && b.even:
		return foreign == 0 && l.runes == b.widest && b.gapped
	}
	return l.runes == b.model.runes || l.runes == b.widest || foreign == 0 && l.runes <= b.widest+2
}

// dropBorders makes rules of the lines of one mark that underline a title, or that
// stand both above and below the grid, if no other row has that mark. It reports
// whether there were any.
func (b *block) dropBorders() bool {
	var rows []*line
	underTitle := false
	for i, _ := b.next(b.from-1, 1); i >= 0; i, _ = b.next(i, 1) {
		if len(rows) == 0 {
			underTitle = i > 0 && b.lines[i-1].kind == proseLine
		}
		rows = append(rows, &b.lines[i])
	}
	top, bottom := rows[0], rows[len(rows)-1]
	borders := []*line{top}
	if bottom.text == top.text {
		borders = append(borders, bottom)
	} else if !underTitle {
		return false
	}
	mark, _ := utf8.DecodeRuneInString(strings.TrimSpace(top.text))
	isBorder := top.fields == 1 && top.isDecoration() && strings.ContainsRune("-=_~—*#+", mark)
	if !isBorder || b.symbols[slotOf(mark)] != len(borders) || len(rows)-len(borders) < sureRun {
		return false
	}
	for _, l := range borders {
		l.kind = ruleLine
		b.symbols.add(*l, -1)
	}
	return true
}

// next returns the index of the nearest line of cells past i, or -1, and
// how many blank lines lie between them.
func (b *block) next(i, step int) (index, blanks int) {
	for j := i + step; j >= b.from && j < b.to; j += step {
		if b.lines[j].kind == cellLine {
			return j, blanks
		}
		if b.lines[j].kind == blankLine {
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
	if third < 0 || b.notes.shown {
		return b.ruler != nil || b.notes.shown
	}
	return labelStep(b.lines[second], b.lines[third]) == labelStep(b.lines[i], b.lines[second])
}
