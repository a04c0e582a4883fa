package paste

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Refusal says why a text was not read. Whoever knows the text's name adds that.
type Refusal struct {
	Code    fault.Code
	Line    int // from 1, or 0 for the whole text
	Problem i18n.Message
	Next    fault.Step

	stage stage
}

func (r *Refusal) Error() string { return r.Problem.String() }

// IsFirm reports whether the fault stays however the symbols are read: a stated size
// is wrong, say, or a row stands among words.
func (r *Refusal) IsFirm() bool { return r.stage == atSize }

// stage is how far a reading came. The one that came furthest names the cause.
type stage int8

const (
	beforeShape stage = iota - 1 // its rows were ill chosen
	atShape
	atSymbols
	atSize
)

func refuse(line int, problem i18n.Message) *Refusal {
	return &Refusal{Code: fault.BadFile, Line: line, Problem: problem}
}

func (r *Refusal) at(reached stage) *Refusal {
	r.stage = reached
	return r
}

func (r *Refusal) then(next fault.Step) *Refusal {
	r.Next = next
	return r
}

// OutOfRange places the error of one of board's checks at a line.
func OutOfRange(line int, err error) *Refusal {
	return &Refusal{Code: fault.BadBoard, Line: line, Problem: fault.From(err).Message, stage: atSize}
}

// SecondBoard refuses a text in which another board starts at a line.
func SecondBoard(line int) *Refusal {
	return refuse(line, i18n.M("a second board starts here; keep one board in a file, with no blank line inside it"))
}

// NotAPosition refuses a layout where a position is wanted.
func NotAPosition() *Refusal {
	return refuse(0, i18n.M("this shows no open number, so it looks like a layout and not a position")).then(fault.PlayIt).at(atSymbols)
}

// AllMines refuses a layout on which no game can be played.
func AllMines() *Refusal {
	return &Refusal{Code: fault.BadBoard, Problem: i18n.M("every cell is a mine; leave at least one safe"), stage: atSymbols}
}

// CheckStart refuses a start that is off its board.
func CheckStart(line int, size board.Size, start board.Point) error {
	if size.Contains(start) {
		return nil
	}
	return refuse(line, i18n.M("the start %v is off the %dx%d board; correct it or leave it out", start, size.Rows, size.Cols))
}

func noBoard() *Refusal {
	return refuse(0, i18n.M("no board was found; write a row a line, with one symbol for each cell"))
}

func tooManyRows(line int) *Refusal {
	return &Refusal{Code: fault.BadBoard, Line: line, Problem: i18n.M("the board has more than %d rows; use a smaller one", board.MaxSide), stage: atSize}
}

func tooManyColumns(line int) *Refusal {
	return &Refusal{Code: fault.BadBoard, Line: line, Problem: i18n.M("the board has more than %d columns; use a smaller one", board.MaxSide), stage: atSize}
}

func emptyCell(col int) i18n.Message {
	return i18n.M("a cell near column %d is empty; fill in every cell, the safe ones too", col)
}

func unsureSize(line int) *Refusal {
	return refuse(line, i18n.M("the blanks leave it open how large this board is; give its size on a line above it, or write a symbol in every cell")).at(atSymbols)
}

// ambiguous names what two readings disagree on.
func ambiguous(a, b candidate) *Refusal {
	g, first := a.grid, a.grid.lines[0]
	at, _ := reading.Differ(a.withoutFlags(), b.withoutFlags())
	switch {
	case g.Size != b.grid.Size:
		return refuse(first, i18n.M("this could be a board of %dx%d or of %dx%d; give its size on a line above it", g.Rows, g.Cols, b.grid.Rows, b.grid.Cols))
	case g != b.grid:
		return refuse(first, i18n.M("the blanks leave it open which column a cell is in; write a symbol in every cell"))
	case at.IsZero():
		return refuse(first, i18n.M("the flags cannot be told from the covered cells, so the mines left give no total")).then(fault.GiveTotal)
	case slices.Contains(a.key, board.Mine):
		return g.eitherMine(slices.Index(a.key, board.Mine), slices.Index(b.key, board.Mine))
	default:
		return g.inRow(at.Row, i18n.M("%v could be an open zero or a covered cell; write the zeros as 0, or the covered cells as #", g.say(int(g.cells[g.Index(at)]))))
	}
}

var (
	pair  = pattern(`^[^\w#*?.]*\d+[ ,;\t]+\d+[^\w#*?.]*$`)
	pairs = pattern(`(?:\d+, ?\d+(?:[ ;]+|\)[, ]*)\(?){2}\d+, ?\d+\)? *$|^\|\W*[a-z]+\W*: ?\d+,\W*[a-z]+\W*: ?\d+\W*$`)
)

// listsMines reports whether most of a sheet's lines of cells are pairs of numbers,
// or it has no grid, and several pairs on a line or a list of named ones.
func (s *sheet) listsMines() bool {
	rows := only(s.lines, ofKind(cellLine))
	paired := only(rows, func(l line) bool { return pair().MatchString(l.text) })
	if len(paired) > 1 && 2*len(paired) > len(rows) {
		return slices.ContainsFunc(paired, func(l line) bool { return strings.ContainsAny(l.text, digits[2:]) })
	}
	return len(rows) <= 1 && slices.ContainsFunc(s.lines[:min(len(s.lines), mostNotes)], func(l line) bool { return pairs().MatchString(l.text[:min(len(l.text), longestNote)]) })
}
