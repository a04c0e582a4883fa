package screenshot

import (
	"image"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// cutSides finds the sides past which cells are seen to go on, and those that are
// flush with the picture's edge, where nothing tells a wall from a cut.
func (s *survey) cutSides() (cut, flush board.Sides) {
	for _, side := range sides() {
		from, to := s.beyond(side)
		switch {
		case to <= from:
			flush |= side.name
		case s.linesGoOn(side, from, to), s.groundGoesOn(side):
			cut |= side.name
		}
	}
	return cut, flush
}

// beyond is the rows or columns of pixels just past a side, clear of the last rim.
func (s *survey) beyond(side side) (from, to int) {
	direction := 1 - side.along
	r := s.rulings[direction]
	first, last := limits(s.board, direction)
	near, far := 0.14*r.pitch+0.5, 0.34*r.pitch
	middle := r.line(last) + (near+far)/2
	if side.outward.X+side.outward.Y < 0 {
		middle = r.line(first) - (near+far)/2
	}
	return span(middle, (far-near)/2, s.extent(direction))
}

func (s *survey) linesGoOn(side side, from, to int) bool {
	contrast := s.strip(side.along, from, to)
	first, last := limits(s.board, side.along)
	drawn := 0
	for n := first + 1; n < last; n++ {
		if s.rulings[side.along].edge(n, contrast) >= s.faintest {
			drawn++
		}
	}
	return drawn >= int(math.Ceil(0.5*float64(last-first-1)))
}

// groundGoesOn reports whether cells with no borders reach the picture's edge.
func (s *survey) groundGoesOn(side side) bool {
	line := side.outermost(s.board).Add(side.outward)
	return !line.In(s.whole()) && share(line, func(at image.Point) bool {
		b := s.box(square(at))
		x, y := b.X+b.Width*(0.5-0.3*float64(side.outward.X)), b.Y+b.Height*(0.5-0.3*float64(side.outward.Y))
		return s.isBare(s.picture.at(x, y))
	}) >= 0.3
}

// isUsual reports whether whole boards often have this size, so that a picture of
// just so many cells is taken to be trimmed to the board.
func isUsual(size board.Size) bool {
	usual := [][2]int{{8, 8}, {9, 9}, {16, 16}, {16, 30}, {20, 30}, {8, 10}, {14, 18}, {20, 24}}
	return slices.Contains(usual, [2]int{min(size.Rows, size.Cols), max(size.Rows, size.Cols)})
}
