package screenshot

import (
	"image"
	"math"
)

const (
	// faintestInk is the least contrast that can be a glyph.
	faintestInk = 9

	shapeSide = 16
	hueSide   = 8
	// Features is the length of a glyph's description.
	Features = shapeSide*shapeSide + hueSide*hueSide + 5
)

// glyph is what is drawn on a tile, whatever its colour, size and place.
type glyph struct {
	contrast  float32
	offCentre bool
	ink       colour // its usual colour, less the ground's
	sketch    sketch
	// features are its shape, where a second colour lies, its box and its contrast.
	features [Features]float32
}

// Describe returns the features of the glyphs in some cells of a picture, for the
// tool that trains the Network. A cell without a glyph gives nil.
func Describe(img image.Image, cells []Box) [][]float32 {
	r := newRaster(img)
	described := make([][]float32, len(cells))
	for i, cell := range cells {
		t := r.tile(cell)
		if g := t.glyph(t.ground()); g != nil {
			described[i] = g.features[:]
		}
	}
	return described
}

// plane holds one value for each sample of a tile.
type plane [tileSide * tileSide]float32

// glyph returns nil for a blank tile.
func (t *tile) glyph(ground colour) *glyph {
	ink := t.ink(ground)
	var peak float32
	for i, value := range ink {
		if depth(i%tileSide, i/tileSide) >= 2*rimDepth {
			peak = max(peak, value)
		}
	}
	if peak < faintestInk {
		return nil
	}
	box := ink.bounds(0.4 * peak)
	if box.Empty() {
		return nil
	}

	g := &glyph{contrast: peak, ink: t.usualInk(ink, ground, box), sketch: t.sketch()}
	var second plane
	strength := max(g.ink.dot(g.ink), 1)
	for i, c := range t {
		step := c.minus(ground)
		along := max(step.dot(g.ink), 0)
		second[i] = min(sqrt(max(step.dot(step)-along*along/strength, 0)), ink[i])
	}
	ink.resample(box, peak, shapeSide, g.features[:])
	second.resample(box, peak/2, hueSide, g.features[shapeSide*shapeSide:])
	middle := box.Min.Add(box.Max).Sub(image.Pt(tileSide, tileSide))
	g.offCentre = max(middle.X, -middle.X, middle.Y, -middle.Y) > tileSide/4
	copy(g.features[Features-5:], []float32{
		float32(box.Dx()) / 16, float32(box.Dy()) / 16, float32(middle.X) / 16, float32(middle.Y) / 16, 2 * faintestInk / peak,
	})
	return g
}

// ink is how far each sample is from the ground, less what a whole row or column
// near the rim shares: that is a line, a bevel or a shadow.
func (t *tile) ink(ground colour) *plane {
	ink := new(plane)
	for i, c := range t {
		ink[i] = c.distance(ground)
	}
	var rows, cols [tileSide]float32
	for i := range tileSide {
		if depth(i, i) >= 2*rimDepth {
			continue
		}
		var row, col [tileSide/2 - 2]float32
		for j := range row {
			row[j], col[j] = ink[i*tileSide+2+2*j], ink[(2+2*j)*tileSide+i]
		}
		rows[i], cols[i] = quantile(row[:], 0.1), quantile(col[:], 0.1)
	}
	for i := range ink {
		ink[i] = max(ink[i]-max(rows[i/tileSide], cols[i%tileSide]), 0)
	}
	return ink
}

// bounds is the box round the blots that are centred inside the rim.
func (p *plane) bounds(least float32) (box image.Rectangle) {
	const margin, smallestBlot = 2, 4
	inside := image.Rect(0, 0, tileSide, tileSide).Inset(margin)
	inked := func(at image.Point) bool { return p[at.Y*tileSide+at.X] >= least }
	for _, blot := range patches(inside, inked) {
		around := boundsOf(blot)
		middle := around.Min.Add(around.Max).Div(2)
		if len(blot) >= smallestBlot && depth(middle.X, middle.Y) > rimDepth+1 {
			box = box.Union(around)
		}
	}
	return box
}

func (t *tile) usualInk(ink *plane, ground colour, box image.Rectangle) (usual colour) {
	var total float32
	for at := range points(box) {
		i := at.Y*tileSide + at.X
		weight := ink[i] * ink[i]
		total += weight
		for k := range usual {
			usual[k] += weight * (t[i][k] - ground[k])
		}
	}
	return colour{usual[0] / total, usual[1] / total, usual[2] / total}
}

// resample fits a box into a square of values up to 1. A narrow glyph is widened
// only in part, so that a bare 1 stays a bar.
func (p *plane) resample(box image.Rectangle, full float32, side int, square []float32) {
	height := float64(box.Dy() + 1)
	width := max(float64(box.Dx()+1), 0.7*height)
	left, top := (float64(box.Min.X+box.Max.X)-width)/2, float64(box.Min.Y)-0.5
	for i := range side * side {
		x := left + width*(float64(i%side)+0.5)/float64(side) - 0.5
		y := top + height*(float64(i/side)+0.5)/float64(side) - 0.5
		// Leaving out faint ink spares the network most of its work.
		square[i] = min(max(1.25*p.at(x, y)/full-0.125, 0), 1)
	}
}

func (p *plane) at(x, y float64) float32 {
	x, y = min(max(x, 0), tileSide-1.001), min(max(y, 0), tileSide-1.001)
	i := int(y)*tileSide + int(x)
	across, down := float32(x-math.Floor(x)), float32(y-math.Floor(y))
	above := p[i] + across*(p[i+1]-p[i])
	below := p[i+tileSide] + across*(p[i+tileSide+1]-p[i+tileSide])
	return above + down*(below-above)
}
