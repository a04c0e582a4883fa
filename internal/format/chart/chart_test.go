package chart

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// daily charts a win a day, from the start of 2024.
func daily(seconds ...float64) Chart {
	wins := make([]score.Time, len(seconds))
	for i, s := range seconds {
		wins[i] = score.Time{ElapsedMS: int64(1000 * s), EndedAtMS: time.Date(2024, 1, 1+i, 12, 0, 0, 0, time.UTC).UnixMilli()}
	}
	c, _ := New(board.Spec{}, wins, score.ByTime)
	return c
}

func labels(ticks []Tick) string {
	var all []string
	for _, tick := range ticks {
		all = append(all, tick.Label)
	}
	return strings.Join(all, " ")
}

func TestOneSlowGameDoesNotFlattenTheRestWhereverItIs(t *testing.T) {
	for place := range 5 {
		c := daily(slices.Insert([]float64{100, 80, 70, 60}, place, 3000)...)
		if axis := c.FigureAxis(4); labels(axis.Ticks) != "60 70 80 90 100" || axis.Above(c.Wins) != 1 {
			t.Errorf("at %d: the axis is %s, with %d above", place, labels(axis.Ticks), axis.Above(c.Wins))
		}
	}
}

func TestASlowStartStaysOnTheChart(t *testing.T) {
	c := daily(slices.Concat(slices.Repeat([]float64{140}, 60), slices.Repeat([]float64{40}, 20_000))...)
	if first, last := c.Median[0], c.Median[len(c.Median)-1]; c.High != 140 || first.Figure != 140 || last.Figure != 40 {
		t.Errorf("the scale ends at %v, and the median goes from %v to %v", c.High, first, last)
	}
}

func TestTheRecordStepsDownAndLastsToTheEnd(t *testing.T) {
	c := daily(50, 60, 40, 45)
	at := func(day int, figure float64) Point { return Point{c.Wins[day].MS, figure} }
	if want := []Point{at(0, 50), at(2, 50), at(2, 40), at(3, 40)}; !slices.Equal(c.Record, want) {
		t.Errorf("got %v, want %v", c.Record, want)
	}
}

func TestDatesAreRound(t *testing.T) {
	for days, want := range map[int]string{
		1: "11:59 12:00 12:01", 3: "2024-01-02 2024-01-03", 100: "2024-02 2024-03 2024-04", 1500: "2025 2026 2027 2028",
	} {
		if got := labels(daily(make([]float64, days)...).DateAxis(60, time.UTC).Ticks); got != want {
			t.Errorf("%d days: got %s, want %s", days, got, want)
		}
	}
}

func TestAnyWinsHaveAxesThatHoldThem(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 3000 {
		wins := make([]score.Time, 1+random.IntN(12))
		longest, span := int64(1)<<random.IntN(32), int64(1)<<random.IntN(43)
		for i := range wins {
			wins[i] = score.Time{ElapsedMS: random.Int64N(longest), EndedAtMS: random.Int64N(span), BBBV: 1 + random.IntN(99), Clicks: 99}
		}
		c, ok := New(board.NewSpec(8, 8, 10), wins, score.Order(round%4))
		if !ok {
			continue
		}
		figures, dates := c.FigureAxis(9), c.DateAxis(70, time.FixedZone("", 5*3600+1800))
		named := slices.Compact(strings.Fields(labels(figures.Ticks)))
		if len(named) != len(figures.Ticks) || len(named) > 10 || len(dates.Ticks) == 0 || figures.Above(c.Median) > 0 {
			t.Fatalf("%+v has the axes %s and %s", c, labels(figures.Ticks), labels(dates.Ticks))
		}
		for _, win := range c.Wins {
			if x := dates.At(win.MS); x < 0 || x > 1 || figures.At(win.Figure) < -1e-6 {
				t.Fatalf("%v is outside the axes of %+v", win, c)
			}
		}
	}
}
