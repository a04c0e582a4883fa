// Package skin makes up looks for a Minesweeper board, and draws boards in them.
// The screenshot reader is trained and tried on these drawings.
package skin

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"

	"golang.org/x/image/draw"
)

// Skin is one made-up look.
type Skin struct {
	dice
	Cell                 image.Point // its size in pixels
	page                 color.RGBA
	cover, flagged, open face
	chequer              float64 // how much darker every other cell is
	grain                int     // how far a dithered pixel may be from its colour
	glyphs               map[byte]figure
}

// face is a tile without its glyph.
type face struct {
	ground color.RGBA
	rim    figure
	fade   float64 // how much darker its foot is than its head
}

// New makes up a skin with cells about so wide, in one of the fonts or a pixel font.
func New(random *rand.Rand, fonts []Font, width int) *Skin {
	d := dice{random}
	s := &Skin{dice: d, Cell: image.Pt(width, width), page: d.colour()}
	if d.chance(0.1) {
		s.Cell.Y = max(int(float64(width)*d.between(0.87, 1.13)), 12)
	}
	if d.chance(0.12) {
		s.grain = 3 + d.IntN(14)
	}
	s.makeFaces()
	s.makeGlyphs(fonts)
	return s
}

func (s *Skin) makeFaces() {
	s.open.ground = s.colour()
	s.cover.ground = s.ink(s.open.ground, 25)
	thin := max(s.between(0.02, 0.06), 1/float64(s.Cell.X))
	apart := func(least float64) color.RGBA {
		for {
			if c := s.ink(s.open.ground, least); contrast(c, s.cover.ground) >= least {
				return c
			}
		}
	}
	lines := figure{{append(box(0, 0, 1, thin), box(0, 0, thin, 1)...), apart(15)}}
	switch s.IntN(10) {
	case 0, 1, 2: // raised covers
		s.cover.ground = pick(s.dice, s.open.ground, shaded(s.open.ground, s.between(5, 25)), s.cover.ground)
		in, light := max(s.between(0.06, 0.14), thin), s.between(35, 75)
		out := 1 - in
		s.cover.rim = figure{
			{polygon(0, 0, 1, 0, out, in, in, in, in, out, 0, 1), shaded(s.cover.ground, light)},
			{polygon(1, 1, 0, 1, in, out, out, out, out, in, 1, 0), shaded(s.cover.ground, -light)},
		}
		s.open.rim = lines
	case 3: // ruled
		s.cover.rim, s.open.rim = lines, lines
		s.cover.fade = pick(s.dice, 0, s.between(-40, 40))
		if s.chance(0.5) { // and sunken
			dark, deep := s.between(10, 45), s.between(0.1, 0.24)
			s.open.rim = append(figure{{append(box(0, 0, 1, deep), box(0, 0, deep, 1)...), shaded(s.open.ground, -dark)}}, lines...)
		}
	case 4, 5, 6: // tiles with gaps between them
		s.page = apart(12)
		s.cover.rim = s.gap(thin, s.page)
		s.open.rim = s.cover.rim
		s.cover.fade = pick(s.dice, 0, 0, s.between(-40, 40))
	case 7: // tiles on a bare floor
		s.page = apart(12)
		s.cover.rim = s.gap(thin, s.open.ground)
	case 8: // covers that run together, and dashes between open cells
		s.page = apart(12)
		end := s.between(0, 0.2)
		s.open.rim = figure{{append(box(end, 0, 1-2*end, thin), box(0, end, thin, 1-2*end)...), apart(20)}}
	default:
		s.chequer = s.between(7, 14)
	}
	s.flagged = s.cover
	if s.chance(0.15) {
		s.flagged.ground = s.ink(s.open.ground, 25)
	}
}

// gap is the rim of a tile whose corners may be round.
func (s *Skin) gap(thin float64, ink color.RGBA) figure {
	gap, corner := max(s.between(0.02, 0.11), thin/2), pick(s.dice, 0, s.between(0, 0.15), s.between(0, 0.3))
	hole := rounded(rounded(polygon(gap, gap, gap, 1-gap, 1-gap, 1-gap, 1-gap, gap), corner+0.001), corner/3)
	return figure{{append(box(0, 0, 1, 1), hole...), ink}}
}

func (s *Skin) makeGlyphs(fonts []Font) {
	font, stretch := pick(s.dice, fonts...), s.between(0.88, 1.2)
	bolder := pick(s.dice, 0, 0, s.between(0.1, 0.7))
	if s.chance(0.3) {
		font, stretch, bolder = s.pixelFont(), s.between(0.6, 1.25), 0
	}
	height := s.between(max(0.3, 7/float64(s.Cell.Y)), 0.78)
	centre := point{s.between(0.46, 0.54), s.between(0.46, 0.54)}
	oneInk, ink := s.chance(0.2), s.ink(s.open.ground, 70)
	shadow, halo := s.chance(0.1), s.chance(0.06)
	s.glyphs = map[byte]figure{}
	for _, symbol := range []byte(lettered) {
		if symbol == '?' {
			ink = s.ink(s.cover.ground, 60)
		} else if !oneInk {
			ink = s.ink(s.open.ground, pick(s.dice, 25.0, 50, 70))
		}
		f := figure{{font[symbol], ink}}
		if bolder > 0 {
			f = append(f, layer{font[symbol].edging(bolder), ink})
		}
		if shadow {
			f = append(figure{{font[symbol].mapped(func(p point) point { return point{p.x + 0.5, p.y + 0.5} }), shaded(s.open.ground, -40)}}, f...)
		}
		if halo {
			f = append(figure{{font[symbol].edging(bolder + 0.9), shaded(ink, -70)}}, f...)
		}
		s.glyphs[symbol] = f.fitted(centre, height, stretch)
	}
	s.glyphs['F'] = s.flag(s.flagged.ground).fitted(centre, s.between(max(0.35, height-0.15), 0.88), s.between(0.9, 1.25))
	s.glyphs['*'] = s.mine(s.open.ground).fitted(centre, s.between(max(0.35, height-0.1), 0.95), 1)
}

// paintCell draws a symbol of a board's JSON. Besides those, "o" is a zero that is
// written out, and "x" and "y" are a smudge on a cover and on a blank.
func (s *Skin) paintCell(img *image.RGBA, area image.Rectangle, symbol byte, darker float64) {
	f := s.open
	switch symbol {
	case '#', '?', 'x':
		f = s.cover
	case 'F':
		f = s.flagged
	}
	for y := range area.Dy() {
		ground := shaded(f.ground, -darker-f.fade*(float64(y)/float64(area.Dy())-0.5))
		fill(img, image.Rect(0, y, area.Dx(), y+1).Add(area.Min), ground)
	}
	f.rim.paint(img, area)
	switch symbol {
	case '0':
	case 'o':
		s.glyphs['0'].paint(img, area)
	case 'x', 'y':
		s.smudge(f.ground).paint(img, area)
	default:
		s.glyphs[symbol].paint(img, area)
	}
}

// Draw returns a board with a margin round it.
func (s *Skin) Draw(rows []string, margin int) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, len(rows[0])*s.Cell.X+2*margin, len(rows)*s.Cell.Y+2*margin))
	fill(img, img.Rect, s.page)
	for y, row := range rows {
		for x, symbol := range []byte(row) {
			corner := image.Pt(margin+x*s.Cell.X, margin+y*s.Cell.Y)
			s.paintCell(img, image.Rectangle{corner, corner.Add(s.Cell)}, symbol, s.chequer*float64((x+y)%2))
		}
	}
	for i := 0; s.grain > 0 && i < len(img.Pix); i += 4 {
		c := shaded(color.RGBA{img.Pix[i], img.Pix[i+1], img.Pix[i+2], 255}, float64(s.IntN(2*s.grain+1)-s.grain))
		copy(img.Pix[i:], []uint8{c.R, c.G, c.B})
	}
	return img
}

func fill(img *image.RGBA, area image.Rectangle, c color.RGBA) {
	draw.Draw(img, area, image.NewUniform(c), image.Point{}, draw.Src)
}

// Worn returns a picture as it is after being passed on: rescaled, and as a JPEG.
func Worn(img image.Image, scale float64, quality int) (image.Image, error) {
	size := img.Bounds().Size()
	scaled := image.NewRGBA(image.Rect(0, 0, int(float64(size.X)*scale+0.5), int(float64(size.Y)*scale+0.5)))
	fill(scaled, scaled.Rect, grey(255))
	draw.BiLinear.Scale(scaled, scaled.Rect, img, img.Bounds(), draw.Over, nil)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, scaled, &jpeg.Options{Quality: quality}); err != nil {
		return nil, err
	}
	return jpeg.Decode(&file)
}
