// Package boardfile reads and writes boards and positions: our own text and
// JSON, the formats of other programs, and grids as people paste them.
//
// One reader takes every grid. It strips the wrapping (clean, unwrap, list, scan),
// finds the rows (line, find, stray, choice, labels, table), cuts them into cells
// (split, columns), and lets the rules decide what the symbols mean (layout,
// solved, position, sense), checked against the words around them (notes, size,
// total, status). It never drops a line that could be a row, and refuses what it
// cannot decide.
package boardfile

import (
	"io"
	"path/filepath"
	"slices"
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
	// Reading tells how the file was understood. It is zero if nothing was inferred.
	Reading i18n.Message
}

// Position is a game as its player sees it. Each cell is a number, Hidden,
// Flagged or Marked, and the total of mines may be board.UnknownTotal.
type Position struct {
	View    board.View
	Reading i18n.Message // as for a Board
	Labels  board.Labels
	Framed  bool // its text shows where the board ends
}

// ReadBoard reads a grid, MBF, a .mine file with a whole layout, one of Tatham's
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
	if o, found, err := in.findObject(text); found {
		if err != nil {
			return Board{}, err
		}
		return in.parseJSONBoard(o)
	}
	file, isMine := findMineFile(text)
	var mineErr error
	if isMine {
		var b Board
		if b, mineErr = in.parseMineBoard(file); mineErr == nil {
			return b, nil
		}
	}
	b, err := in.parseTextBoard(text)
	if isMine && file.overrules(b.Layout.Size, err) {
		return Board{}, mineErr
	}
	if err == nil && b.Reading.IsZero() && b.Layout.Rows > 1 && !strings.ContainsAny(text, ":%") {
		return b, nil // our own file, with no game ID to look for
	}
	if id, found, idErr := in.findGameID(text); found {
		hasGrid := err == nil
		switch {
		case idErr != nil && id.line > 0 && (!hasGrid || id.alone):
			return Board{}, idErr
		case idErr != nil: // it was only a word beside the grid
		case !hasGrid || b.Layout.Rows == 1 && !id.alone:
			return id.Board, nil
		case id.Layout.Size != b.Layout.Size || !slices.Equal(id.Layout.Mines, b.Layout.Mines):
			return Board{}, in.secondBoard(id.line)
		}
	}
	if err != nil {
		if hex, found, hexErr := in.findHexMBF(text); found {
			return hex, hexErr
		}
	}
	return b, err
}

// ReadView reads a position: a grid, a .mine file, or JSON with a board. A total
// other than board.UnknownTotal comes before any that the input gives. Whether
// any layout fits all the numbers is the solver's question.
func ReadView(r io.Reader, name string, total int, cut board.Sides) (Position, error) {
	if cut != 0 {
		total = board.UnknownTotal
	}
	p, err := readView(r, name, total)
	if cut != 0 {
		p.View.Cut, p.View.Mines = cut, board.UnknownTotal
	}
	return p, err
}

func readView(r io.Reader, name string, total int) (Position, error) {
	in := input(name)
	data, err := in.readAll(r)
	if err != nil {
		return Position{}, err
	}
	if _, problem := parseMBF(data); problem.IsZero() {
		return Position{}, in.notAPosition()
	}
	text, isText := decode(data)
	if !isText {
		return Position{}, in.bad(0, i18n.M("this is not text; give the position as a row a line"))
	}
	if o, found, err := in.findObject(text); found {
		if err != nil {
			return Position{}, err
		}
		return in.parseJSONPosition(o, total)
	}
	file, isMine := findMineFile(text)
	var mineErr error
	if isMine {
		var view board.View
		if view, mineErr = in.parseMinePosition(file); mineErr == nil {
			return in.withTotal(view, total)
		}
	}
	p, err := readText(in, text, positionWith(total))
	if isMine && file.overrules(p.View.Size, err) {
		return Position{}, mineErr
	}
	if err != nil {
		if _, found, idErr := in.findGameID(text); found && idErr == nil {
			return Position{}, in.notAPosition()
		}
	}
	return p, err
}

// withTotal puts a total that was given in place of a view's own.
func (in input) withTotal(view board.View, total int) (Position, error) {
	if total != board.UnknownTotal {
		view.Mines = total
	}
	if err := view.Check(); err != nil {
		return Position{}, in.outOfRange(0, err)
	}
	return Position{View: view}, nil
}
