package score

import "slices"

// Group sums up the results that share a period or a 3BV.
type Group struct {
	Key         string
	Played, Won int

	timesMS []int64 // of the timed wins
	speeds  int     // how many of those have a 3BV/s
	speed   float64 // its sum
}

// Add counts a result.
func (g *Group) Add(r Result) {
	g.Played++
	if r.Won {
		g.Won++
	}
	if !r.Timed() {
		return
	}
	g.timesMS = append(g.timesMS, r.ElapsedMS)
	if speed, defined := r.Performance().BBBVPerSecond(); defined {
		g.speeds, g.speed = g.speeds+1, g.speed+speed
	}
}

// WinRate is the share of the games that were won.
func (g Group) WinRate() float64 { return float64(g.Won) / float64(max(g.Played, 1)) }

// BestMS is the time of the fastest timed win.
func (g Group) BestMS() (ms int64, defined bool) {
	if len(g.timesMS) == 0 {
		return 0, false
	}
	return slices.Min(g.timesMS), true
}

// MedianMS is the middle time of the timed wins, or the mean of the middle two
// to the nearest millisecond.
func (g Group) MedianMS() (ms int64, defined bool) {
	n := len(g.timesMS)
	if n == 0 {
		return 0, false
	}
	sorted := slices.Sorted(slices.Values(g.timesMS))
	return (sorted[(n-1)/2] + sorted[n/2] + 1) / 2, true
}

// MeanSpeed is the mean of the timed wins' 3BV/s.
func (g Group) MeanSpeed() (float64, bool) { return ratio(g.speed, float64(g.speeds)) }
