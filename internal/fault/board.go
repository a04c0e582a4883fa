package fault

import (
	"errors"

	"github.com/minesweeper/minesweeper/internal/board"
)

// fromBoard gives one of package board's errors its code and its words. It is
// nil for any other error.
func fromBoard(err error) *Error {
	if off, ok := errors.AsType[*board.OffBoardError](err); ok {
		return New(OffBoard, "%v is off the board; give a row from 1 to %d, then a column from 1 to %d", off.At, off.Size.Rows, off.Size.Cols)
	}
	if bad, ok := errors.AsType[*board.SpecError](err); ok {
		return badSpec(bad.Spec, bad.Wrong)
	}
	if bad, ok := errors.AsType[*board.SpellingError](err); ok {
		return misspelt(bad.Kind, Clip(bad.Text))
	}
	return nil
}

func badSpec(s board.Spec, wrong board.Measure) *Error {
	switch wrong {
	case board.RowCount:
		return New(BadBoard, "a board cannot have %d rows; choose from 1 to %d", s.Rows, board.MaxSide)
	case board.ColCount:
		return New(BadBoard, "a board cannot have %d columns; choose from 1 to %d", s.Cols, board.MaxSide)
	default:
		return New(BadBoard, "a %dx%d board cannot have %d mines; choose from 0 to %d", s.Rows, s.Cols, s.Mines, s.Area()-1)
	}
}

func misspelt(kind board.Misspelling, text string) *Error {
	switch kind {
	case board.HugeNumber:
		return New(OffBoard, "%s is off the board; no board has more than %d rows or columns", text, board.MaxSide)
	case board.NotANumber:
		return New(Usage, "%q is not a row or column number; give a cell as ROW COL, such as 3 4", text)
	case board.SeveralCells:
		return New(Usage, "%q is more than one cell; give one as ROW,COL, such as 3,4", text)
	default:
		return New(Usage, "a cell needs a row and a column; give it as ROW COL, such as 3 4")
	}
}
