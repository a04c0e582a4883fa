package picture

import (
	"io"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/chart"
)

// maxCharts is the most charts in one picture.
const maxCharts = 12

// The places in one chart, in pixels.
const (
	chartWidth, chartHeight = 1200, 640
	plotLeft, plotRight     = 80, chartWidth - 44
	plotTop, plotBottom     = 140, chartHeight - 56
	plotInset               = 14 // keeps the first and the last dot off the edges
	labelSize               = 16
)

// Blue and orange stay apart for all eyes, and the median is darker than both.
const (
	gridInk   ink = 0xe4e7eb
	winInk    ink = 0x3b82d9
	medianInk ink = 0x0b2a5b
	recordInk ink = 0xe8590c
)

// ProgressPNG draws charts one above another. Its font has no Chinese.
func ProgressPNG(w io.Writer, charts []chart.Labelled) error {
	return drawCharts(w, charts, newPNGCanvas)
}

// ProgressSVG draws the same picture as ProgressPNG.
func ProgressSVG(w io.Writer, charts []chart.Labelled) error {
	return drawCharts(w, charts, newSVGCanvas)
}

func drawCharts(w io.Writer, charts []chart.Labelled, newCanvas func(width, height int) canvas) error {
	if len(charts) > maxCharts {
		return fault.New(fault.TooLarge, "a picture holds at most %d charts, and these games need %d; name one level or one player", maxCharts, len(charts))
	}
	c := newCanvas(chartWidth, chartHeight*len(charts))
	for i, p := range charts {
		const steps, characters = 9, 90
		plot{c, p, p.DateAxis(characters, p.Zone), p.FigureAxis(steps), float64(i * chartHeight)}.draw()
	}
	return c.write(w)
}

// plot is one chart at its place on a canvas.
type plot struct {
	canvas
	chart.Labelled
	dates   chart.DateAxis
	figures chart.FigureAxis
	top     float64
}

func (p plot) x(at float64) float64 {
	return plotLeft + plotInset + at*(plotRight-plotLeft-2*plotInset)
}
func (p plot) y(at float64) float64 { return p.top + plotBottom - at*(plotBottom-plotTop) }

// place puts the points that are off the scale in a lane just above it.
func (p plot) place(points []chart.Point) []point {
	placed := make([]point, len(points))
	for i, at := range points {
		placed[i] = point{p.x(p.dates.At(at.MS)), p.y(p.figures.At(at.Figure))}
		if !p.figures.Shows(at.Figure) {
			placed[i].y = p.y(1) - 12
		}
	}
	return placed
}

func (p plot) draw() {
	const margin = 32
	p.text(p.Title, point{margin, p.top + 44}, 26, alignLeft, darkText)
	p.text(p.Subtitle, point{margin, p.top + 72}, labelSize, alignLeft, faintText)
	p.text(p.AxisTitle, point{margin, p.top + plotTop - 32}, labelSize, alignLeft, faintText)
	p.drawAxes()
	if len(p.Wins) > chart.FewWins {
		p.drawWins()
	}
	p.stroke(p.place(p.Median), 2.5, medianInk)
	p.stroke(p.place(p.Record), 2.5, recordInk)
	if len(p.Wins) <= chart.FewWins {
		p.drawWins()
	}
	p.drawKey()
}

func (p plot) drawAxes() {
	// A line one pixel wide is sharp only along the middle of a row of pixels.
	sharp := func(at float64) float64 { return float64(int(at)) + 0.5 }
	for _, tick := range p.figures.Ticks {
		y := sharp(p.y(tick.At))
		p.stroke(path(plotLeft, y, plotRight, y), 1, gridInk)
		p.text(tick.Label, point{plotLeft - 10, y + 5}, labelSize, alignRight, faintText)
	}
	bottom := sharp(p.y(0))
	for _, tick := range p.dates.Ticks {
		x := sharp(p.x(tick.At))
		p.stroke(path(x, p.y(1), x, bottom), 1, gridInk)
		p.stroke(path(x, bottom, x, bottom+6), 1, faintText)
		p.text(tick.Label, point{x, bottom + 26}, labelSize, alignMiddle, faintText)
	}
	p.stroke(path(plotLeft, bottom, plotRight, bottom), 1, faintText)
}

// drawWins makes the dots smaller and fainter as they crowd, so that the cloud
// shows where most of them lie.
func (p plot) drawWins() {
	var radius, opacity float64
	switch n := len(p.Wins); {
	case n <= chart.FewWins:
		radius, opacity = 6, 1
	case n <= 500:
		radius, opacity = 3.5, 0.65
	case n <= 5000:
		radius, opacity = 2.4, 0.45
	case n <= 25_000:
		radius, opacity = 1.6, 0.3
	default:
		radius, opacity = 1.3, 0.22
	}
	var shown []point
	marked := map[int]bool{} // columns of pixels
	for i, at := range p.place(p.Wins) {
		if p.figures.Shows(p.Wins[i].Figure) {
			shown = append(shown, at)
		} else if !marked[int(at.x)] {
			marked[int(at.x)] = true
			p.drawAbove(at)
		}
	}
	p.dots(shown, radius, winInk, opacity)
}

// drawAbove is the mark of a win that is off the scale.
func (p plot) drawAbove(at point) {
	p.stroke(path(at.x-4.5, at.y+3, at.x, at.y-3, at.x+4.5, at.y+3), 2, winInk)
}

// drawKey works leftwards from the plot's right edge.
func (p plot) drawKey() {
	right, y := float64(plotRight), p.top+plotTop-32
	entry := func(words string) (sample point) {
		left := right - p.width(words, labelSize)
		p.text(words, point{left, y}, labelSize, alignLeft, darkText)
		right = left - 56
		return point{left - 14, y - 5}
	}
	lineEntry := func(words string, c ink) {
		at := entry(words)
		p.stroke(path(at.x-16, at.y, at.x+6, at.y), 2.5, c)
	}
	if above := p.figures.Above(p.Wins); above > 0 {
		p.drawAbove(entry(p.AboveKey(above)))
	}
	lineEntry(p.RecordKey, recordInk)
	if len(p.Median) > 0 {
		lineEntry(p.MedianKey, medianInk)
	}
	p.dots([]point{entry(p.WinKey)}, 5, winInk, 1)
}
