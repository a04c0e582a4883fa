package main

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/minesweeper/minesweeper/internal/format/screenshot"
	"github.com/minesweeper/minesweeper/tools/screenshot/skin"
)

// example is a glyph's features, and its index in screenshot.Symbols.
type example struct {
	features []float32
	symbol   int
}

// drawExamples draws each kind of tile in a new skin, often wears the picture, and
// cuts the tiles out a little amiss, as the reader may.
func drawExamples(random *rand.Rand, fonts []skin.Font) (examples []example, err error) {
	const (
		side, margin = 4, 3
		drawn        = "o12345678#0xyF?*"
		meant        = "012345678####F?*"
	)
	order := random.Perm(len(drawn))
	rows := make([]string, side)
	for i, kind := range order {
		rows[i/side] += drawn[kind : kind+1]
	}
	s := skin.New(random, fonts, int(13*math.Pow(3.2, random.Float64())))
	clean := s.Draw(rows, margin)
	var img image.Image = clean
	if random.IntN(3) > 0 {
		img, err = skin.Worn(clean, max(0.7+0.7*random.Float64(), 12/float64(s.Cell.X)), 55+random.IntN(40))
		if err != nil {
			return nil, err
		}
	}
	scale := float64(img.Bounds().Dx()) / float64(clean.Rect.Dx())
	width, height := scale*float64(s.Cell.X), scale*float64(s.Cell.Y)
	cells := make([]screenshot.Box, len(order))
	for i := range cells {
		x, y := float64(i%side)+0.03*random.NormFloat64(), float64(i/side)+0.03*random.NormFloat64()
		cells[i] = screenshot.Box{X: scale*margin + x*width, Y: scale*margin + y*height, Width: width, Height: height}
	}
	for i, features := range screenshot.Describe(img, cells) {
		if features != nil {
			examples = append(examples, example{features, strings.IndexByte(screenshot.Symbols, meant[order[i]])})
		}
	}
	return examples, nil
}
