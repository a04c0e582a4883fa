package paste

import (
	"slices"
	"strings"
)

// table is one choice of the lines that are rows, with the rules and blank lines around them.
type table struct {
	lines     []line
	above     line // what stands before them
	heading   []line
	ruler     run
	rowRun    run
	margin    int // the first place at which a cell can stand
	liberties liberties

	headingMayBeRow bool
}

func (t *table) rows() []line { return only(t.lines, ofKind(cellLine)) }

func (t *table) isLabelled() bool { return t.rowRun.labels != nil }

// tables proposes each choice of rows and of labels.
func (b *block) tables() (tables []table) {
	const mostHeading = 3
	for heading := range min(mostHeading+1, len(b.rows)) {
		if heading > 0 && b.lines[b.rows[heading-1]].numbers == nil {
			break
		}
		last := len(b.rows) - 1
		for _, top := range b.edges(heading, last, heading > 0) {
			for _, bottom := range b.edges(last, top, heading > 0) {
				for _, t := range b.table(b.rows[:heading], b.rows[top], b.rows[bottom]).withMarkdownRule() {
					tables = append(tables, t.withLabels()...)
				}
			}
		}
	}
	return tables
}

// edges lists where the rows may end: at the outermost line, or at the next towards
// the far end, if the outermost may be a short ruler, a border, a remark or the
// "0 0" that ends a contest's input.
func (b *block) edges(outer, far int, hasSize bool) []int {
	if outer == far {
		return []int{outer}
	}
	next := outer + max(min(far-outer, 1), -1)
	l, inner := b.lines[b.rows[outer]], b.lines[b.rows[next]]
	own := 1
	if l.text == b.lines[b.rows[len(b.rows)-1-outer]].text || l.text == b.lines[b.rows[far]].text { // a border has a twin
		own++
	}
	mayGo := false
	switch known, _ := b.share(l, own); {
	case l.listed:
	case isShortRuler(l, inner):
		mayGo = true
	case l.numbers != nil:
		mayGo = hasSize && next < outer && slices.Equal(l.numbers, []int{0, 0})
	case known > 0, l.text == inner.text:
	case len(l.symbols) == 1 && strings.Contains(strokes+"*#+", l.symbols[0].name):
		mayGo = l.bars() == 0 || rule().MatchString(l.text)
	case l.shapedLike(b.model):
		mayGo = next > outer && !hasSize && lettering().MatchString(l.text)
	default:
		mayGo = delimiterOf(l.text) == ""
	}
	if mayGo {
		return []int{outer, next}
	}
	return []int{outer}
}

// isShortRuler reports whether a line of cells may be the labels of a row's columns.
func isShortRuler(l, row line) bool {
	ruler := rulerOf(l.text)
	if l.hasLead || len(ruler.labels) < 2 {
		return false
	}
	return ruler.isLikely() || ruler.hasCorner || l.first.x > row.first.x
}

func (b *block) table(heading []int, top, bottom int) table {
	from, to := top, bottom+1
	for from > b.from && b.lines[from-1].kind != cellLine {
		from--
	}
	for to < b.to && b.lines[to].kind != cellLine {
		to++
	}
	t := table{lines: b.lines[from:to], above: b.lines[max(from-1, 0)]}
	if i := slices.IndexFunc(t.lines, ofKind(rulerLine)); i >= 0 {
		t.ruler = rulerOf(t.lines[i].text)
	}
	for _, i := range b.rows {
		switch l := b.lines[i]; {
		case i >= top && i <= bottom:
		case slices.Contains(heading, i):
			_, foreign := b.share(l, 1)
			t.heading, t.headingMayBeRow = append(t.heading, l), i == top-1 && foreign == 0
			t.liberties |= when(len(l.numbers) == 1, lineDropped)
		case !isShortRuler(l, b.lines[min(max(i, top), bottom)]):
			t.liberties = lineDropped
		case t.ruler.labels == nil:
			t.ruler = rulerOf(l.text)
		}
	}
	return t
}

var markdownRule = pattern(`^ *\|?-(\|-)+\|? *$`)

// withMarkdownRule proposes a second row like -|-|- both as cells and as a rule.
func (t table) withMarkdownRule() []table {
	first := slices.IndexFunc(t.lines, func(l line) bool { return l.kind != blankLine })
	if first+2 >= len(t.lines) || t.lines[first].kind == ruleLine {
		return []table{t}
	}
	if second := t.lines[first+1]; second.kind != cellLine || second.listed || !markdownRule().MatchString(second.text) {
		return []table{t}
	}
	ruled := t
	ruled.lines = slices.Clone(t.lines)
	ruled.lines[first+1].kind = ruleLine
	return []table{t, ruled}
}

// rowsAmong picks the lines of cells, and those others that are taken for rows of
// blanks. What is left between every two rows must be alike, but for the rule under
// a heading; else it parts two boards.
func (t *table) rowsAmong(isRow func(line) bool) (rows []line, refusal *Refusal) {
	if t.isLabelled() {
		return t.rows(), nil
	}
	var gaps [][]line // above each row but the first
	last := -1
	for i, l := range t.lines {
		if l.kind == cellLine || isRow(l) {
			if last >= 0 {
				gaps = append(gaps, t.lines[last+1:i])
			}
			rows, last = append(rows, l), i
		}
	}
	if len(gaps) == 0 {
		return rows, nil
	}
	usual := slices.MinFunc(gaps, func(a, b []line) int { return len(a) - len(b) })
	for i, gap := range gaps {
		underHeading := i == 0 && len(gap) == 1 && gap[0].kind == ruleLine && gap[0].bars() > 0
		if !underHeading && !sameKinds(gap, usual) {
			return nil, SecondBoard(rows[i+1].number)
		}
	}
	return rows, nil
}

func sameKinds(a, b []line) bool {
	return slices.EqualFunc(a, b, func(a, b line) bool { return a.kind == b.kind })
}

// isFramed reports whether a table has rules above and below it, or only a bar at each
// side. No frame counts where the labels show that it is part of a larger board.
func (t *table) isFramed() bool {
	if max(t.ruler.lowest(), t.rowRun.lowest()) > 1 {
		return false
	}
	drawn := only(t.lines, ofKind(emptyLine, ruleLine, cellLine))
	return drawn[0].kind == ruleLine && drawn[len(drawn)-1].kind == ruleLine ||
		every(t.rows(), func(l line) bool { return !l.listed && sideBars().MatchString(l.text) })
}

var sideBars = pattern(`^ *\|[^|,]*\| *$`)

// hasEmptyHeading reports whether a table starts as Markdown's do when they have no heading.
func (t *table) hasEmptyHeading() bool {
	barred := only(t.lines, func(l line) bool { return l.bars() > 0 })
	if t.isLabelled() || len(barred) < 3 || !strings.HasPrefix(strings.TrimSpace(barred[1].text), "|") {
		return false
	}
	return barred[0].kind == emptyLine && barred[1].kind == ruleLine && !slices.ContainsFunc(barred[2:], ofKind(ruleLine))
}
