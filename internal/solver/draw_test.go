package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

type seededRandom struct{ *rand.Rand }

func (r seededRandom) Below(n int) int { return r.IntN(n) }

func randomFrom(seed uint64) seededRandom { return seededRandom{rand.New(rand.NewPCG(seed, 4))} }

// cellsOfAMove is a covered cell, or some of the covered neighbours of a number.
func cellsOfAMove(v board.View, random Random) (cells []int) {
	at := random.Below(v.Area())
	if !v.Cells[at].IsNumber() {
		return []int{at}
	}
	return slices.DeleteFunc(v.Neighbours(at, new([8]int)), func(n int) bool { return v.Cells[n].IsNumber() || random.Below(3) == 0 })
}

// Every layout that is drawn must be on the list, and their counts must pass a
// chi-squared test: each position's by itself, and all of them together.
func TestDrawsAreUniformOverTheListedLayouts(t *testing.T) {
	const drawsOfEach, mostLayouts = 40, 60
	var allSquares, allFreedom float64
	refused := 0
	for seed := range uint64(1200) {
		v, random := solvertest.SmallView(seed), randomFrom(seed)
		cells, mined, draw := cellsOfAMove(v, random), seed%2 == 0, DrawSafe
		if mined {
			draw = DrawMined
		}
		drawn := map[uint64]int{}
		for _, mines := range solvertest.EveryLayout(v) {
			if slices.ContainsFunc(cells, func(i int) bool { return mines>>i&1 != 0 }) == mined {
				drawn[mines] = 0
			}
		}
		if layout := draw(v, cells, random); layout.IsZero() != (len(drawn) == 0) {
			t.Fatalf("seed %d: drew %v from %d layouts, for %v on\n%s", seed, layout, len(drawn), cells, solvertest.Show(v))
		}
		if len(drawn) == 0 {
			refused++
		}
		if len(drawn) == 0 || len(drawn) > mostLayouts {
			continue
		}

		for range drawsOfEach * len(drawn) {
			layout := draw(v, cells, random)
			if _, listed := drawn[layout.Mines[0]]; !listed {
				t.Fatalf("seed %d: drew %v for %v on\n%s", seed, layout.Lines(), cells, solvertest.Show(v))
			}
			drawn[layout.Mines[0]]++
		}
		squares, freedom := 0.0, float64(len(drawn)-1)
		for _, n := range drawn {
			squares += float64((n-drawsOfEach)*(n-drawsOfEach)) / drawsOfEach
		}
		if squares > freedom+6*math.Sqrt(2*freedom)+8 {
			t.Fatalf("seed %d: counts %v for %v on\n%s", seed, drawn, cells, solvertest.Show(v))
		}
		allSquares, allFreedom = allSquares+squares, allFreedom+freedom
	}
	if refused < 100 || allFreedom < 1000 || math.Abs(allSquares-allFreedom) > 4*math.Sqrt(2*allFreedom) {
		t.Errorf("chi-squared is %.0f for %.0f degrees of freedom, with %d refused", allSquares, allFreedom, refused)
	}
}

// Small boards have few parts that share the total, and no counts past a float's range.
func TestDrawsOnLargeBoardsFitTheNumbersAndTheOdds(t *testing.T) {
	for _, c := range []struct {
		spec             board.Spec
		openOneIn, draws int
	}{{board.NewSpec(16, 30, 99), 8, 1000}, {board.NewSpec(100, 100, 2500), 40, 40}} {
		random := randomFrom(1)
		v := solvertest.ViewOf(solvertest.RandomLayout(c.spec, 1, solvertest.None), func(int) bool { return random.Below(c.openOneIn) == 0 })
		odds, err := analysisOf(v)
		if err != nil || !odds.Exact {
			t.Fatal(err, odds.Exact)
		}
		mined := make([]float64, v.Area())
		for range c.draws {
			layout := DrawSafe(v, nil, random)
			if !layout.Fits(v.Spec) || !slices.Equal(solvertest.ViewOf(layout, func(i int) bool { return v.Cells[i].IsNumber() }).Cells, v.Cells) {
				t.Fatalf("%v: a draw failed, or does not fit", c.spec)
			}
			for i := range layout.Mines.All() {
				mined[i]++
			}
		}
		for i, p := range odds.Probability {
			if want := p * float64(c.draws); math.Abs(mined[i]-want) > 5*math.Sqrt(want*(1-p))+2 {
				t.Fatalf("%v: cell %d was a mine %.0f times, want about %.1f", c.spec, i, mined[i], want)
			}
		}
	}
}

func TestNothingIsDrawnPastTheLimits(t *testing.T) {
	v, _ := solvertest.Lattice(40, 40, 1)
	if !DrawMined(v, []int{0}, randomFrom(1)).IsZero() {
		t.Error("a layout was drawn from estimates")
	}
}
