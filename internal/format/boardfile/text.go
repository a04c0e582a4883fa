package boardfile

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/format/paste"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Our own text is titles, then rows of * and . or of 1 and 0, with comments after a #.

// WriteText writes a row a line, under "start: ROW,COL" if b has a start.
func WriteText(w io.Writer, b Board) error {
	var out bytes.Buffer
	if !b.Start.IsZero() {
		out.WriteString(paste.StartLabel + " " + b.Start.String() + "\n")
	}
	for _, line := range b.Layout.Lines() {
		out.WriteString(line)
		out.WriteByte('\n')
	}
	_, err := out.WriteTo(w)
	return err
}

// parseGrid reads our own text, or else a pasted grid. What we take for a title or
// a comment may be part of a grid that is spelt otherwise, so paste is asked about it.
func parseGrid(text string) (Board, error) {
	own, isOwn := parseText(text)
	if isOwn && own.asides == nil && !own.hasOneKindOfCell() {
		return own.Board, nil
	}
	pasted, err := paste.ReadBoard(text)
	switch {
	case !isOwn:
	case err == nil && sameLayout(pasted.Layout, own.Layout) && pasted.Start == own.Start:
		pasted.Reading = i18n.Message{}
	case err == nil && !own.yieldsTo(pasted.Layout.Size), err != nil && own.outweighs():
		return own.Board, nil
	}
	return pasted, err
}

// ownText is a text that keeps to our format.
type ownText struct {
	Board
	cells  []byte
	indent int      // the empty columns of a spreadsheet to the left
	titles int      // how many
	hashed int      // the rows whose comment is only #s
	bare   []byte   // the titles and the rows, with no comments
	asides []string // the titles and comments, squeezed
}

func (t *ownText) hasOneKindOfCell() bool {
	mines := t.Layout.Mines.Count()
	return mines == 0 || mines == t.Layout.Area()
}

// yieldsTo reports whether paste's grid is the likelier. One with fewer rows has left
// some out, and a comment alone can pass for a grid of one row.
func (t *ownText) yieldsTo(grid board.Size) bool {
	return grid.Rows >= t.Layout.Rows && (grid.Rows > 1 || grid == t.Layout.Size || t.hasOneKindOfCell())
}

// outweighs reports whether our reading stands although paste refuses the text. It does
// not if a title is firmly at fault, or if a title or a comment is likelier cells.
func (t *ownText) outweighs() bool {
	_, err := paste.ReadBoard(string(t.bare))
	refusal, isRefused := errors.AsType[*paste.Refusal](err)
	mines := t.Layout.Mines.Count()
	if isRefused && refusal.IsFirm() && refusal.Line > 0 && refusal.Line <= t.titles || mines == t.Layout.Area() {
		return false
	}
	isCells := func(aside string) bool {
		hashes := strings.Count(aside, "#")
		switch {
		case mines == 0:
			return len(aside) > 2 && hashes > 0 && strings.Trim(aside, "#.0") == "" && (hashes < len(aside) || hashes == t.Layout.Cols)
		case !board.AllDigits(string(t.cells[:1])) || !solvedRow().MatchString(aside):
			return false
		default:
			isRowOfCounts := len(aside) == t.Layout.Cols && strings.ContainsAny(aside, "2345678")
			isCoveredCells := hashes > 1 && (hashes < len(aside) || t.hashed == t.Layout.Rows)
			return isRowOfCounts || isCoveredCells
		}
	}
	return !slices.ContainsFunc(t.asides, isCells)
}

// solvedRow is counts of mines, with a mine among them.
var solvedRow = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[0-8]*(?:[#*][0-8]*)+$`) })

func parseText(text string) (t ownText, isOwn bool) {
	ended := false
	for whole := range strings.Lines(text) {
		if whole == "\n" {
			ended = t.cells != nil
			continue
		}
		line, comment := cutComment(strings.TrimSuffix(whole, "\n"))
		if strings.HasPrefix(comment, "#") && len(t.asides) < mostAside {
			t.asides = append(t.asides, squeezed(comment))
		}
		cell, isStart := paste.CutStart(line)
		switch {
		case isStart:
			start, err := board.ParsePoint(cell[:min(len(cell), mostAside)])
			if err != nil || !t.Start.IsZero() || start.IsZero() {
				return t, false
			}
			t.Start, ended = start, t.cells != nil
		case strings.TrimFunc(line, isSeparator) == "":
			ended = ended || t.cells != nil && comment == ""
		case t.cells == nil && t.titles < mostAside && isTitle(line):
			t.titles, t.asides = t.titles+1, append(t.asides, squeezed(line))
			t.bare = append(append(t.bare, line...), '\n')
		case ended || !t.addRow(line):
			return t, false
		default:
			t.bare = append(append(t.bare, line...), '\n')
			if strings.HasPrefix(comment, "#") && strings.Trim(comment, "# ") == "" {
				t.hashed++
			}
		}
	}
	t.Layout = board.NewLayout(t.Layout.Size)
	for i, cell := range t.cells {
		if cell != '.' && cell != '0' {
			t.Layout.Mines.Set(i)
		}
	}
	oneSpelling := len(bytes.Trim(t.cells, ".*xX")) == 0 || len(bytes.Trim(t.cells, "01")) == 0
	return t, t.cells != nil && oneSpelling && (t.Start.IsZero() || t.Layout.Contains(t.Start))
}

// mostAside is how many titles and comments are looked at, and how much of each.
const mostAside = 4 * board.MaxSide

// squeezed runs together symbols that all stand apart, as cells do and "# 2024" does not.
func squeezed(text string) string {
	fields := strings.FieldsFunc(text[:min(len(text), mostAside)], isSeparator)
	if joined := strings.Join(fields, ""); len(joined) == len(fields) {
		return joined
	}
	return strings.Join(fields, " ")
}

func isCell(r rune) bool { return strings.ContainsRune(".*xX01", r) }

// isTitle reports whether under half of a line's symbols are cells, and no more
// than half of its fields in a spreadsheet.
func isTitle(line string) bool {
	symbols, fields := 0, 0 // cells, less others
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return r == ',' || r == ';' || r == '\t' }) {
		for _, r := range field {
			if isCell(r) {
				symbols++
			} else if !isSeparator(r) {
				symbols--
			}
		}
		if cell := strings.TrimFunc(field, isSeparator); len(cell) == 1 && isCell(rune(cell[0])) {
			fields++
		} else {
			fields--
		}
	}
	return symbols < 0 && fields <= 0
}

// addRow reports whether a line is a whole row, with no empty cell.
func (t *ownText) addRow(line string) bool {
	size, cols, commas := &t.Layout.Size, 0, 0
	for _, r := range line {
		if r == ',' || r == ';' {
			commas++
		}
		if isSeparator(r) {
			continue
		}
		if t.cells == nil {
			t.indent = commas
		}
		hasGap := cols == 0 && commas != t.indent || cols > 0 && commas > 1
		if hasGap || !isCell(r) || cols == board.MaxSide {
			return false
		}
		t.cells, cols, commas = utf8.AppendRune(t.cells, r), cols+1, 0
	}
	fits := size.Rows == 0 || cols == size.Cols
	size.Rows, size.Cols = size.Rows+1, cols
	hasDecimalCommas := strings.Contains(line, ",0;")
	return fits && size.Rows <= board.MaxSide && !hasDecimalCommas
}
