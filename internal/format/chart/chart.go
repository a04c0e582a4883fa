// Package chart lays out a player's wins over the dates: a dot for each, a rolling
// median, the record as steps, and the axes. The terminal and the pictures both
// draw it.
package chart

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// FewWins is the most that can each have a bold dot, drawn over the lines.
const FewWins = 30

// Point is a figure at an instant, in Unix milliseconds.
type Point struct {
	MS     int64
	Figure float64
}

// Chart is the wins of one kind on one board. Its points are oldest first.
type Chart struct {
	Wins   []Point
	Record []Point // the corners of its steps, up to the last win
	Median []Point // none if there are under three wins
	Window int     // how many wins make a median, away from the ends

	// Low and High bound the figures to be shown. A win past High would flatten
	// the rest.
	Low, High float64
}

// Labelled is a chart with its words.
type Labelled struct {
	Chart
	Title, Subtitle, AxisTitle string
	// The key: what a dot, each line, and a mark above the scale stand for.
	WinKey, MedianKey, RecordKey string
	AboveKey                     func(count int) string
	Zone                         *time.Location
}

// New charts a figure of some wins. It reports false if none of them has it.
func New(spec board.Spec, wins []score.Time, figure score.Order) (c Chart, ok bool) {
	byDate := func(a, b score.Time) int { return cmp.Compare(a.EndedAtMS, b.EndedAtMS) }
	if !slices.IsSortedFunc(wins, byDate) { // a system clock has stepped back
		wins = slices.SortedStableFunc(slices.Values(wins), byDate)
	}
	c.Wins = points(spec, wins, figure)
	if len(c.Wins) == 0 {
		return Chart{}, false
	}
	c.Record = steps(points(spec, figure.Records(spec, wins), figure), c.Wins[len(c.Wins)-1].MS)
	c.Median, c.Window = rollingMedian(c.Wins)
	c.fit(figure)
	return c, true
}

func points(spec board.Spec, wins []score.Time, figure score.Order) []Point {
	all := make([]Point, 0, len(wins))
	for _, win := range wins {
		if value, defined := figure.Figure(spec, win); defined {
			all = append(all, Point{win.EndedAtMS, value})
		}
	}
	return all
}

// steps holds each record level until the next, and the last until endMS.
func steps(records []Point, endMS int64) (corners []Point) {
	for i, record := range records {
		untilMS := endMS
		if i+1 < len(records) {
			untilMS = records[i+1].MS
		}
		corners = append(corners, record, Point{untilMS, record.Figure})
	}
	return corners
}

// rollingMedian takes the median of the wins around each one: about the square
// root of their number, and fewer near the ends, so that the line follows the
// first and the last games too. It passes over a win that is close to the one
// before in both date and number, which nobody could see.
func rollingMedian(wins []Point) (line []Point, window int) {
	const visibleDates = 200
	n := len(wins)
	if n < 3 {
		return nil, 0
	}
	half := max(int(math.Sqrt(float64(n)))/2, min(n/3, 2))
	closeMS := (wins[n-1].MS - wins[0].MS) / visibleDates
	previous := 0
	for i, win := range wins {
		atEnd := i == 0 || i == n-1
		if !atEnd && i-previous < half && win.MS-wins[previous].MS <= closeMS {
			continue
		}
		reach := max(min(half, i, n-1-i), half/3, min(half, 2))
		middle := min(max(i, reach), n-1-reach)
		around := sortedFigures(wins[middle-reach : middle+reach+1])
		line, previous = append(line, Point{win.MS, around[reach]}), i
	}
	return line, 2*half + 1
}

func sortedFigures(points []Point) []float64 {
	figures := make([]float64, len(points))
	for i, p := range points {
		figures[i] = p.Figure
	}
	slices.Sort(figures)
	return figures
}

// fit leaves off the scale the wins that would flatten the rest: those that are
// far above the median's highest point, both by the spread of the wins and as a
// ratio. It goes by the median, so that a slow first year stays on the chart.
func (c *Chart) fit(figure score.Order) {
	figures := sortedFigures(c.Wins)
	n := len(figures)
	shown := n
	if len(c.Median) > 0 {
		ratio := 1.25
		if figure != score.ByTime {
			ratio = 3 // the high ones are the records
		}
		peak := slices.Max(sortedFigures(c.Median))
		spread := figures[3*(n-1)/4] - figures[(n-1)/4]
		limit := max(peak+2*spread, peak*ratio)
		for figures[shown-1] > limit {
			shown--
		}
	}
	c.Low, c.High = figures[0], figures[shown-1]
}
