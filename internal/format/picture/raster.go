package picture

import (
	"image"
	"math"
	"slices"
)

// oversample is how many samples along each side of a pixel smooth its edges.
const oversample = 4

// rasterize returns the sprite's pixels, row by row.
func rasterize(art *sprite, scale int) []ink {
	size := art.size.Mul(scale)
	fine := samples{size.Mul(oversample), slices.Repeat([]ink{art.ground}, size.X*size.Y*oversample*oversample)}
	for _, s := range placed(art.shapes, float64(scale*oversample), 0, 0) {
		fine.draw(s)
	}
	pixels := make([]ink, size.X*size.Y)
	for i := range pixels {
		pixels[i] = fine.average(i%size.X*oversample, i/size.X*oversample)
	}
	return pixels
}

type samples struct {
	size image.Point
	inks []ink
}

func (g samples) draw(s shape) {
	if s.width == 0 {
		g.paint(s.points, 0, s.ink, func(p point) bool { return inPolygon(p, s.points) })
		return
	}
	for i, to := range s.points {
		from := s.points[max(i-1, 0)]
		g.paint([]point{from, to}, s.width/2, s.ink, func(p point) bool { return squaredDistance(p, from, to) <= s.width*s.width/4 })
	}
}

// paint colours the samples that are inside, among those within reach of the
// box around points.
func (g samples) paint(points []point, reach float64, c ink, inside func(point) bool) {
	area := around(points, reach).Intersect(image.Rectangle{Max: g.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			// Off centre, so that no sample lies exactly on a diagonal edge.
			if inside(point{float64(x) + 0.49, float64(y) + 0.5}) {
				g.inks[y*g.size.X+x] = c
			}
		}
	}
}

// around is the box that holds all that is within reach of some points.
func around(points []point, reach float64) (area image.Rectangle) {
	for _, p := range points {
		area = area.Union(image.Rect(int(p.x), int(p.y), int(p.x)+1, int(p.y)+1))
	}
	return area.Inset(-int(math.Ceil(reach)))
}

func (g samples) average(left, top int) ink {
	var red, green, blue ink
	for y := top; y < top+oversample; y++ {
		for _, c := range g.inks[y*g.size.X+left:][:oversample] {
			red, green, blue = red+c>>16, green+c>>8&0xff, blue+c&0xff
		}
	}
	const n = oversample * oversample
	return red/n<<16 | green/n<<8 | blue/n
}

func inPolygon(p point, corners []point) bool {
	inside := false
	a := corners[len(corners)-1]
	for _, b := range corners {
		if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)*(b.x-a.x)/(b.y-a.y) {
			inside = !inside
		}
		a = b
	}
	return inside
}

// squaredDistance is from p to the segment between a and b.
func squaredDistance(p, a, b point) float64 {
	dx, dy := b.x-a.x, b.y-a.y
	x, y := p.x-a.x, p.y-a.y
	if a != b {
		along := min(max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
		x, y = x-along*dx, y-along*dy
	}
	return x*x + y*y
}
