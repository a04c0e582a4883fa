package chart

import (
	"math"
	"strconv"
	"time"
)

// Tick is a label, and its place along its axis from 0 to 1.
type Tick struct {
	At    float64
	Label string
}

// FigureAxis runs up the chart, from one round figure to another.
type FigureAxis struct {
	Ticks     []Tick // evenly spaced, from one end to the other
	low, high float64
}

// FigureAxis returns the finest axis that has at most so many steps, which must be
// 2 or more.
func (c Chart) FigureAxis(steps int) FigureAxis {
	low, high := c.Low, c.High
	if low == high {
		low, high = low*0.9, max(high*1.1, 0.01)
	}
	for power := -4; ; power++ {
		for _, digits := range [...]float64{10, 15, 20, 25, 30, 40, 50} {
			step := digits * math.Pow10(power)
			// A figure that is on a tick may divide to just beside it.
			const slack = 1e-9
			first, last := math.Floor(low/step+slack), math.Ceil(high/step-slack)
			last = max(last, first+1)
			if last-first > float64(steps) {
				continue
			}
			axis := FigureAxis{low: first * step, high: last * step}
			decimals := max(-power, 0)
			if math.Mod(digits, 10) == 0 {
				decimals = max(-power-1, 0)
			}
			for n := first; n <= last; n++ {
				axis.Ticks = append(axis.Ticks, Tick{(n - first) / (last - first), strconv.FormatFloat(n*step, 'f', decimals, 64)})
			}
			return axis
		}
	}
}

// At is a figure's place, from 0 at the bottom to 1 at the top.
func (a FigureAxis) At(figure float64) float64 { return (figure - a.low) / (a.high - a.low) }

// Shows reports whether a figure is on the scale.
func (a FigureAxis) Shows(figure float64) bool { return figure <= a.high*(1+1e-9) }

// Above counts the points that are off the scale.
func (a FigureAxis) Above(points []Point) (count int) {
	for _, p := range points {
		if !a.Shows(p.Figure) {
			count++
		}
	}
	return count
}

// DateAxis runs along the chart, from the first win to the last.
type DateAxis struct {
	Ticks        []Tick
	fromMS, toMS int64
}

// unit is a step of the clock or the calendar.
type unit struct {
	months, days, minutes int // one of them
	layout                string
}

// DateAxis returns the axis with the finest ticks whose labels fit so many
// characters.
func (c Chart) DateAxis(characters int, zone *time.Location) DateAxis {
	const (
		leastMS        = 2 * 60 * 1000
		clock, day     = "15:04", time.DateOnly
		month, year    = "2006-01", "2006"
		betweenLabels  = 3
		minutesInMonth = 30 * 24 * 60
	)
	axis := DateAxis{fromMS: c.Wins[0].MS, toMS: c.Wins[len(c.Wins)-1].MS}
	if lack := leastMS - (axis.toMS - axis.fromMS); lack > 0 {
		axis.fromMS, axis.toMS = axis.fromMS-lack/2, axis.toMS+lack/2
	}
	from, to := time.UnixMilli(axis.fromMS).In(zone), time.UnixMilli(axis.toMS).In(zone)
	var step unit
	for _, step = range [...]unit{
		{0, 0, 1, clock}, {0, 0, 2, clock}, {0, 0, 5, clock}, {0, 0, 15, clock}, {0, 0, 30, clock},
		{0, 0, 60, clock}, {0, 0, 3 * 60, clock}, {0, 0, 6 * 60, clock},
		{0, 1, 0, day}, {0, 2, 0, day}, {0, 4, 0, day}, {0, 7, 0, day}, {0, 14, 0, day},
		{1, 0, 0, month}, {2, 0, 0, month}, {3, 0, 0, month}, {6, 0, 0, month},
		{12, 0, 0, year}, {2 * 12, 0, 0, year}, {5 * 12, 0, 0, year}, {10 * 12, 0, 0, year}, {50 * 12, 0, 0, year},
	} {
		labels := to.Sub(from).Minutes() / float64(step.months*minutesInMonth+step.days*24*60+step.minutes)
		if labels*float64(len(step.layout)+betweenLabels) <= float64(characters) {
			break
		}
	}
	for n := 0; !step.nth(from, n).After(to); n++ {
		if tick := step.nth(from, n); !tick.Before(from) {
			axis.Ticks = append(axis.Ticks, Tick{axis.At(tick.UnixMilli()), tick.Format(step.layout)})
		}
	}
	return axis
}

// nth counts steps from a round instant at or before another.
func (u unit) nth(from time.Time, n int) time.Time {
	year, month, day := from.Date()
	if u.months > 0 {
		months := (12*year+int(month)-1)/u.months*u.months + n*u.months
		return time.Date(0, time.Month(months+1), 1, 0, 0, 0, 0, from.Location())
	}
	return time.Date(year, month, day+n*u.days, 0, n*u.minutes, 0, 0, from.Location())
}

// At is an instant's place, from 0 at the left to 1 at the right.
func (a DateAxis) At(unixMS int64) float64 {
	return float64(unixMS-a.fromMS) / float64(a.toMS-a.fromMS)
}
