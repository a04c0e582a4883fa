// Package boardfile reads and writes boards and positions: our own text and
// JSON, and the formats of other programs.
package boardfile

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// MaxBytes is the size of the largest input. The largest board fits in it even
// as UTF-16 with every cell quoted.
const MaxBytes = 16 << 20

// Board is a layout, and the cell to open first if its file names one.
type Board struct {
	Layout board.Layout
	Start  board.Point
}

// ReadBoard reads text, MBF, a .mine file with a whole layout, one of Tatham's
// game IDs or a JSON board, telling them apart by content. The name, which is
// "-" for standard input, is for messages. A game can be played on the result.
func ReadBoard(r io.Reader, name string) (Board, error) {
	in := input(name)
	data, err := in.readAll(r)
	if err != nil {
		return Board{}, err
	}
	b, err := in.parseBoard(data)
	if err != nil {
		return Board{}, err
	}
	if spec := b.Layout.Spec(); spec.Mines == spec.Area() {
		return Board{}, in.fault(fault.BadBoard, 0, i18n.M("every cell is a mine; leave at least one safe"))
	}
	return b, nil
}

func (in input) parseBoard(data []byte) (Board, error) {
	// MBF has no signature, but text never passes all of its checks.
	layout, problem := parseMBF(data)
	if problem.IsZero() {
		return Board{Layout: layout}, nil
	}
	text, isText := decode(data)
	ext := strings.ToLower(filepath.Ext(string(in)))
	namedMBF := ext == ".mbf" || ext == ".abf"
	if isText {
		b, err := in.parseTextual(text)
		if !namedMBF || !fault.Is(err, fault.BadFile) {
			return b, err
		}
	}
	if namedMBF {
		return Board{}, in.bad(0, i18n.M("this MBF file is broken (%v); save or copy it again", problem))
	}
	return Board{}, in.bad(0, i18n.M("this is neither text nor a sound MBF file (%v); save the board as plain text or CSV", problem))
}

func (in input) parseTextual(text string) (Board, error) {
	if isJSON(text) {
		return in.parseJSONBoard(text)
	}
	lines := newScanner(text)
	for ahead := lines; ahead.next(); {
		if header, ok := parseMineHeader(ahead.text); ok {
			return in.parseMineBoard(header, ahead)
		}
		if isGameID(ahead.text) {
			return in.parseGameID(ahead)
		}
		if !isTitle(ahead.text) {
			break
		}
	}
	return in.parseText(lines)
}

// ReadPosition reads a .mine file, or a JSON object with mines and board. A
// cell of the result is a number, Hidden, Flagged or Marked. Whether any layout
// fits the numbers is the solver's question.
func ReadPosition(r io.Reader, name string) (board.View, error) {
	in := input(name)
	data, err := in.readAll(r)
	if err != nil {
		return board.View{}, err
	}
	text, isText := decode(data)
	if isText && isJSON(text) {
		return in.parseJSONPosition(text)
	}
	lines := newScanner(text)
	for isText && lines.next() {
		if header, ok := parseMineHeader(lines.text); ok {
			return in.parseMinePosition(header, lines)
		}
	}
	return board.View{}, in.bad(0, i18n.M("no position was found; give a .mine file, whose first line is like 30x16x99, or the output of show --json"))
}

// input is the name of what is being read.
type input string

func (in input) readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	switch {
	case err != nil:
		return nil, in.bad(0, i18n.M("cannot read it (%v); check the path", fault.Reason(err)))
	case len(data) > MaxBytes:
		return nil, in.fault(fault.TooLarge, 0, i18n.M("it is larger than %d MB; give a file with one board in it", MaxBytes>>20))
	}
	return data, nil
}

// fault reports a problem at a line, or in the whole input if line is 0.
func (in input) fault(code fault.Code, line int, problem i18n.Message) error {
	name := i18n.M("%q", string(in))
	if in == "-" {
		name = i18n.M("standard input")
	}
	if line == 0 {
		return fault.New(code, "%v: %v", name, problem)
	}
	return fault.New(code, "%v, line %d: %v", name, line, problem)
}

func (in input) bad(line int, problem i18n.Message) error {
	return in.fault(fault.BadFile, line, problem)
}

// outOfRange places a fault from one of board's checks at a line.
func (in input) outOfRange(line int, err error) error {
	return in.fault(fault.BadBoard, line, fault.From(err).Message)
}

// checkSides tells a side of 0, which is malformed, from one past the limit.
func (in input) checkSides(line int, size board.Size) error {
	if size.Rows == 0 || size.Cols == 0 {
		return in.bad(line, i18n.M("the board has a side of 0; give it at least one row and one column"))
	}
	if err := size.CheckSides(); err != nil {
		return in.outOfRange(line, err)
	}
	return nil
}

func (in input) checkStart(line int, size board.Size, start board.Point) error {
	if size.Contains(start) {
		return nil
	}
	return in.bad(line, i18n.M("the start %v is off the %dx%d board; correct it or leave it out", start, size.Rows, size.Cols))
}

func (in input) secondBoard(line int) error {
	return in.bad(line, i18n.M("a second board starts here; keep one board in a file, with no blank line inside it"))
}
