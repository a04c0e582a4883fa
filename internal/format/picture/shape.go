package picture

import (
	"image"
	"image/color"
	"math"
)

// All art is drawn in units, cellUnits to a cell, and scaled when it is written.
const cellUnits = 16

// ink is a colour, as 0xRRGGBB.
type ink uint32

func (c ink) rgba() color.RGBA { return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff} }

type point struct{ x, y float64 }

// path makes points of x, y pairs.
func path(xy ...float64) []point {
	points := make([]point, len(xy)/2)
	for i := range points {
		points[i] = point{xy[2*i], xy[2*i+1]}
	}
	return points
}

// arc follows an ellipse between two angles: degrees, clockwise from 3 o'clock.
func arc(x, y, rx, ry, from, to float64) []point {
	const degreesPerStep = 15
	steps := math.Ceil(math.Abs(to-from) / degreesPerStep)
	points := make([]point, int(steps)+1)
	for i := range points {
		sin, cos := math.Sincos((from + (to-from)*float64(i)/steps) * math.Pi / 180)
		points[i] = point{x + rx*cos, y + ry*sin}
	}
	return points
}

// shape is a filled polygon or, if it has a width, a line with round ends.
type shape struct {
	ink    ink
	width  float64
	points []point
}

func polygon(c ink, xy ...float64) shape { return shape{c, 0, path(xy...)} }

func box(c ink, x, y, w, h float64) shape { return polygon(c, x, y, x+w, y, x+w, y+h, x, y+h) }

func line(c ink, width float64, xy ...float64) shape { return shape{c, width, path(xy...)} }

func disc(c ink, x, y, radius float64) shape { return line(c, 2*radius, x, y) }

// placed scales shapes about the origin, then moves them.
func placed(shapes []shape, scale, dx, dy float64) []shape {
	moved := make([]shape, len(shapes))
	for i, s := range shapes {
		moved[i] = shape{s.ink, s.width * scale, make([]point, len(s.points))}
		for j, p := range s.points {
			moved[i].points[j] = point{p.x*scale + dx, p.y*scale + dy}
		}
	}
	return moved
}

// sprite is an opaque piece of art that is drawn once and used many times.
type sprite struct {
	title  string // what it says, for a screen reader or a tooltip; may be empty
	size   image.Point
	ground ink
	shapes []shape
}

// scene is a picture in a form that both the raster and the SVG writer can draw.
type scene struct {
	size   image.Point
	scale  int // pixels to a unit
	blocks []block
	stamps []stamp // drawn over the blocks; no two overlap
}

type block struct {
	area image.Rectangle
	ink  ink
}

type stamp struct {
	sprite *sprite
	at     image.Point
}

func (s stamp) area() image.Rectangle { return image.Rectangle{s.at, s.at.Add(s.sprite.size)} }

func (s *scene) fill(area image.Rectangle, c ink) { s.blocks = append(s.blocks, block{area, c}) }

func (s *scene) stamp(art *sprite, x, y int) { s.stamps = append(s.stamps, stamp{art, image.Pt(x, y)}) }

// sprites lists the sprites in use, once each.
func (s *scene) sprites() []*sprite {
	var all []*sprite
	seen := map[*sprite]bool{}
	for _, st := range s.stamps {
		if !seen[st.sprite] {
			seen[st.sprite] = true
			all = append(all, st.sprite)
		}
	}
	return all
}
