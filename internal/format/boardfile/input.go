package boardfile

import (
	"bytes"
	"io"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// input is the name of what is being read.
type input string

func (in input) readAll(r io.Reader) ([]byte, error) {
	// Most input is small. The rest gets all the room at once, as growing would double it.
	const small = 1 << 20
	data, err := io.ReadAll(io.LimitReader(r, small))
	if len(data) == small && err == nil {
		whole := bytes.NewBuffer(append(make([]byte, 0, MaxBytes+1+bytes.MinRead), data...))
		_, err = whole.ReadFrom(io.LimitReader(r, MaxBytes+1-small))
		data = whole.Bytes()
	}
	switch {
	case err != nil:
		return nil, in.bad(0, i18n.M("cannot read it (%v); check the path", fault.Reason(err)))
	case len(data) > MaxBytes || utf8Length(data) > MaxBytes:
		return nil, in.fault(fault.TooLarge, 0, i18n.M("it is larger than %d MB; give a file with one board in it", MaxBytes>>20))
	}
	return data, nil
}

// fault reports a problem at a line, or in the whole input if line is 0.
func (in input) fault(code fault.Code, line int, problem i18n.Message) *fault.Error {
	name := i18n.M("%q", string(in))
	if in == "-" {
		name = i18n.M("standard input")
	}
	if line == 0 {
		return fault.New(code, "%v: %v", name, problem)
	}
	return fault.New(code, "%v, line %d: %v", name, line, problem)
}

func (in input) bad(line int, problem i18n.Message) *fault.Error {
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

func (in input) notAPosition() error {
	return in.bad(0, i18n.M("this shows no open number, so it looks like a layout and not a position")).Then(fault.PlayIt)
}

func (in input) notALayout() error {
	return in.bad(0, i18n.M("this is a game in progress, which does not show every mine")).Then(fault.AnalyzeIt)
}

func (in input) tooManyRows(line int) error {
	return in.fault(fault.BadBoard, line, i18n.M("the board has more than %d rows; use a smaller one", board.MaxSide))
}

func (in input) tooManyColumns(line int) error {
	return in.fault(fault.BadBoard, line, i18n.M("the board has more than %d columns; use a smaller one", board.MaxSide))
}
