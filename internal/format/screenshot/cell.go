package screenshot

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// The chances from which a guess is trusted, and from which it needs no second look.
const sure, certain = 0.9, 0.99

// cell is what is seen of one.
type cell struct {
	look
	glyph   *glyph // nil for a blank
	chances Chances
	marked  bool // whether the glyph stands out from the grain of the blanks
	bold    bool // whether the glyph stands out as the board's numbers do
}

func newCell(t *tile, l look) *cell {
	c := &cell{look: l, glyph: t.glyph(l.ground), chances: Chances{board.Hidden: 1}}
	if c.glyph == nil {
		return c
	}
	// The network met every symbol equally often, which no player does.
	commonness := Chances{0.1, 1, 1, 1, 0.8, 0.5, 0.3, 0.1, 0.02, board.Hidden: 0.6, board.Flagged: 1, board.Marked: 0.3, board.Mine: 0.2}
	if c.glyph.offCentre { // as a pointer mostly is, and a flag or a mine seldom
		commonness[board.Flagged], commonness[board.Mine] = 0.05, 0.01
	}
	c.chances, _ = trained().Run(c.glyph.features[:])
	for k := range c.chances {
		c.chances[k] *= commonness[k]
	}
	c.chances.normalize()
	return c
}

func (c *cell) isSureNumber() bool { return slices.Max(c.chances[1:board.Hidden]) > sure }

// isFlat reports whether a cell is blank, and has its ground over most of its rim.
func (c *cell) isFlat() bool {
	other := 0
	for _, rim := range c.rim {
		if rim.distance(c.ground) > 2*sameGround {
			other++
		}
	}
	return c.chances[board.Hidden] > sure && other <= len(c.rim)/3
}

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
	contrasts := []float32{0}
	for _, c := range s.sureNumbers(s.board) {
		contrasts = append(contrasts, c.glyph.contrast)
	}
	faint := min(0.35*quantile(contrasts, 0.75), 50)
	grain := s.grain()
	for at := range points(s.board) {
		c := s.cell(at)
		c.marked = c.glyph != nil && c.glyph.contrast > 2*grain
		c.bold = c.glyph != nil && c.glyph.contrast > 1.2*faint
		switch best := slices.Max(c.chances[:]); {
		case c.glyph == nil:
		case best <= sure && c.glyph.contrast < faint && !c.isFaintFlag(): // a dimmed number has a clear shape
			c.chances = Chances{board.Hidden: 1}
		case c.bold && (best <= certain || best == c.chances[board.Hidden]): // a very large number may have been taken for the ground
			c = c.onGroundOf(s.sureNumbers(square(at).Inset(-3)), s.tile(at))
		}
		seen = append(seen, c)
	}
	joinFlags(seen)
	return seen
}

// grain is the contrast that noise and shine give the board's blanks.
func (s *survey) grain() float32 {
	contrasts := []float32{faintestInk}
	for at := range points(s.board) {
		if c := s.cell(at); c.glyph == nil {
			contrasts = append(contrasts, faintestInk)
		} else if c.chances[board.Hidden] > 0.5 {
			contrasts = append(contrasts, c.glyph.contrast)
		}
	}
	return quantile(contrasts, 0.85)
}

func (c *cell) isFaintFlag() bool { return c.marked && c.chances[board.Flagged] > 0.3 }

func (s *survey) sureNumbers(among image.Rectangle) (numbers []*cell) {
	for at := range points(among.Intersect(s.board)) {
		if c := s.cell(at); c.isSureNumber() {
			numbers = append(numbers, c)
		}
	}
	return numbers
}

// onGroundOf returns the cell as a number on the ground of some others, if it clearly is one.
func (c *cell) onGroundOf(others []*cell, t *tile) *cell {
	const near = 25
	var grounds []colour
	for _, other := range others {
		grounds = append(grounds, other.ground)
	}
	ground := medianColour(grounds)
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
