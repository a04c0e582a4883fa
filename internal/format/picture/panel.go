package picture

import (
	"image"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// The sizes of the parts of the panel above the board.
const (
	faceUnits   = 26
	digitWidth  = 13
	digitHeight = 23
)

// counterSymbols are what a counter can show, in the order of counterDigits.
const counterSymbols = "0123456789-"

// counterDigits returns the seven-segment art for each of counterSymbols.
func counterDigits() []*sprite {
	const unlit ink = 0x300000
	segments := [...][]float64{
		{1.7, 1, 11.3, 1, 8.8, 3.5, 4.2, 3.5},                           // a: top
		{12, 1.7, 12, 10.5, 11.5, 11, 9.5, 9.5, 9.5, 4.2},               // b: upper right
		{12, 21.3, 12, 12.5, 11.5, 12, 9.5, 13.5, 9.5, 18.8},            // c: lower right
		{1.7, 22, 11.3, 22, 8.8, 19.5, 4.2, 19.5},                       // d: bottom
		{1, 21.3, 1, 12.5, 1.5, 12, 3.5, 13.5, 3.5, 18.8},               // e: lower left
		{1, 1.7, 1, 10.5, 1.5, 11, 3.5, 9.5, 3.5, 4.2},                  // f: upper left
		{2.3, 11.5, 4, 10.25, 9, 10.25, 10.7, 11.5, 9, 12.75, 4, 12.75}, // g: middle
	}
	var digits []*sprite
	for _, lit := range [...]string{"abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"} {
		digit := &sprite{size: image.Pt(digitWidth, digitHeight), ground: black}
		for i, segment := range segments {
			c := unlit
			if strings.ContainsRune(lit, 'a'+rune(i)) {
				c = red
			}
			digit.shapes = append(digit.shapes, polygon(c, segment...))
		}
		digit.shapes = placed(digit.shapes, 0.9, 0.65, 1.15) // air between the digits
		digits = append(digits, digit)
	}
	return digits
}

// faces returns the button's art for each value of board.Status.
func faces() []*sprite {
	face := func(features ...shape) *sprite {
		shapes := append([]shape{box(silver, 1, 1, faceUnits-2, faceUnits-2)}, raisedEdge(1, faceUnits-1, 2)...)
		shapes = append(shapes, disc(black, 13, 13, 8.6), disc(yellow, 13, 13, 7.7))
		return &sprite{size: image.Pt(faceUnits, faceUnits), ground: grey, shapes: append(shapes, features...)}
	}
	smile := shape{black, 1, arc(13, 13.4, 4.4, 4.2, 25, 155)}
	playing := face(disc(black, 10.3, 10.8, 1.15), disc(black, 15.7, 10.8, 1.15), smile)
	return []*sprite{
		board.Ready:   playing,
		board.Playing: playing,
		board.Won: face(
			line(black, 0.9, 5.4, 12, 7.6, 9.8, 18.4, 9.8, 20.6, 12),
			shape{black, 0, arc(10, 9.8, 2.6, 3.8, 0, 180)}, shape{black, 0, arc(16, 9.8, 2.6, 3.8, 0, 180)},
			shape{black, 1, arc(13, 13.8, 4, 3.9, 35, 145)},
		),
		board.Lost: face(
			line(black, 0.9, 8.8, 9.3, 11.4, 11.9), line(black, 0.9, 11.4, 9.3, 8.8, 11.9),
			line(black, 0.9, 14.6, 9.3, 17.2, 11.9), line(black, 0.9, 17.2, 9.3, 14.6, 11.9),
			shape{black, 1, arc(13, 19, 4.2, 3.9, 210, 330)},
		),
	}
}

// bevel edges the inside of area with one colour on the top and left, and
// another on the bottom and right.
func (s *scene) bevel(area image.Rectangle, depth int, upper, lower ink) {
	in := area.Inset(depth)
	s.fill(area, lower)
	s.fill(image.Rectangle{area.Min, in.Max}, upper)
	s.fill(in, silver)
	d := float64(depth)
	corner := &sprite{size: image.Pt(depth, depth), ground: lower, shapes: []shape{polygon(upper, 0, 0, d, 0, 0, d)}}
	s.stamp(corner, in.Max.X, area.Min.Y)
	s.stamp(corner, area.Min.X, in.Max.Y)
}
