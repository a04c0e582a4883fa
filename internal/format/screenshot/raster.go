package screenshot

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// colour is brightness and two hues, as JPEG keeps them, each from 0 to 255.
type colour [3]float32

func (c colour) minus(d colour) colour { return colour{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

// dot counts hue for half, since JPEG blurs it.
func (c colour) dot(d colour) float32 { return c[0]*d[0] + (c[1]*d[1]+c[2]*d[2])/2 }

func (c colour) distance(d colour) float32 {
	step := c.minus(d)
	return sqrt(step.dot(step))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// raster is a picture at one scale.
type raster struct {
	width, height int
	pixels        [][3]uint8 // row by row, as in a colour
	half          *raster    // made on first use
}

// newRaster lays a picture on white.
func newRaster(img image.Image) *raster {
	area := img.Bounds()
	r := &raster{width: area.Dx(), height: area.Dy(), pixels: make([][3]uint8, 0, area.Dx()*area.Dy())}
	row := image.NewRGBA(image.Rect(0, 0, r.width, 1))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		draw.Draw(row, row.Rect, img, image.Pt(area.Min.X, y), draw.Src)
		for x := range r.width {
			p := row.Pix[4*x : 4*x+4]
			white := 255 - p[3]
			luma, blue, red := color.RGBToYCbCr(p[0]+white, p[1]+white, p[2]+white)
			r.pixels = append(r.pixels, [3]uint8{luma, blue, red})
		}
	}
	return r
}

// halved is the picture at half the size.
func (r *raster) halved() *raster {
	if r.half != nil {
		return r.half
	}
	h := &raster{width: (r.width + 1) / 2, height: (r.height + 1) / 2}
	h.pixels = make([][3]uint8, h.width*h.height)
	for y := range h.height {
		upper, lower := r.row(2*y), r.row(2*y+1)
		for x := range h.width {
			left, right := 2*x, min(2*x+1, r.width-1)
			for k := range 3 {
				sum := int(upper[left][k]) + int(upper[right][k]) + int(lower[left][k]) + int(lower[right][k])
				h.pixels[y*h.width+x][k] = uint8((sum + 2) / 4)
			}
		}
	}
	r.half = h
	return h
}

// row repeats the outermost rows past the picture's edges.
func (r *raster) row(y int) [][3]uint8 {
	return r.pixels[min(max(y, 0), r.height-1)*r.width:][:r.width]
}

// at blends the four pixels round a point. The first pixel spans 0 to 1.
func (r *raster) at(x, y float64) (c colour) {
	x, y = min(max(x-0.5, 0), float64(r.width-1)), max(y-0.5, 0)
	left, top := int(x), int(y)
	right := min(left+1, r.width-1)
	across, down := float32(x-float64(left)), float32(y-float64(top))
	upper, lower := r.row(top), r.row(top+1)
	a, b, d, e := upper[left], upper[right], lower[left], lower[right]
	for k := range c {
		above := float32(a[k]) + across*(float32(b[k])-float32(a[k]))
		below := float32(d[k]) + across*(float32(e[k])-float32(d[k]))
		c[k] = above + down*(below-above)
	}
	return c
}

// Box is a rectangle in pixels, which need not be whole.
type Box struct{ X, Y, Width, Height float64 }

// sample fills a grid, row by row, with the colours of a box, from the scale at
// which no pixel is skipped.
func (r *raster) sample(b Box, cols int, grid []colour) {
	rows := len(grid) / cols
	dx, dy := b.Width/float64(cols), b.Height/float64(rows)
	if min(dx, dy) > 1.5 {
		r.halved().sample(Box{b.X / 2, b.Y / 2, b.Width / 2, b.Height / 2}, cols, grid)
		return
	}
	for y := range rows {
		for x := range cols {
			grid[y*cols+x] = r.at(b.X+(float64(x)+0.5)*dx, b.Y+(float64(y)+0.5)*dy)
		}
	}
}

// Pixels is the box with its sides rounded.
func (b Box) Pixels() image.Rectangle {
	round := func(x float64) int { return int(math.Round(x)) }
	return image.Rect(round(b.X), round(b.Y), round(b.X+b.Width), round(b.Y+b.Height))
}
