package picture

import (
	"encoding/xml"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/chart"
	"github.com/minesweeper/minesweeper/internal/score"
)

func progress(title string, seconds ...int64) []chart.Labelled {
	wins := make([]score.Time, len(seconds))
	for i, s := range seconds {
		wins[i] = score.Time{ElapsedMS: 1000 * s, EndedAtMS: int64(i) << 30}
	}
	c, _ := chart.New(board.Spec{}, wins, score.ByTime)
	return []chart.Labelled{{Chart: c, Title: title, Zone: time.UTC, AboveKey: func(int) string { return "slow" }}}
}

func TestBothPicturesPutEachWinInOnePlace(t *testing.T) {
	const title = `<script>"&`
	charts := progress(title, 100, 80, 3000, 70, 60)
	var file struct {
		Texts []string `xml:"text"`
		Dots  []struct {
			X float64 `xml:"cx,attr"`
			Y float64 `xml:"cy,attr"`
		} `xml:"g>circle"`
	}
	if err := xml.Unmarshal(written(t, func(w io.Writer) error { return ProgressSVG(w, charts) }).Bytes(), &file); err != nil {
		t.Fatal(err)
	}
	// Four are on the scale, and the key has one more.
	if len(file.Dots) != 5 || !slices.Contains(file.Texts, title) || !slices.Contains(file.Texts, "slow") {
		t.Fatalf("the SVG has %+v", file)
	}
	img := decoded(t, func(w io.Writer) error { return ProgressPNG(w, charts) })
	for _, dot := range file.Dots {
		if got := img.At(int(dot.X), int(dot.Y)); got != winInk.rgba() {
			t.Errorf("the PNG has %v at %v", got, dot)
		}
	}
}

func TestTooManyChartsAreRefused(t *testing.T) {
	if err := ProgressPNG(io.Discard, slices.Repeat(progress("", 1), maxCharts+1)); !fault.Is(err, fault.TooLarge) {
		t.Errorf("got %v", err)
	}
}
