package screenshot

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// sure is the chance from which a guess is trusted.
const sure = 0.9

// cell is what is seen of one.
type cell struct {
	look
	glyph   *glyph // nil for a blank
	chances Chances
}

func newCell(t *tile, l look) *cell {
	c := &cell{look: l, glyph: t.glyph(l.ground), chances: Chances{board.Hidden: 1}}
	if c.glyph == nil {
		return c
	}
	// The network met every symbol equally often, which no player does.
	commonness := Chances{0.1, 1, 1, 1, 0.8, 0.5, 0.3, 0.2, 0.1, board.Hidden: 0.6, board.Flagged: 1, board.Marked: 0.3, board.Mine: 0.2}
	c.chances, _ = trained().Run(c.glyph.features[:])
	for k := range c.chances {
		c.chances[k] *= commonness[k]
	}
	c.chances.normalize()
	return c
}

func (c *cell) isSureNumber() bool { return slices.Max(c.chances[1:board.Hidden]) > sure }

func (s *survey) tile(at image.Point) *tile { return s.picture.tile(s.box(square(at))) }

func (s *survey) cell(at image.Point) *cell {
	if s.cells[at] == nil {
		t := s.tile(at)
		s.cells[at] = newCell(t, t.look())
	}
	return s.cells[at]
}

// see returns the board's cells, row by row. It looks again at those of which the
// network is unsure, in the light of the numbers that are clear.
func (s *survey) see() (seen []*cell) {
	var grounds []colour
	contrasts := []float32{0}
	for at := range points(s.board) {
		if c := s.cell(at); c.isSureNumber() {
			grounds, contrasts = append(grounds, c.ground), append(contrasts, c.glyph.contrast)
		}
	}
	open, faint := medianColour(grounds), min(0.35*quantile(contrasts, 0.75), 40)
	for at := range points(s.board) {
		c := s.cell(at)
		switch {
		case slices.Max(c.chances[:]) > sure:
		case c.glyph.contrast < faint: // noise or a shine; a dimmed number has a clear shape
			c.chances = Chances{board.Hidden: 1}
		default: // a very large number may have been taken for the ground
			c = c.onGround(s.tile(at), open)
		}
		seen = append(seen, c)
	}
	return seen
}

// onGround returns the cell as a number on another ground, if it clearly is one.
func (c *cell) onGround(t *tile, ground colour) *cell {
	const near = 25
	showing := 0
	for _, sample := range t {
		if sample.distance(ground) < near {
			showing++
		}
	}
	again := newCell(t, look{ground, c.rim})
	if showing < len(t)/8 || !again.isSureNumber() {
		return c
	}
	return again
}
