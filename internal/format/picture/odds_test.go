package picture

import (
	"io"
	"math"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func TestOnlyProofShowsZeroOrAHundred(t *testing.T) {
	odds := []float64{math.NaN(), 0, 1e-12, 0.005, 0.374, 0.5, 0.994, 1 - 1e-12, 1}
	want := []string{"", "0%", "<1%", "1%", "37%", "50%", "99%", ">99%", "100%"}
	v := board.NewView(board.NewSpec(3, 3, 2))
	v.Cells[0], v.Cells[5] = 2, board.Flagged

	_, titles := parsedSVG(t, func(w io.Writer) error { return OddsSVG(w, v, odds) })
	if got := titles[len(titles)-v.Area():]; !slices.Equal(got, want) {
		t.Errorf("titles %q, want %q", got, want)
	}

	img, s := decoded(t, func(w io.Writer) error { return OddsPNG(w, v, odds) }), drawOdds(v, odds)
	for i, st := range s.stamps[len(s.stamps)-v.Area():] {
		area := st.area()
		area.Min, area.Max = area.Min.Mul(s.scale), area.Max.Mul(s.scale)
		pixels := inks(img, area)
		if slices.Contains(pixels, safeBlue) != (odds[i] == 0) || slices.Contains(pixels, mineGround) != (odds[i] == 1) {
			t.Errorf("a chance of %g has the wrong colour", odds[i])
		}
	}
}

func TestAFlagIsRedAndNotInTheInkOfTheFigures(t *testing.T) {
	odds := []float64{0, 0.14, 0.86, 1, 0.14}
	v := board.NewView(board.NewSpec(1, 5, 2))
	copy(v.Cells, slices.Repeat([]board.Cell{board.Flagged}, 4))
	img, s := decoded(t, func(w io.Writer) error { return OddsPNG(w, v, odds) }), drawOdds(v, odds)
	for i, st := range s.stamps[len(s.stamps)-v.Area():] {
		area := st.area()
		area.Min, area.Max = area.Min.Mul(s.scale), area.Max.Mul(s.scale)
		if slices.Contains(inks(img, area), red) != (v.Cells[i] == board.Flagged) {
			t.Errorf("cell %d, with a chance of %g, is drawn wrong", i, odds[i])
		}
	}
}

// luminance is as the Web Content Accessibility Guidelines define it.
func luminance(c ink) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	rgba := c.rgba()
	return 0.2126*linear(rgba.R) + 0.7152*linear(rgba.G) + 0.0722*linear(rgba.B)
}

func TestHeatReadsWithoutHue(t *testing.T) {
	lighter := 1.0
	for band := range heatBands {
		ground, text := heat(band)
		g, x := luminance(ground), luminance(text)
		if contrast := (max(g, x) + 0.05) / (min(g, x) + 0.05); g >= lighter || contrast < 4.5 {
			t.Errorf("band %d: luminance %.2f after %.2f, contrast %.1f", band, g, lighter, contrast)
		}
		lighter = g
	}
}
