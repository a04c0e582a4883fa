package referee

import (
	"math"
	"slices"
	"testing"
)

func TestPValue(t *testing.T) {
	for pair, want := range map[Pair]float64{
		{}: 1, {OnlyA: 3, OnlyB: 3}: 1, {OnlyA: 5}: 2.0 / 32, {OnlyB: 6}: 2.0 / 64, {OnlyA: 1, OnlyB: 7}: 2 * 9.0 / 256,
		{OnlyA: 500_980, OnlyB: 499_020}: 0.0501, // 1.96 standard deviations
		{OnlyA: 100_000}:                 0,
	} {
		if got := pair.PValue(); math.Abs(got-want) > 1e-4 {
			t.Errorf("%+v: %v, want %v", pair, got, want)
		}
	}
}

// Where a closed form exists, the interval must meet it.
func TestInterval(t *testing.T) {
	const zz = 1.959963984540054 * 1.959963984540054
	for pair, want := range map[Pair][2]float64{
		{}:                                   {-1, 1},
		{Games: 100}:                         {-zz / (100 + zz), zz / (100 + zz)},
		{Games: 10, OnlyA: 10}:               {(10 - zz) / (10 + zz), 1},
		{Games: 1e6, OnlyA: 6e4, OnlyB: 4e4}: {0.02 - 0.000619, 0.02 + 0.000619},
	} {
		if low, high := pair.Interval(); math.Abs(low-want[0]) > 1e-5 || math.Abs(high-want[1]) > 1e-5 {
			t.Errorf("%+v: %v to %v, want %v", pair, low, high, want)
		}
	}
}

// Every way in which 50 games can fall out is weighed by its chance.
func TestTheIntervalCoversAndRealIsRare(t *testing.T) {
	const games = 50
	factorial := func(n int) float64 { return math.Gamma(float64(n + 1)) }
	for _, truth := range [][2]float64{{0.02, 0.02}, {0.1, 0.1}, {0.4, 0.4}, {0.1, 0}, {0.3, 0.05}, {0.1, 0.7}} {
		var covered, called float64
		for a := range games + 1 {
			for b := range games + 1 - a {
				alike := games - a - b
				chance := factorial(games) / factorial(a) / factorial(b) / factorial(alike) *
					math.Pow(truth[0], float64(a)) * math.Pow(truth[1], float64(b)) * math.Pow(1-truth[0]-truth[1], float64(alike))
				pairs := []Pair{{Games: games, OnlyA: a, OnlyB: b}}
				low, high := pairs[0].Interval()
				if d := truth[0] - truth[1]; low <= d && d <= high {
					covered += chance
				}
				markReal(pairs)
				if pairs[0].Real {
					called += chance
					if low <= 0 && high >= 0 {
						t.Errorf("%+v is real, with the interval %v to %v", pairs[0], low, high)
					}
				}
			}
		}
		if covered < 0.93 || truth[0] == truth[1] && called > 0.05 {
			t.Errorf("%v: covered %.3f of the time, and real %.3f", truth, covered, called)
		}
	}
}

func TestMorePairsNeedMoreEvidence(t *testing.T) {
	// Alone, 6 to 0 is real (1 in 32), and 7 to 0 is 1 in 64.
	for _, c := range []struct {
		leads []int
		want  []bool
	}{
		{[]int{6}, []bool{true}},
		{[]int{6, 0, 7}, []bool{false, false, true}},
		{[]int{6, 20, 7}, []bool{true, true, true}},
	} {
		var pairs []Pair
		var got []bool
		for _, lead := range c.leads {
			pairs = append(pairs, Pair{OnlyA: lead})
		}
		markReal(pairs)
		for _, p := range pairs {
			got = append(got, p.Real)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v", c.leads, got)
		}
	}
}
