package boardfile

import (
	"bytes"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

const startLabel = "start:"

// WriteText writes a row a line, under "start: ROW,COL" if b has a start.
func WriteText(w io.Writer, b Board) error {
	var out bytes.Buffer
	if !b.Start.IsZero() {
		out.WriteString(startLabel + " " + b.Start.String() + "\n")
	}
	for _, line := range b.Layout.Lines() {
		out.WriteString(line)
		out.WriteByte('\n')
	}
	_, err := out.WriteTo(w)
	return err
}

func (in input) parseText(lines scanner) (Board, error) {
	var (
		rows      grid
		start     board.Point
		startLine int
		ended     bool // a blank line or the start line has followed the rows
	)
	for lines.next() {
		ended = ended || rows.Rows > 0 && lines.afterBlank
		cell, isStart := cutStart(lines.text)
		switch {
		case isStart && startLine != 0:
			return Board{}, in.secondBoard(lines.number)
		case isStart:
			var err error
			if start, err = board.ParsePoint(cell); err != nil {
				return Board{}, in.bad(lines.number, i18n.M("%q names no cell; write it like \"start: 3,4\"", fault.Clip(lines.text)))
			}
			startLine, ended = lines.number, rows.Rows > 0
		case rows.Rows == 0 && isTitle(lines.text):
		case ended:
			return Board{}, in.afterBoard(lines)
		default:
			if code, problem := rows.add(lines.raw); !problem.IsZero() {
				return Board{}, in.fault(code, lines.number, problem)
			}
		}
	}
	if rows.Rows == 0 {
		return Board{}, in.bad(0, i18n.M("no board was found; write a row a line, with * for a mine and . for a safe cell"))
	}
	if startLine != 0 {
		if err := in.checkStart(startLine, rows.Size, start); err != nil {
			return Board{}, err
		}
	}
	return Board{rows.layout(), start}, nil
}

// afterBoard is the fault for a line that follows a whole board.
func (in input) afterBoard(line scanner) error {
	if _, isHeader := parseMineHeader(line.text); isHeader || isGameID(line.text) || !isTitle(line.text) {
		return in.secondBoard(line.number)
	}
	return in.bad(line.number, i18n.M("%q follows the board; remove it, or start the line with #", fault.Clip(line.text)))
}

// cutStart returns what follows the label of a start line.
func cutStart(line string) (cell string, ok bool) {
	label, cell, found := strings.Cut(line, ":")
	if !found || !strings.EqualFold(strings.TrimSpace(label)+":", startLabel) {
		return "", false
	}
	return strings.NewReplacer(";", ",", `"`, "").Replace(fault.Clip(cell)), true
}

// isTitle reports whether under half of the line's characters are cells. The
// separators do not count, as a spreadsheet pads a title with them.
func isTitle(line string) bool {
	balance := 0
	for _, r := range line {
		switch {
		case alphabetOf(r) != noAlphabet:
			balance++
		case !isSeparator(r):
			balance--
		}
	}
	return balance < 0 && !isSpreadsheetRow(line)
}

// isSpreadsheetRow reports whether most fields of the line are cells, however
// long the text in the others.
func isSpreadsheetRow(line string) bool {
	balance := 0
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return isDelimiter(r) || r == '\t' }) {
		if field = strings.TrimFunc(field, isSeparator); len(field) == 1 && alphabetOf(rune(field[0])) != noAlphabet {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}

// alphabet is a way to spell cells. A board keeps to one, because a 1 among
// stars is a count of mines and not a mine.
type alphabet uint8

const (
	noAlphabet alphabet = iota
	symbols
	digits
)

func alphabetOf(r rune) alphabet {
	switch r {
	case '.', '*', 'x', 'X':
		return symbols
	case '0', '1':
		return digits
	}
	return noAlphabet
}

// grid gathers the rows of a layout.
type grid struct {
	board.Size
	alphabet alphabet
	indent   int // the empty spreadsheet columns to the left
	mines    []bool
}

// add appends a row, or says what is wrong with it.
func (g *grid) add(line string) (fault.Code, i18n.Message) {
	if g.Rows == board.MaxSide {
		return fault.BadBoard, i18n.M("the board has more than %d rows; use a smaller one", board.MaxSide)
	}
	cols, delimiters := 0, 0
	for _, r := range line {
		if isDelimiter(r) {
			delimiters++
		}
		if isSeparator(r) {
			continue
		}
		if g.alphabet == noAlphabet {
			g.alphabet, g.indent = alphabetOf(r), delimiters
		}
		switch {
		case alphabetOf(r) == noAlphabet:
			return fault.BadFile, i18n.M("%q in column %d is not a cell; write * for a mine and . for a safe cell, or 1 and 0", string(r), cols+1)
		case alphabetOf(r) != g.alphabet:
			return fault.BadFile, i18n.M("%q in column %d is spelt unlike the cells before it; use either * and . or 1 and 0", string(r), cols+1)
		case cols == 0 && delimiters != g.indent, cols > 0 && delimiters > 1:
			return fault.BadFile, i18n.M("a cell near column %d is empty; fill in every cell, the safe ones too", cols+1)
		case cols == board.MaxSide:
			return fault.BadBoard, i18n.M("the board has more than %d columns; use a smaller one", board.MaxSide)
		}
		g.mines = append(g.mines, r != '.' && r != '0')
		cols, delimiters = cols+1, 0
	}
	if g.Rows > 0 && cols != g.Cols {
		return fault.BadFile, unevenRow(cols, g.Cols)
	}
	g.Size = board.Size{Rows: g.Rows + 1, Cols: cols}
	return "", i18n.Message{}
}

func unevenRow(cells, want int) i18n.Message {
	return i18n.M("this row has %v, not %d; make every row the same length", i18n.Count(cells, "%d cell", "%d cells"), want)
}

func (g *grid) layout() board.Layout {
	layout := board.NewLayout(g.Size)
	for i, mine := range g.mines {
		if mine {
			layout.Mines.Set(i)
		}
	}
	return layout
}
