// Package picture draws positions as PNG and SVG, games as GIF, and the odds as
// a heat map. It is given only Views, so it cannot show what a player cannot see.
package picture

import (
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Frame is a game at one moment.
type Frame struct {
	View      board.View
	Status    board.Status
	MinesLeft int
	ElapsedMS int64
}

// PNG draws a frame in the classic look.
func PNG(w io.Writer, f Frame) error {
	if err := CheckSize(f.View.Size); err != nil {
		return err
	}
	return writePNG(w, newWindow(f.View.Size).draw(f))
}

// SVG draws the same picture as PNG.
func SVG(w io.Writer, f Frame) error {
	if err := CheckSize(f.View.Size); err != nil {
		return err
	}
	return writeSVG(w, newWindow(f.View.Size).draw(f))
}

// window is the classic look for boards of one size.
type window struct {
	empty  scene // all that no move changes
	digits int   // in each counter

	// The top left corners of the parts that change.
	minesAt, faceAt, clockAt, cellsAt image.Point

	tiles, counterDigits, faces []*sprite
	sweptMine                   *sprite
}

func newWindow(size board.Size) *window {
	const (
		margin          = 13 // from the picture's edge to the cells
		panelHeight     = 37
		inset           = 5        // from the panel's edge to a counter
		outline     ink = 0x606060 // keeps the lit edge apart from a white page
	)
	w := &window{
		digits: max(3, len(strconv.Itoa(size.Area()-1))),
		tiles:  cellTiles(), counterDigits: counterDigits(), faces: faces(), sweptMine: sweptMine(),
	}
	counter := image.Pt(w.digits*digitWidth, digitHeight)
	cells := image.Pt(size.Cols, size.Rows).Mul(cellUnits)
	inner := max(cells.X, 2*(counter.X+2*inset)+faceUnits)
	panel := image.Rect(margin-3, margin-3, margin+inner+3, margin-3+panelHeight)

	w.minesAt = image.Pt(margin+inset, panel.Min.Y+(panelHeight-digitHeight)/2)
	w.clockAt = image.Pt(margin+inner-inset-counter.X, w.minesAt.Y)
	w.faceAt = image.Pt(margin+(inner-faceUnits)/2, w.minesAt.Y-1)
	w.cellsAt = image.Pt(margin+(inner-cells.X)/2, panel.Max.Y+9)

	s := &w.empty
	s.size, s.scale = image.Pt(inner+2*margin, w.cellsAt.Y+cells.Y+margin), 2
	if size.Area() > largeBoard {
		s.scale = 1
	}
	s.fill(image.Rectangle{Max: s.size}, outline)
	s.bevel(image.Rectangle{Max: s.size}.Inset(1), 3, white, grey)
	s.bevel(panel, 2, grey, white)
	s.bevel(image.Rectangle{w.minesAt, w.minesAt.Add(counter)}.Inset(-1), 1, grey, white)
	s.bevel(image.Rectangle{w.clockAt, w.clockAt.Add(counter)}.Inset(-1), 1, grey, white)
	s.bevel(image.Rectangle{w.cellsAt, w.cellsAt.Add(cells)}.Inset(-3), 3, grey, white)
	return w
}

// sprites lists all the art that any frame can use.
func (w *window) sprites() []*sprite {
	return slices.Concat(w.empty.sprites(), w.tiles, w.counterDigits, w.faces, []*sprite{w.sweptMine})
}

// draw returns the scene of a frame. All of a window's scenes have their stamps
// at the same places, in the same order.
func (w *window) draw(f Frame) *scene {
	s := w.empty
	s.stamps = slices.Grow(slices.Clip(s.stamps), 2*w.digits+1+len(f.View.Cells))
	w.drawCounter(&s, w.minesAt, int64(f.MinesLeft))
	w.drawCounter(&s, w.clockAt, f.ElapsedMS/1000)
	s.stamp(w.faces[f.Status], w.faceAt.X, w.faceAt.Y)
	for i, cell := range f.View.Cells {
		art := w.tiles[cell]
		if cell == board.Mine && f.Status == board.Won {
			art = w.sweptMine
		}
		s.stamp(art, w.cellsAt.X+i%f.View.Cols*cellUnits, w.cellsAt.Y+i/f.View.Cols*cellUnits)
	}
	return &s
}

func (w *window) drawCounter(s *scene, at image.Point, n int64) {
	for i, symbol := range counterText(n, w.digits) {
		s.stamp(w.counterDigits[strings.IndexRune(counterSymbols, symbol)], at.X+i*digitWidth, at.Y)
	}
}

// counterText stops at the ends of the counter's range, such as -99 and 999.
func counterText(n int64, digits int) string {
	text := fmt.Sprintf("%0*d", digits, n)
	switch {
	case len(text) == digits:
		return text
	case n < 0:
		return "-" + strings.Repeat("9", digits-1)
	default:
		return strings.Repeat("9", digits)
	}
}
