package solver

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

// scattered opens a share of the safe cells at random, among 20% mines.
func scattered(side int, share float64) (board.View, board.Layout) {
	random := rand.New(rand.NewPCG(1, 4))
	layout := solvertest.RandomLayout(board.NewSpec(side, side, side*side/5), 1, solvertest.None)
	return solvertest.ViewOf(layout, func(int) bool { return random.Float64() < share }), layout
}

// checkSound holds an analysis against the layout behind it.
func checkSound(t *testing.T, v board.View, layout board.Layout, a Analysis) {
	t.Helper()
	for _, i := range a.Safe {
		if layout.Mines.Has(i) {
			t.Fatalf("the mine at %v was proved safe", v.Point(i))
		}
	}
	for _, i := range a.Mines {
		if !layout.Mines.Has(i) {
			t.Fatalf("the safe cell %v was proved a mine", v.Point(i))
		}
	}
	sum, certain := 0.0, 0
	for i, p := range a.Probability {
		if !(p >= 0 && p <= 1) {
			t.Fatalf("%v has the chance %v", v.Point(i), p)
		}
		sum += p
		if !v.Cells[i].IsNumber() && (p == 0 || p == 1) {
			certain++
		}
	}
	if certain != len(a.Safe)+len(a.Mines) {
		t.Errorf("%d cells have a chance of 0 or 1, but %d are proved", certain, len(a.Safe)+len(a.Mines))
	}
	tolerance := 0.01
	if a.Exact {
		tolerance = 1e-9
	}
	if math.Abs(sum/float64(v.Mines)-1) > tolerance {
		t.Errorf("the chances add up to %v, want %d", sum, v.Mines)
	}
}

func TestLargePositionsAreSound(t *testing.T) {
	for name, c := range map[string]struct {
		position func() (board.View, board.Layout)
		exact    bool
	}{
		"narrow lattice": {func() (board.View, board.Layout) { return solvertest.Lattice(9, 30, 1) }, true},
		"tangled":        {func() (board.View, board.Layout) { return solvertest.Lattice(60, 60, 1) }, false},
		"many parts":     {func() (board.View, board.Layout) { return scattered(100, 0.05) }, true},
		"too many parts": {func() (board.View, board.Layout) { return scattered(1000, 0.05) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			v, layout := c.position()
			a, err := Analyze(v)
			if err != nil || a.Exact != c.exact {
				t.Fatalf("exact %v, error %v", a.Exact, err)
			}
			checkSound(t, v, layout, a)
		})
	}
}

func TestEstimatesAreNearTheExactOdds(t *testing.T) {
	v, layout := solvertest.Lattice(11, 30, 2)
	exact, err := analysisOf(v)
	if err != nil || !exact.Exact {
		t.Fatalf("exact %v, error %v", exact.Exact, err)
	}
	starved := loaded(v)
	starved.Budget = 0
	rough, err := starved.analyze()
	if err != nil || rough.Exact {
		t.Fatalf("with no steps: exact %v, error %v", rough.Exact, err)
	}
	checkSound(t, v, layout, rough)
	mean := 0.0
	for i, p := range exact.Probability {
		mean += math.Abs(p-rough.Probability[i]) / float64(v.Area())
	}
	if mean > 0.03 {
		t.Errorf("the estimates are off by %v on average", mean)
	}
}

func TestWindowsProveWhatPairsCannot(t *testing.T) {
	v, layout := scattered(120, 0.3)
	pairs := newGrid(v.Spec)
	pairs.load(v)
	for pairs.applySingles(); pairs.applyPair(); {
		pairs.applySingles()
	}
	a, err := analysisOf(v)
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, v, layout, a)
	if a.Exact || len(a.Safe) <= len(pairs.Safes) {
		t.Errorf("exact %v with %d safe cells; two numbers alone prove %d", a.Exact, len(a.Safe), len(pairs.Safes))
	}
}

func TestTangledPositionWithTooFewMines(t *testing.T) {
	v, _ := solvertest.Lattice(60, 60, 1)
	v.Mines /= 4
	var bad *ImpossibleError
	if _, err := analysisOf(v); !errors.As(err, &bad) || !bad.At.IsZero() {
		t.Errorf("error %v, want one about the total", err)
	}
}

// In one row, two 1s with a cell between them hold either one mine or two.
func TestManyPartsAgreeWithBigIntegers(t *testing.T) {
	const groups, width, floating = 150, 6, 1000 - 150*5
	for _, extra := range []int{1, 60, 200, groups + floating - 1} {
		v := board.NewView(board.NewSpec(1, 1000, groups+extra))
		for g := range groups {
			v.Cells[g*width+1], v.Cells[g*width+3] = 1, 1
		}
		total, mined := new(big.Int), new(big.Int)
		for k := max(extra-floating, 0); k <= min(groups, extra); k++ {
			ways := new(big.Int).Binomial(groups, int64(k))
			ways.Mul(ways, new(big.Int).Binomial(floating, int64(extra-k)))
			total.Add(total, ways)
			mined.Add(mined, ways.Mul(ways, big.NewInt(int64(k))))
		}
		want, _ := new(big.Rat).SetFrac(mined, total.Mul(total, big.NewInt(groups))).Float64()
		a, err := analysisOf(v)
		if err != nil || !a.Exact || len(a.Safe)+len(a.Mines) > 0 {
			t.Fatalf("%d mines: exact %v, safe %v, mines %v, error %v", v.Mines, a.Exact, a.Safe, a.Mines, err)
		}
		if got := a.Probability[0]; math.Abs(got-want) > 1e-12 {
			t.Errorf("%d mines: chance %v, want %v", v.Mines, got, want)
		}
	}
}

func TestWideKeepsHugeAndTinyNumbers(t *testing.T) {
	huge, tiny := widen(1), widen(1)
	for range 100 {
		huge, tiny = huge.times(widen(0x1p100)), tiny.times(widen(0x1p-100))
	}
	if got := huge.plus(huge).plus(tiny).times(tiny).over(widen(1)); got != 2 {
		t.Errorf("(2h + 1/h) / h = %v, want 2", got)
	}
	if tiny.plus(wide{}).over(huge) == 0 || (wide{}).plus(tiny).isZero() {
		t.Error("a tiny number became zero")
	}
}

func BenchmarkAnalyze(b *testing.B) {
	for _, c := range []struct {
		name     string
		position func() (board.View, board.Layout)
	}{
		{"lattice-16x30", func() (board.View, board.Layout) { return solvertest.Lattice(16, 30, 1) }},
		{"lattice-60x60", func() (board.View, board.Layout) { return solvertest.Lattice(60, 60, 1) }},
		{"lattice-1000x1000", func() (board.View, board.Layout) { return solvertest.Lattice(1000, 1000, 1) }},
		{"sparse-1000x1000", func() (board.View, board.Layout) { return scattered(1000, 0.1) }},
		{"dense-1000x1000", func() (board.View, board.Layout) { return scattered(1000, 0.3) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			v, _ := c.position()
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Analyze(v); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
