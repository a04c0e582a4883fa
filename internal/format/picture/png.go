package picture

import (
	"cmp"
	"image"
	"image/color"
	"image/png"
	"io"
	"maps"
	"slices"
)

// maxInks leaves one of a palette's 256 places for a GIF's transparent colour.
const maxInks = 255

func writePNG(w io.Writer, s *scene) error {
	return png.Encode(w, newAtlas(s, s.sprites()).paint(s))
}

// atlas holds sprites as pixels of one palette. A byte a pixel keeps large
// pictures small, and is what GIF needs.
type atlas struct {
	scale   int
	palette color.Palette
	index   map[ink]uint8
	pixels  map[*sprite][]uint8
}

// newAtlas prepares the blocks of s, and these sprites.
func newAtlas(s *scene, sprites []*sprite) *atlas {
	a := &atlas{scale: s.scale, index: map[ink]uint8{}, pixels: map[*sprite][]uint8{}}
	for _, b := range s.blocks {
		a.learn(b.ink)
	}
	rasters := make([][]ink, len(sprites))
	uses := map[ink]int{}
	for i, art := range sprites {
		a.learn(art.ground)
		for _, shape := range art.shapes {
			a.learn(shape.ink)
		}
		rasters[i] = rasterize(art, s.scale)
		for _, c := range rasters[i] {
			uses[c]++
		}
	}
	// The pure colours are in; the commonest blends at their edges fill the rest.
	for _, c := range slices.SortedFunc(maps.Keys(uses), func(c, d ink) int { return cmp.Or(uses[d]-uses[c], cmp.Compare(c, d)) }) {
		a.learn(c)
	}
	for i, art := range sprites {
		pixels := make([]uint8, len(rasters[i]))
		for j, c := range rasters[i] {
			pixels[j] = a.index[c]
		}
		a.pixels[art] = pixels
	}
	return a
}

// learn gives c a place in the palette or, once that is full, the nearest one.
func (a *atlas) learn(c ink) {
	if _, known := a.index[c]; known {
		return
	}
	if len(a.palette) < maxInks {
		a.palette = append(a.palette, c.rgba())
	}
	a.index[c] = uint8(a.palette.Index(c.rgba()))
}

// scaled turns units into pixels.
func (a *atlas) scaled(area image.Rectangle) image.Rectangle {
	return image.Rectangle{area.Min.Mul(a.scale), area.Max.Mul(a.scale)}
}

func (a *atlas) paint(s *scene) *image.Paletted {
	img := image.NewPaletted(a.scaled(image.Rectangle{Max: s.size}), a.palette)
	for _, b := range s.blocks {
		fillRect(img, a.scaled(b.area), a.index[b.ink])
	}
	for _, st := range s.stamps {
		a.stamp(img, st)
	}
	return img
}

func (a *atlas) stamp(img *image.Paletted, st stamp) {
	area := a.scaled(st.area())
	y := area.Min.Y
	for row := range slices.Chunk(a.pixels[st.sprite], area.Dx()) {
		copy(img.Pix[img.PixOffset(area.Min.X, y):], row)
		y++
	}
}

func fillRect(img *image.Paletted, area image.Rectangle, index uint8) {
	row := slices.Repeat([]uint8{index}, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(img.Pix[img.PixOffset(area.Min.X, y):], row)
	}
}
