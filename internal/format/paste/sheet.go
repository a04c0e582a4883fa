package paste

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// A text that passes one of these holds no single board, and is refused at once.
const (
	mostCellLines = 4 * board.MaxSide // rows, with rules and labels between them
	mostFields    = board.MaxSide + 8 // in a row, with its labels
	longestLine   = 1 << 17           // bytes: a cell may be spelt like <td>1.000e+00</td>
	mostProse     = 1 << 20           // bytes of all that is no row, a line counting at least leastLine
	leastLine     = 16
	mostNonLists  = 3 // brackets in prose that open like a list
)

// sheet is the lines of a text, and what its words state.
type sheet struct {
	lines []line
	notes notes

	cellLines, prose, nonLists int // so far
}

// readSheet costs linear time, and keeps a bounded number of lines.
func readSheet(text string) (*sheet, *Refusal) {
	s := &sheet{}
	for number := 1; text != ""; {
		length, refusal := s.take(number, text)
		if refusal != nil {
			return nil, refusal
		}
		number, text = number+strings.Count(text[:length], "\n"), text[length:]
	}
	return s, nil
}

// take adds the line or the list that a text starts with, and returns its length.
func (s *sheet) take(number int, text string) (length int, refusal *Refusal) {
	if padding := len(text) - len(strings.TrimLeft(text, "\n")); padding > board.MaxSide {
		return padding, s.add(line{number: number})
	}
	whole, _, _ := strings.Cut(text, "\n")
	first, length := whole[:min(len(whole), longestLine)], min(len(whole)+1, len(text))
	if strings.ContainsAny(first, "[{(") && first[0] != '#' && s.nonLists < mostNonLists {
		if bareList().MatchString(first) {
			if l := walkList("["+whole+"]", 0, false); l.holdsCells() {
				_, refusal = s.addList(number, "["+whole+"]", l)
				return length, refusal
			}
		}
		if l, found := findList(text, len(first)); l.holdsCells() {
			return s.addList(number, text, l)
		} else if found {
			s.nonLists++
		}
	}
	if strings.Trim(whole[len(first):], separators) != "" { // only padding makes a row so long
		if !measure(first).hasProse {
			return 0, tooManyColumns(number)
		}
		return length, s.addProse(line{kind: proseLine, number: number}, len(whole))
	}
	if strings.Trim(first, " \t,;|") == "" { // padding has no limit, so no pattern may search it
		return length, s.addText(number, first)
	}
	for _, row := range splitRows(unwrap(first)) {
		if refusal := s.addText(number, row); refusal != nil {
			return 0, refusal
		}
	}
	return length, nil
}

// addList adds a list, and the words on its first and last lines. It returns their length.
func (s *sheet) addList(number int, text string, l list) (length int, refusal *Refusal) {
	switch {
	case len(l.rows) > mostCellLines:
		return 0, tooManyRows(number)
	case l.end == 0:
		return 0, refuse(number, i18n.M("the list that starts here is cut short; copy all of it again"))
	}
	s.notes.read(number, text[:l.start])
	s.lines = append(s.lines, line{number: number})
	done := l.start
	for _, row := range l.rows {
		number, done = number+strings.Count(text[done:row.at], "\n"), row.at
		if refusal := s.add(row.line(number)); refusal != nil {
			return 0, refusal
		}
	}
	rest, _, _ := strings.Cut(text[l.end:], "\n")
	if next, _ := findList(text[l.end:], min(len(rest), longestLine)); next.holdsCells() {
		return 0, SecondBoard(number)
	}
	s.notes.read(number, rest)
	return min(l.end+len(rest)+1, len(text)), nil
}

func (s *sheet) addText(number int, text string) *Refusal {
	l := classify(number, text)
	if (l.kind == proseLine || l.hasLead) && s.notes.read(number, text) {
		l = measure(text)
		l.kind, l.number, l.isNote = proseLine, number, true
	}
	switch {
	case l.kind > proseLine:
		return s.add(l)
	case l.kind < proseLine:
		return s.addProse(l, 0)
	default:
		return s.addProse(l, len(text))
	}
}

// comment is a # and then a word. It may stand between two rows.
var comment = pattern(`^#\s*([^\s#]+)`)

// addProse adds a line that has no cells, and counts as so many bytes.
func (s *sheet) addProse(l line, length int) *Refusal {
	s.prose += max(length, leastLine)
	if s.prose > mostProse {
		return refuse(0, i18n.M("over %d MB of it is no part of a board; give the board alone", mostProse>>20))
	}
	match := comment().FindStringSubmatch(strings.TrimLeft(l.text, " \t\",;"))
	if match != nil && measure(match[1]).hasProse && !failedFormula().MatchString(l.first.text) {
		return nil
	}
	return s.add(l)
}

func (s *sheet) add(l line) *Refusal {
	if l.kind > proseLine || l.listed {
		s.cellLines++
	}
	switch {
	case l.kind == cellLine && max(l.fields, l.cells/2) > mostFields:
		return tooManyColumns(l.number)
	case s.cellLines > mostCellLines:
		return tooManyRows(l.number)
	}
	s.lines = append(s.lines, l)
	return nil
}
