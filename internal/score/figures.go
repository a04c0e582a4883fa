package score

import (
	"math"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Performance is the counts of a finished game, from which come the figures
// that players compare. A figure whose formula would divide by zero is
// undefined, and its method then reports false.
type Performance struct {
	Spec            board.Spec
	ElapsedMS       int64
	BBBV            int
	SolvedBBBV      int
	Clicks          int // reveals, flags and chords
	EffectiveClicks int // those that changed a cell
}

// BBBVPerSecond is solved 3BV over the time.
func (p Performance) BBBVPerSecond() (float64, bool) {
	return ratio(float64(p.SolvedBBBV)*1000, float64(p.ElapsedMS))
}

// EstimatedMS is the time that the whole board would take at the game's pace.
func (p Performance) EstimatedMS() (int64, bool) {
	ms, defined := ratio(float64(p.ElapsedMS)*float64(p.BBBV), float64(p.SolvedBBBV))
	return int64(math.Round(ms)), defined
}

// Efficiency is solved 3BV over all clicks. Players call it IOE.
func (p Performance) Efficiency() (float64, bool) {
	return ratio(float64(p.SolvedBBBV), float64(p.Clicks))
}

// Correctness is the share of the clicks that changed a cell.
func (p Performance) Correctness() (float64, bool) {
	return ratio(float64(p.EffectiveClicks), float64(p.Clicks))
}

// Throughput is solved 3BV over the clicks that changed a cell.
func (p Performance) Throughput() (float64, bool) {
	return ratio(float64(p.SolvedBBBV), float64(p.EffectiveClicks))
}

// RQP is the time over the 3BV/s. Lower is better.
func (p Performance) RQP() (float64, bool) {
	return ratio(p.seconds()*p.seconds(), float64(p.SolvedBBBV))
}

// IOS is the logarithm of solved 3BV over that of the time. It needs more than
// a second.
func (p Performance) IOS() (float64, bool) {
	if p.ElapsedMS <= 1000 || p.SolvedBBBV == 0 {
		return 0, false
	}
	return math.Log(float64(p.SolvedBBBV)) / math.Log(p.seconds()), true
}

// STNB puts the three classic levels on one scale. The classic beginner board is
// 8x8, so ours, at 9x9, has none, like any other board.
func (p Performance) STNB() (float64, bool) {
	scale := stnbScale(p.Spec)
	if scale == 0 || p.SolvedBBBV == 0 {
		return 0, false
	}
	solved := float64(p.SolvedBBBV)
	return ratio(scale*solved*math.Sqrt(solved/float64(p.BBBV)), math.Pow(p.seconds(), 1.7))
}

func (p Performance) seconds() float64 { return float64(p.ElapsedMS) / 1000 }

func ratio(dividend, divisor float64) (quotient float64, defined bool) {
	if divisor == 0 {
		return 0, false
	}
	return dividend / divisor, true
}

// Performance is that of a win, without its board and its effective clicks.
func (t Time) Performance() Performance {
	return Performance{ElapsedMS: t.ElapsedMS, BBBV: t.BBBV, SolvedBBBV: t.BBBV, Clicks: t.Clicks}
}

// Performance is the result's. The figures of a count that it lacks are
// undefined.
func (r Result) Performance() Performance {
	p := r.Time.Performance()
	p.Spec, p.EffectiveClicks = r.Spec, r.Effective.Value
	if !r.Won {
		p.SolvedBBBV = r.SolvedBBBV.Value
	}
	return p
}
