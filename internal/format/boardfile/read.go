// Package boardfile reads and writes boards and positions in the exact formats: our
// own text and JSON, MBF, .mine files and Tatham's game IDs. It tells them apart by
// content, and leaves any other text to package paste.
package boardfile

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/paste"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Board is a layout, and the cell to open first if its file names one.
type Board = paste.Board

// Position is a game as its player sees it.
type Position = paste.Position

// ReadBoard reads a layout on which a game can be played. The name, which is "-"
// for standard input, is for messages.
func ReadBoard(r io.Reader, name string) (Board, error) {
	data, err := readAll(r)
	if err != nil {
		return Board{}, named(name, err)
	}
	b, err := parseBoard(data, strings.ToLower(filepath.Ext(name)))
	if err == nil && b.Layout.Mines.Count() == b.Layout.Area() {
		return Board{}, named(name, paste.AllMines())
	}
	return b, named(name, err)
}

func parseBoard(data []byte, extension string) (Board, error) {
	// MBF has no signature, but text never passes all of its checks.
	layout, problem := parseMBF(data)
	if problem.IsZero() {
		return Board{Layout: layout}, nil
	}
	b, err := Board{}, error(bad(0, i18n.M("this is neither text nor a sound MBF file (%v); save the board as plain text or CSV", problem)))
	if text, isText := decode(data); isText {
		b, err = parseBoardText(text)
	}
	if refusal, ok := errors.AsType[*paste.Refusal](err); ok && refusal.Code == fault.BadFile && (extension == ".mbf" || extension == ".abf") {
		return Board{}, brokenMBF(problem)
	}
	return b, err
}

func parseBoardText(text string) (Board, error) {
	if o, found, err := findObject(text); found {
		if err != nil {
			return Board{}, err
		}
		return o.board()
	}
	file, isMine := findMineFile(text)
	fromMine, mineErr := file.board()
	if isMine && mineErr == nil {
		return fromMine, nil
	}
	b, err := parseGrid(text)
	if isMine && file.overrules(b.Layout.Size, err) {
		return Board{}, mineErr
	}
	id, idErr := findGameID(text)
	hasGrid := err == nil && (b.Layout.Rows > 1 || id.alone)
	switch {
	case id.line == 0:
	case idErr != nil && (err != nil || id.alone):
		return Board{}, idErr
	case idErr != nil: // it was only a word beside the grid
	case !hasGrid:
		return id.Board, nil
	case !sameLayout(id.Layout, b.Layout):
		return Board{}, paste.SecondBoard(id.line)
	}
	if err != nil {
		if hex, found, hexErr := findHexMBF(text); found {
			return hex, hexErr
		}
	}
	return b, err
}

func sameLayout(a, b board.Layout) bool { return a.Size == b.Size && slices.Equal(a.Mines, b.Mines) }

// ReadView reads a position. A total other than board.UnknownTotal comes before any
// that the input gives, and with cut sides there is none. Whether any layout fits
// the numbers is the solver's question.
func ReadView(r io.Reader, name string, total int, cut board.Sides) (Position, error) {
	data, err := readAll(r)
	if err != nil {
		return Position{}, named(name, err)
	}
	p, err := parsePosition(data, total, cut)
	return p, named(name, err)
}

func parsePosition(data []byte, total int, cut board.Sides) (Position, error) {
	if _, problem := parseMBF(data); problem.IsZero() {
		return Position{}, paste.NotAPosition()
	}
	text, isText := decode(data)
	if !isText {
		return Position{}, bad(0, i18n.M("this is not text; give the position as a row a line"))
	}
	if o, found, err := findObject(text); found {
		if err != nil {
			return Position{}, err
		}
		return o.position(total, cut)
	}
	file, isMine := findMineFile(text)
	view, mineErr := file.view()
	if isMine && mineErr == nil {
		return exactPosition(view, total, cut)
	}
	p, err := paste.ReadPosition(text, total, cut)
	if isMine && file.overrules(p.View.Size, err) {
		return Position{}, mineErr
	}
	if err != nil {
		if id, idErr := findGameID(text); id.line > 0 && idErr == nil {
			return Position{}, paste.NotAPosition()
		}
	}
	return p, err
}

// exactPosition puts what was given in place of a view's own total and cut.
func exactPosition(view board.View, total int, cut board.Sides) (Position, error) {
	if total != board.UnknownTotal {
		view.Mines = total
	}
	if cut != 0 {
		view.Cut, view.Mines = cut, board.UnknownTotal
	} else if err := view.Check(); err != nil {
		return Position{}, paste.OutOfRange(0, err)
	}
	return Position{View: view}, nil
}
