package screenshot

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// sameGround is how far apart two colours can be, and be one flat ground.
const sameGround = 5

// side is one of a board's four.
type side struct {
	name    board.Sides
	outward image.Point
	along   int // the direction in which it runs
}

func sides() [4]side {
	return [4]side{
		{board.Top, image.Pt(0, -1), across}, {board.Bottom, image.Pt(0, 1), across},
		{board.Left, image.Pt(-1, 0), down}, {board.Right, image.Pt(1, 0), down},
	}
}

// outermost is the row or column of some cells that lies on this side.
func (s side) outermost(cells image.Rectangle) image.Rectangle {
	return cells.Intersect(cells.Add(image.Pt(s.outward.X*(cells.Dx()-1), s.outward.Y*(cells.Dy()-1))))
}

// survey settles how far a lattice's board reaches, and keeps the cells that it sees.
type survey struct {
	*lattice
	picture *raster // at full size
	cells   map[image.Point]*cell
	// bare are the grounds of the board's cells that have no borders between them.
	bare []colour
}

// settle adds the rows and columns round the board that are part of it.
func (s *survey) settle() {
	for changed := true; changed; {
		changed = false
		s.findBareGrounds()
		for _, side := range sides() {
			for s.belongs(side) {
				s.board, changed = s.board.Union(s.board.Add(side.outward)), true
			}
		}
	}
}

// belongs reports whether the line past a side is more of the board: its cells are
// framed, or they are of a kind that has no frame and yet the line is not empty.
func (s *survey) belongs(side side) bool {
	line := side.outermost(s.board).Add(side.outward)
	if !line.In(s.whole()) {
		return false
	}
	if s.isDivided(line, side.along) {
		return true
	}
	if len(s.bare) == 0 {
		return false
	}
	fits := func(at image.Point) bool { return s.isFramed(at) || s.isBare(s.cell(at).ground) }
	shows := func(at image.Point) bool { return s.sidesDrawn(at, side.along) > 0 || s.cell(at).glyph != nil }
	first, last := limits(s.whole(), side.along)
	endless := line.Dx()*line.Dy() == last-first && share(line, func(at image.Point) bool { return s.isBare(s.cell(at).ground) }) == 1
	return share(line, fits) >= 0.9 && (share(line, shows) > 0 || endless)
}

func (s *survey) findBareGrounds() {
	type tally struct {
		ground colour
		lead   int // of cells with no frame over those with one
	}
	const mostGrounds = 64
	var tallies []tally
	for at := range points(s.board) {
		ground := s.cell(at).ground
		i := slices.IndexFunc(tallies, func(t tally) bool { return t.ground.distance(ground) <= sameGround })
		if i < 0 {
			tallies = append(tallies[:min(len(tallies), mostGrounds)], tally{ground: ground})
			i = len(tallies) - 1
		}
		tallies[i].lead++
		if s.isFramed(at) {
			tallies[i].lead -= 2
		}
	}
	for _, t := range tallies {
		if t.lead >= 0 && !s.isBare(t.ground) {
			s.bare = append(s.bare, t.ground)
		}
	}
}

func (s *survey) isBare(ground colour) bool {
	return slices.ContainsFunc(s.bare, func(c colour) bool { return c.distance(ground) <= sameGround })
}

func share(cells image.Rectangle, test func(image.Point) bool) float64 {
	passed := 0
	for at := range points(cells) {
		if test(at) {
			passed++
		}
	}
	return float64(passed) / float64(cells.Dx()*cells.Dy())
}
