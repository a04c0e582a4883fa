// Package screenshot reads a position from a picture of a game, in any skin. It
// proposes lattices, and names for the glyphs in their cells; the rules of the game
// check these; and unless just one reading is left, it refuses. The method is in
// docs/dev/screenshots.md.
package screenshot

import (
	"image"
	"io"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Shot is a position, and the picture that shows it.
type Shot struct {
	View    board.View
	Picture image.Image
	Grid    Box  // where the view's cells lie
	Framed  bool // no side is flush with the picture's edge, where a cut would look like a wall
}

// Place is where a cell of the view lies in the picture.
func (s Shot) Place(at board.Point) image.Rectangle {
	width, height := s.Grid.Width/float64(s.View.Cols), s.Grid.Height/float64(s.View.Rows)
	return Box{s.Grid.X + float64(at.Col-1)*width, s.Grid.Y + float64(at.Row-1)*height, width, height}.Pixels()
}

// Read finds the position in a picture file. It works out the sides at which the
// board is cut off, unless cut gives them. A refusal has the doubtful board, if any.
func Read(r io.Reader, cut *board.Sides) (Shot, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Shot{}, err
	}
	img, err := decode(data)
	if err != nil {
		return Shot{}, err
	}
	return readPicture(img, cut)
}

// The most lattices that are tried, and the most cells in one.
const mostLattices, mostCells = 5, 256 * 256

func readPicture(img image.Image, cut *board.Sides) (Shot, error) {
	picture := newRaster(img)
	lattices := findLattices(picture)
	lattices = lattices[:min(len(lattices), mostLattices)]
	for i, l := range lattices {
		if count(l.board) > mostCells || slices.ContainsFunc(lattices[:i], l.isShadowOf) {
			continue
		}
		s := newSurvey(l, picture)
		v, cause := s.read(cut)
		if !isBoardlike(v) {
			continue
		}
		// Trying worse lattices until one passed would let a wrong board through.
		if cause != nil {
			return Shot{}, cause.Showing(coverMines(v)).Then(fault.MendBoard)
		}
		if s.hasSecondBoard(lattices[i+1:]) {
			return Shot{}, fault.New(fault.BadFile, "this picture shows more than one board; crop it to the one that you mean")
		}
		v.Mines = picture.total(v, l.box(l.board))
		all := sides()
		framed := !slices.ContainsFunc(all[:], s.isFlush)
		return Shot{View: coverMines(v), Picture: img, Grid: l.box(l.board), Framed: framed}, nil
	}
	return Shot{}, fault.New(fault.BadFile, "found no board in this picture; it must show a grid of cells, 12 to 200 pixels wide, with a number in at least one")
}

// isBoardlike reports whether a view's numbers are those of a game: mostly low, and
// with a 1 among them unless they are few.
func isBoardlike(v board.View) bool {
	const few = 15
	n := tally(v)
	low, high := n[1]+n[2]+n[3]+n[4], n[5]+n[6]+n[7]+n[8]
	return low > 0 && low >= high && (n[1] > 0 || low < few)
}

// tally counts the cells that show each symbol.
func tally(v board.View) (counts [len(Symbols)]int) {
	for _, symbol := range v.Cells {
		counts[symbol]++
	}
	return counts
}
