package skin

import (
	"image"
	"math/rand/v2"

	"golang.org/x/image/draw"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Position makes up a game under way, spelt as in JSON. A few flags are wrong.
func Position(random *rand.Rand, size board.Size) []string {
	d := dice{random}
	v := board.NewView(board.Spec{Size: size})
	start, density := d.IntN(size.Area()), d.between(0.12, 0.24)
	mines := make([]bool, size.Area())
	for i := range mines {
		mines[i] = d.chance(density) && i != start
	}
	reveal(v, mines, start)
	flagging := pick(d, 0, 0.3, 1)
	for range d.IntN(5 * size.Area()) {
		switch i := d.IntN(size.Area()); {
		case v.Cells[i] != board.Hidden || !v.TouchesNumber(i):
		case d.chance(0.005):
			v.Cells[i] = pick(d, board.Flagged, board.Marked)
		case !mines[i]:
			reveal(v, mines, i)
		case d.chance(flagging):
			v.Cells[i] = board.Flagged
		}
	}
	return v.Lines()
}

func reveal(v board.View, mines []bool, index int) {
	if v.Cells[index] != board.Hidden {
		return
	}
	var buf [8]int
	around := v.Neighbours(index, &buf)
	v.Cells[index] = 0
	for _, n := range around {
		if mines[n] {
			v.Cells[index]++
		}
	}
	for _, n := range around {
		if v.Cells[index] == 0 {
			reveal(v, mines, n)
		}
	}
}

// Desktop draws a board among windows, buttons and lines of figures, and returns
// where its cells lie.
func (s *Skin) Desktop(rows []string, size image.Point) (*image.RGBA, image.Rectangle) {
	margin := int(float64(s.Cell.X) * s.between(0.45, 1.5))
	window := s.Draw(rows, margin)
	size = image.Pt(max(size.X, window.Rect.Dx()), max(size.Y, window.Rect.Dy()))
	img := image.NewRGBA(image.Rectangle{Max: size})
	fill(img, img.Rect, s.colour())
	for range 12 {
		corner := image.Pt(s.IntN(size.X), s.IntN(size.Y))
		pane := image.Rectangle{corner, corner.Add(image.Pt(s.IntN(size.X/2), s.IntN(size.Y/2)))}.Intersect(img.Rect)
		fill(img, pane, s.colour())
		fill(img, pane.Inset(1), s.colour())
		step, buttons := 10+s.IntN(30), s.chance(0.5)
		for at := image.Rect(2, 2, step, step).Add(pane.Min); at.In(pane); at = at.Add(image.Pt(step, 0)) {
			if buttons {
				fill(img, at, s.open.ground)
			}
			s.glyphs[lettered[s.IntN(len(lettered))]].paint(img, at)
		}
	}
	place := window.Rect.Add(image.Pt(s.IntN(size.X-window.Rect.Dx()+1), s.IntN(size.Y-window.Rect.Dy()+1)))
	draw.Draw(img, place, window, image.Point{}, draw.Src)
	return img, place.Inset(margin)
}
