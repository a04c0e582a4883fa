package skin

import (
	"image"
	"image/color"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

// outline is a set of closed paths, filled together.
type outline [][]point

// path makes points of x, y pairs.
func path(xy ...float64) (points []point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, point{pair[0], pair[1]})
	}
	return points
}

func polygon(xy ...float64) outline { return outline{path(xy...)} }

func box(x, y, w, h float64) outline { return polygon(x, y, x+w, y, x+w, y+h, x, y+h) }

// star has its corners at two distances from the centre, in turn.
func star(centre point, corners int, near, far float64) outline {
	points := make([]point, corners)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(corners))
		reach := [2]float64{far, near}[i%2]
		points[i] = point{centre.x + reach*cos, centre.y + reach*sin}
	}
	return outline{points}
}

func disc(centre point, radius float64) outline { return star(centre, 16, radius, radius) }

// stroke is the trace of a rectangular nib along a path.
func stroke(line []point, width, height float64) (o outline) {
	w, h := width/2, height/2
	for i, to := range line {
		from := line[max(i-1, 0)]
		o = append(o, box(to.x-w, to.y-h, width, height)...)
		for _, corner := range []point{{w, h}, {w, -h}} {
			band := path(from.x-corner.x, from.y-corner.y, to.x-corner.x, to.y-corner.y, to.x+corner.x, to.y+corner.y, from.x+corner.x, from.y+corner.y)
			// Paths that overlap must turn the same way, or they cancel.
			if (to.x-from.x)*corner.y < (to.y-from.y)*corner.x {
				slices.Reverse(band)
			}
			o = append(o, band)
		}
	}
	return o
}

// edging is the trace of a nib round an outline.
func (o outline) edging(width float64) (edge outline) {
	for _, line := range o {
		edge = append(edge, stroke(append(slices.Clone(line), line[0]), width, width)...)
	}
	return edge
}

// rounded cuts every corner of a closed path by a length.
func rounded(o outline, cut float64) outline {
	var points []point
	line := o[0]
	for i, from := range line {
		to := line[(i+1)%len(line)]
		share := min(cut/math.Hypot(to.x-from.x, to.y-from.y), 0.4)
		points = append(points, between(from, to, share), between(to, from, share))
	}
	return outline{points}
}

func between(a, b point, share float64) point {
	return point{a.x + share*(b.x-a.x), a.y + share*(b.y-a.y)}
}

func (o outline) mapped(move func(point) point) outline {
	moved := make(outline, len(o))
	for i, line := range o {
		for _, p := range line {
			moved[i] = append(moved[i], move(p))
		}
	}
	return moved
}

func (o outline) bounds() (low, high point) {
	low, high = o[0][0], o[0][0]
	for _, p := range slices.Concat(o...) {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	return low, high
}

// layer is an outline in one colour.
type layer struct {
	outline
	ink color.RGBA
}

// figure is layers, from the lowest up.
type figure []layer

func (f figure) mapped(move func(point) point) (moved figure) {
	for _, l := range f {
		moved = append(moved, layer{l.mapped(move), l.ink})
	}
	return moved
}

// fitted centres a figure on a point of the unit square, at a height.
func (f figure) fitted(centre point, height, stretch float64) figure {
	var all outline
	for _, l := range f {
		all = append(all, l.outline...)
	}
	low, high := all.bounds()
	middle, scale := between(low, high, 0.5), height/(high.y-low.y)
	across := min(scale*stretch, max(0.8, height)/(high.x-low.x))
	return f.mapped(func(p point) point { return point{centre.x + across*(p.x-middle.x), centre.y + scale*(p.y-middle.y)} })
}

// paint draws a figure, with the unit square on an area.
func (f figure) paint(img *image.RGBA, area image.Rectangle) {
	var pen vector.Rasterizer
	w, h := float64(area.Dx()), float64(area.Dy())
	for _, l := range f {
		pen.Reset(area.Dx(), area.Dy())
		for _, line := range l.outline {
			last := line[len(line)-1]
			pen.MoveTo(float32(last.x*w), float32(last.y*h))
			for _, p := range line {
				pen.LineTo(float32(p.x*w), float32(p.y*h))
			}
		}
		pen.Draw(img, area, image.NewUniform(l.ink), image.Point{})
	}
}
