package picture

import (
	"bytes"
	"fmt"
	"html"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// canvas is a white sheet for a chart, in pixels. Unlike a scene, it has words,
// and marks that overlap.
type canvas interface {
	stroke(through []point, width float64, c ink)
	dots(centres []point, radius float64, c ink, opacity float64)
	text(words string, baseline point, size float64, a alignment, c ink)
	width(words string, size float64) float64
	write(io.Writer) error
}

// alignment is the part of a text that is at its given place.
type alignment int

const (
	alignLeft alignment = iota
	alignMiddle
	alignRight
)

// typeface is the Go font, which is built in.
type typeface struct{ *opentype.Font }

func newTypeface() typeface {
	parsed, _ := opentype.Parse(goregular.TTF) // a built-in font cannot be malformed
	return typeface{parsed}
}

func (t typeface) face(size float64) font.Face {
	face, _ := opentype.NewFace(t.Font, &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	return face
}

// width takes a character that the font lacks to be square, as Chinese is.
func (t typeface) width(words string, size float64) (width float64) {
	face := t.face(size)
	for _, r := range words {
		if advance, known := face.GlyphAdvance(r); known {
			width += float64(advance) / 64
		} else {
			width += size
		}
	}
	return width
}

type pngCanvas struct {
	typeface
	sheet *image.RGBA
}

func newPNGCanvas(width, height int) canvas {
	sheet := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(paper.rgba()), image.Point{}, draw.Src)
	return pngCanvas{newTypeface(), sheet}
}

func (c pngCanvas) stroke(through []point, width float64, i ink) {
	mask := cover(through, width/2)
	draw.DrawMask(c.sheet, mask.Rect, image.NewUniform(i.rgba()), image.Point{}, mask, mask.Rect.Min, draw.Over)
}

// dots draws one dot many times, each on the pixel that holds its centre.
func (c pngCanvas) dots(centres []point, radius float64, i ink, opacity float64) {
	solid := i.rgba()
	faint := image.NewUniform(color.NRGBA{solid.R, solid.G, solid.B, uint8(0xff * opacity)})
	dot := cover(path(0.5, 0.5), radius)
	for _, at := range centres {
		draw.DrawMask(c.sheet, dot.Rect.Add(image.Pt(int(at.x), int(at.y))), faint, image.Point{}, dot, dot.Rect.Min, draw.Over)
	}
}

// cover is the mask of all that is within reach of a line, with a smooth edge.
func cover(line []point, reach float64) *image.Alpha {
	mask := image.NewAlpha(around(line, reach+1))
	for i, to := range line {
		from := line[max(i-1, 0)]
		area := around([]point{from, to}, reach+1)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				distance := math.Sqrt(squaredDistance(point{float64(x) + 0.5, float64(y) + 0.5}, from, to))
				alpha := &mask.Pix[mask.PixOffset(x, y)]
				*alpha = max(*alpha, uint8(0xff*min(max(reach+0.5-distance, 0), 1)))
			}
		}
	}
	return mask
}

func (c pngCanvas) text(words string, at point, size float64, a alignment, i ink) {
	left := at.x - c.width(words, size)*float64(a)/2
	pen := font.Drawer{Dst: c.sheet, Src: image.NewUniform(i.rgba()), Face: c.face(size), Dot: fixed.P(int(left), int(at.y))}
	pen.DrawString(words)
}

func (c pngCanvas) write(w io.Writer) error { return png.Encode(w, c.sheet) }

// svgCanvas leaves its words to the viewer's fonts, and only measures in ours.
type svgCanvas struct {
	typeface
	out *bytes.Buffer
}

func newSVGCanvas(width, height int) canvas {
	out := new(bytes.Buffer)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`+
		` font-family="Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">`+"\n", width, height)
	writeRect(out, 0, 0, width, height, paper)
	return svgCanvas{newTypeface(), out}
}

func (c svgCanvas) stroke(through []point, width float64, i ink) {
	if len(through) > 1 {
		writeShape(c.out, shape{i, width, through})
		fmt.Fprintln(c.out)
	}
}

func (c svgCanvas) dots(centres []point, radius float64, i ink, opacity float64) {
	fmt.Fprintf(c.out, `<g fill="#%06x" fill-opacity="%g">`+"\n", i, opacity)
	for _, at := range centres {
		fmt.Fprintf(c.out, `<circle cx="%.1f" cy="%.1f" r="%g"/>`+"\n", at.x, at.y, radius)
	}
	fmt.Fprintln(c.out, "</g>")
}

func (c svgCanvas) text(words string, at point, size float64, a alignment, i ink) {
	anchor := [...]string{"start", "middle", "end"}[a]
	fmt.Fprintf(c.out, `<text x="%.0f" y="%.0f" font-size="%g" text-anchor="%s" fill="#%06x">%s</text>`+"\n",
		at.x, at.y, size, anchor, i, html.EscapeString(words))
}

func (c svgCanvas) write(w io.Writer) error {
	fmt.Fprintln(c.out, "</svg>")
	_, err := c.out.WriteTo(w)
	return err
}
