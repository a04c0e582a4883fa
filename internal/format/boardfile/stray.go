package boardfile

import (
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// No line that could be a row is ever left out: it is read as one, or refused.

// couldBeRow reports whether a line outside the alphabet's count may belong with
// the rows, even as a faulty one.
func (b *block) couldBeRow(l, inner line, touches bool) bool {
	known, foreign := b.symbols.share(l.text)
	shaped := l.shapedLike(b.model) || l.shapedLike(inner) || b.gapped && l.fields == l.runes && l.slots() == inner.slots() && l.slots() > 2
	switch {
	case l.tag != "" && b.notes.shown: // such as the wrong flags, listed under a lost game
		return false
	case l.tag != "" && touches && b.holdsRow(line{text: l.tag}):
		return true
	case l.tag != "" && isNote(l.tag):
		return false
	case l.tag != "":
		if inner.tag != "" && !isNote(inner.tag) { // as in "Row 2:" or a chat's names
			return shaped || known > foreign
		}
		return known > foreign && known >= sureRun && (shaped || !b.even) && strings.Trim(l.text, "* ") != ""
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
	case b.gapped && touches && len([]rune(l.text)) == b.widest:
		return true
	case !b.even:
		return false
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
	between := b.lines[lower-1]
	underRow := upper >= 0 && b.lines[upper].kind == cellLine && b.lines[upper].number == between.number-1
	if underRow && between.kind == proseLine && between.text != startLabel {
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
	if isSizeNote(l.text) {
		return false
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
	asLong := max(known+foreign-b.model.runes, b.model.runes-known-foreign) <= 2 && (b.model.runes > 4 || !strings.ContainsFunc(l.text, unicode.IsSpace))
	sameFields := cells+others == b.model.fields && delimiterOf(l.text) == delimiterOf(b.model.text)
	mostlyCells := asLong && known > foreign && !b.model.hasCellWord() || sameFields && cells >= others
	return b.holdsRow(l) || mostlyCells && !isNote(l.text)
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
