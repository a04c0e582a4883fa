package screenshot

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// The depths into a cell, as shares of it, between which only its sides have edges.
const pastRim, beforeGlyph = 0.14, 0.34

// cutSides finds the sides past which cells are seen to go on, and those that are
// flush with the picture's edge, where nothing tells a wall from a cut.
func (s *survey) cutSides() (cut, flush board.Sides) {
	for _, side := range sides() {
		switch {
		case s.isFlush(side):
			flush |= side.name
		case s.linesGoingOn(side, pastRim, beforeGlyph) >= 0.5, s.groundGoesOn(side):
			cut |= side.name
		}
	}
	return cut, flush
}

// isFlush reports whether the picture shows nothing past a side.
func (s *survey) isFlush(side side) bool {
	from, to := s.beyond(side, pastRim, beforeGlyph)
	return to <= from
}

// endsInDoubt reports whether the board may not end where it seems to: whole cells lie
// just outside, or a number like one of its own, or covers with no borders end off the line,
// or a side is all flags or lopsided glyphs, which is how a frame is read.
func (s *survey) endsInDoubt(groups []*group) bool {
	mayBeFrame := func(at image.Point) bool {
		c := s.cell(at)
		return c.chances[board.Flagged] > leastMarkChance || c.chances[board.Hidden] < 0.5 && c.glyph.offCentre
	}
	isOwnNumber := func(at image.Point) bool {
		c := s.cell(at)
		return c.isSureNumber() && s.groundLike(c.ground).numbers > 0 &&
			slices.ContainsFunc(groups, func(g *group) bool { return g.first.resembles(c.glyph) })
	}
	for _, side := range sides() {
		if share(side.outermost(s.board), mayBeFrame) == 1 {
			return true
		}
		line := side.past(s.board)
		if !line.In(s.whole) {
			continue
		}
		goesOn := min(s.linesGoingOn(side, pastRim, beforeGlyph), s.linesGoingOn(side, 0.6, 0.85)) >= 0.7
		runsOver := func(at image.Point) bool {
			return s.isFlatCover(at.Sub(side.outward)) && s.sidesDrawn(at, 1-side.along) == 0
		}
		if goesOn || share(line, isOwnNumber) > 0 || share(line, runsOver) > 0.5 {
			return true
		}
	}
	return false
}

// beyond is the rows or columns of pixels between two depths past a side, in cells.
func (s *survey) beyond(side side, near, far float64) (from, to int) {
	direction := 1 - side.along
	r := s.rulings[direction]
	first, last := limits(s.board, direction)
	near, far = near*r.pitch+0.5, far*r.pitch
	middle := r.line(last) + (near+far)/2
	if side.outward.X+side.outward.Y < 0 {
		middle = r.line(first) - (near+far)/2
	}
	return span(middle, (far-near)/2, s.extent(direction))
}

// linesGoingOn is the share of the lines that meet a side which are seen in a band past it.
func (s *survey) linesGoingOn(side side, near, far float64) float64 {
	from, to := s.beyond(side, near, far)
	contrast := s.strip(side.along, from, to)
	first, last := limits(s.board, side.along)
	drawn := 0
	for n := first + 1; n < last; n++ {
		if s.rulings[side.along].edge(n, contrast) >= s.faintest {
			drawn++
		}
	}
	return float64(drawn) / float64(last-first-1)
}

// groundGoesOn reports whether cells with no borders reach the picture's edge.
func (s *survey) groundGoesOn(side side) bool {
	line := side.past(s.board)
	return !line.In(s.whole) && share(line, func(at image.Point) bool {
		b := s.box(square(at))
		x, y := b.X+b.Width*(0.5-0.3*float64(side.outward.X)), b.Y+b.Height*(0.5-0.3*float64(side.outward.Y))
		return s.groundLike(s.picture.at(x, y)).isBare()
	}) >= 0.3
}

// isUsual reports whether whole boards often have this size, so that a picture of
// just so many cells is taken to be trimmed to the board.
func isUsual(size board.Size) bool {
	usual := [][2]int{{8, 8}, {9, 9}, {16, 16}, {16, 30}, {20, 30}, {8, 10}, {14, 18}, {20, 24}}
	return slices.Contains(usual, [2]int{min(size.Rows, size.Cols), max(size.Rows, size.Cols)})
}
