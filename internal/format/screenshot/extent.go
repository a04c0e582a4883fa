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

// past is the row or column just outside some cells on this side.
func (s side) past(cells image.Rectangle) image.Rectangle { return s.outermost(cells).Add(s.outward) }

// survey settles how far a lattice's board reaches, and keeps the cells that it sees.
type survey struct {
	*lattice
	picture *raster // at full size
	cells   map[image.Point]*cell
	grounds []*ground // of the board's cells
}

func newSurvey(l *lattice, picture *raster) *survey {
	s := &survey{lattice: l, picture: picture, cells: map[image.Point]*cell{}}
	s.settle()
	return s
}

// ground is a colour that some of a board's cells have.
type ground struct {
	colour
	cells, framed, flat, numbers int
}

// isBare reports whether cells of this colour mostly have no borders between them.
func (g ground) isBare() bool { return g.cells > 0 && 2*g.framed <= g.cells }

// settle adds the rows and columns round the board that are part of it.
func (s *survey) settle() {
	seed := s.board
	s.learnGrounds(seed)
	for before := (image.Rectangle{}); s.board != before; {
		before = s.board
		for _, side := range sides() {
			if line := side.past(s.board); s.belongs(line, side.along) {
				s.board = s.board.Union(line)
				s.learnGrounds(line)
			}
		}
	}
	if count(s.board) > 2*count(seed) {
		s.centre()
		clear(s.cells)
	}
}

// belongs reports whether a row or column is more of the board. One that is not
// divided into cells must have the board's colours, and must not be just the page.
func (s *survey) belongs(line image.Rectangle, direction int) bool {
	if !line.In(s.whole) {
		return false
	}
	if s.isDivided(line, direction) {
		return true
	}
	isBare := func(at image.Point) bool { return s.groundLike(s.cell(at).ground).isBare() }
	shows := func(at image.Point) bool { return s.sidesDrawn(at, direction) > 0 || s.cell(at).isSureNumber() }
	fits := func(at image.Point) bool {
		return s.isFramed(at) || isBare(at) || s.cell(at).isSureNumber() && count(s.board) < smallSeed
	}
	first, last := limits(s.whole, direction)
	switch {
	case share(line, fits) >= 0.9 && share(line, shows) > 0:
		return true
	case count(line) == last-first: // it has no ends to show
		return share(line, isBare) == 1
	default:
		return s.hasEnds(line, direction) && share(line, func(at image.Point) bool { return fits(at) || s.isFlatCover(at) }) == 1
	}
}

// smallSeed is the number of cells below which a board may not yet have met its open ground.
const smallSeed = 10

// isFlatCover reports whether a cell is flat, in a colour that no number has.
func (s *survey) isFlatCover(at image.Point) bool {
	g := s.groundLike(s.cell(at).ground)
	return g.flat > 0 && g.numbers == 0 && s.cell(at).isFlat()
}

func (s *survey) hasEnds(line image.Rectangle, direction int) bool {
	return min(s.sides(line.Min, direction)[0], s.sides(line.Max.Sub(image.Pt(1, 1)), direction)[1]) >= s.faintest
}

func (s *survey) learnGrounds(cells image.Rectangle) {
	const mostGrounds = 100
	for at := range points(cells) {
		c := s.cell(at)
		g := s.groundLike(c.ground)
		if g.cells == 0 && len(s.grounds) < mostGrounds {
			s.grounds = append(s.grounds, g)
		}
		g.cells++
		if s.isFramed(at) {
			g.framed++
		}
		if c.isFlat() {
			g.flat++
		}
		if c.isSureNumber() {
			g.numbers++
		}
	}
}

// groundLike returns a ground of no cells for a colour that the board lacks.
func (s *survey) groundLike(c colour) *ground {
	if i := slices.IndexFunc(s.grounds, func(g *ground) bool { return g.distance(c) <= sameGround }); i >= 0 {
		return s.grounds[i]
	}
	return &ground{colour: c}
}

func count(cells image.Rectangle) int { return cells.Dx() * cells.Dy() }

func share(cells image.Rectangle, test func(image.Point) bool) float64 {
	passed := 0
	for at := range points(cells) {
		if test(at) {
			passed++
		}
	}
	return float64(passed) / float64(count(cells))
}
