package boardfile

import (
	"iter"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// A file that passes these holds no single board, and is refused at once.
const (
	mostCellLines = 4 * board.MaxSide // rows, with rules and labels between them
	mostLines     = 32 * board.MaxSide
	mostRunes     = 40 * board.MaxSide // in a line: a cell may be spelt like 1.000e+00
	mostOpenLists = 3                  // brackets in prose that never close
	mostProse     = 1 << 20            // bytes of all that is no row, a line counting at least leastLine
	leastLine     = 16
)

// sheet is the lines of a text that may bear on its grid, and what the others say.
type sheet struct {
	in    input
	lines []line
	notes notes

	cellLines int
	prose     int // bytes
	lastProse int // 1 + the index of the first prose since the last cells, or 0
	blanks    int // in a row, at the end
	err       error
}

// scan takes in a text. Its cost is linear, and it keeps a bounded number of lines.
func (s *sheet) scan(text string) error {
	number, openLists := 1, 0
	for text != "" && s.err == nil {
		first, rest, _ := strings.Cut(text, "\n")
		if at := listStart(text, min(len(first), longestLine)); at >= 0 && openLists < mostOpenLists && !strings.HasPrefix(first, "#") {
			if length := s.addList(number, text, at); length > 0 {
				number += strings.Count(text[:at+length], "\n")
				text = s.afterList(number, text[at+length:])
				number++
				continue
			}
			openLists++
		}
		rows := s.cellLines
		if s.addLine(number, first); s.cellLines == rows && s.err == nil {
			if s.prose += max(len(first), leastLine); s.prose > mostProse {
				return s.in.bad(0, i18n.M("over %d MB of it is no part of a board; give the board alone", mostProse>>20))
			}
		}
		text, number = rest, number+1
	}
	return s.err
}

// addList takes in the list at an offset of text, and returns its length. That
// is 0 if it is no list after all.
func (s *sheet) addList(number int, text string, at int) (length int) {
	var first listRow
	rows := 0
	length = walkList(text[at:], func(row listRow) bool {
		if rows++; rows == 1 {
			first = row
		}
		return rows <= mostCellLines
	})
	if rows == 0 || classify(s.rowOfList(number, first)).kind == proseLine && (rows == 1 || length == 0) {
		return 0
	}
	if length == 0 {
		if s.err = s.in.bad(number, i18n.M("the list that starts here is cut short; copy all of it again")); rows > mostCellLines {
			s.err = s.in.tooManyRows(number)
		}
		return 0
	}
	s.notes.read(number, text[:at])
	s.add(line{number: number})
	done := 0
	walkList(text[at:], func(row listRow) bool {
		number += strings.Count(text[at+done:at+row.at], "\n")
		done = row.at
		s.add(classify(s.rowOfList(number, row)))
		return s.err == nil
	})
	return length
}

func (s *sheet) rowOfList(number int, row listRow) line {
	if row.text == "" {
		return line{number: number}
	}
	text := row.text[:min(len(row.text), longestLine)]
	if strings.Contains(text, ",") {
		text = strings.TrimSuffix(strings.TrimRight(text, " \t\n"), ",")
	}
	return line{number: number, text: "|" + strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "\t", " ") + "|", listed: true}
}

// afterList takes in the rest of a list's last line, and returns the lines after it.
func (s *sheet) afterList(number int, text string) string {
	rest, after, _ := strings.Cut(text, "\n")
	if at := listStart(text, min(len(rest), longestLine)); at >= 0 && s.err == nil {
		walkList(text[at:], func(row listRow) bool {
			if classify(s.rowOfList(number, row)).kind == cellLine {
				s.err = s.in.secondBoard(number)
			}
			return false
		})
	}
	s.notes.read(number, rest)
	return after
}

func (s *sheet) addLine(number int, text string) {
	if len(text) > longestLine {
		// Only padding makes a row so long.
		if text = trimSeparators(text); len(text) > longestLine {
			if text = text[:longestLine]; classify(line{text: text}).kind == cellLine {
				s.err = s.in.tooManyColumns(number)
			}
		}
	}
	if text == "" {
		s.add(line{number: number})
		return
	}
	if s.notes.readStart(number, text) {
		s.add(line{kind: proseLine, number: number, text: startLabel})
		return
	}
	if isBareList(text) && s.addList(number, "["+text+"]", 0) > 0 {
		return
	}
	plain := unwrap(text)
	if between := rowBreak(plain); between != "" {
		for part := range strings.SplitSeq(strings.TrimSuffix(strings.TrimRight(plain, spacing+";"), between), between) {
			s.addPlain(number, part)
		}
		return
	}
	s.addPlain(number, plain)
}

func (s *sheet) addPlain(number int, text string) {
	l := classify(line{number: number, text: text})
	if l.kind == commentLine {
		s.notes.readComment(number, text)
		return
	}
	if l.kind == proseLine {
		s.notes.read(number, text)
	}
	s.add(l)
}

// add keeps a line. Of a run of prose it keeps the first line and the last.
func (s *sheet) add(l line) {
	switch {
	case s.err != nil:
		return
	case l.kind == blankLine:
		if s.blanks++; s.blanks > board.MaxSide {
			return
		}
	case l.kind == proseLine && !l.listed && s.lastProse > 0:
		s.lines, s.blanks = s.lines[:s.lastProse], 0
	case l.kind == proseLine && !l.listed:
		s.lastProse, s.blanks = len(s.lines)+1, 0
	default:
		s.cellLines, s.lastProse, s.blanks = s.cellLines+1, 0, 0
	}
	s.lines = append(s.lines, l)
	if l.kind >= ruleLine && (l.runes > mostRunes || l.runes > 8*board.MaxSide && l.fields == 1) {
		s.err = s.in.tooManyColumns(l.number)
	} else if s.cellLines > mostCellLines || len(s.lines) > mostLines {
		s.err = s.in.tooManyRows(l.number)
	}
}

// saidLines yields the lines that are neither empty nor a comment from their first
// byte, each with its number. It stops where a file can only be junk.
func saidLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, said := 1, 0; text != "" && said < mostLines; number++ {
			end := 0
			for end < len(text) && text[end] != '\n' {
				end++
			}
			line := text[:end]
			text = text[min(end+1, len(text)):]
			if line == "" || isWholeComment(line) {
				continue
			}
			if said++; !yield(number, line) {
				return
			}
		}
	}
}
