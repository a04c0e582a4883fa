package solver

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

func TestJudgeAgreesWithAnalyze(t *testing.T) {
	spec := board.NewSpec(9, 9, 16)
	for seed := range uint64(60) {
		layout, v := solvertest.RandomLayout(spec, seed, solvertest.None), board.NewView(spec)
		numbers, order := layout.Numbers(), rand.New(rand.NewPCG(seed, 5)).Perm(spec.Area())
		p := NewJudge(spec)
		for n, i := range order {
			a, err := analysisOf(v)
			if err != nil {
				t.Fatal(err)
			}
			cells := order[n:min(n+1+n%2, len(order))]
			want := Judgement{Safe: true, SafeExisted: len(a.Safe) > 0, Lowest: solvertest.Lowest(v, a.Probability), Exact: true}
			for _, c := range cells {
				want.Probability = max(want.Probability, a.Probability[c])
			}
			want.Safe, want.Mine = want.Probability == 0, want.Probability == 1
			got := p.Judge(cells)
			unproved := slices.DeleteFunc(slices.Clone(cells), func(c int) bool { return a.Probability[c] == 0 || a.Probability[c] == 1 })
			want.Doomed = len(unproved) > 0 && DrawSafe(v, unproved, randomFrom(seed)).IsZero()
			near := math.Abs(got.Probability-want.Probability) < 1e-9 && math.Abs(got.Lowest-want.Lowest) < 1e-9
			near = near && (got.Safe || math.Abs(a.Probability[got.Riskiest]-want.Probability) < 1e-9)
			want.Riskiest, want.FiftyFifty = got.Riskiest, got.FiftyFifty && math.Abs(want.Probability-0.5) < 1e-9
			want.Doomed = got.Doomed && slices.ContainsFunc(cells, layout.Mines.Has)
			got.Probability, got.Lowest = want.Probability, want.Lowest
			if !near || got != want {
				t.Fatalf("seed %d: %v judged %+v, want %+v, on\n%s", seed, cells, p.Judge(cells), want, solvertest.Show(v))
			}
			if !layout.Mines.Has(i) {
				v.Cells[i] = board.Cell(numbers[i])
				p.Opened(i, int(numbers[i]))
			}
		}
	}
}

// judgeAtRandom grades opening every safe cell, in no order.
func judgeAtRandom(p *Judge, layout board.Layout, see func(index int, j Judgement)) {
	numbers := layout.Numbers()
	for _, i := range rand.New(rand.NewPCG(1, 6)).Perm(layout.Area()) {
		see(i, p.Judge([]int{i}))
		if !layout.Mines.Has(i) {
			p.Opened(i, int(numbers[i]))
		}
	}
}

func TestJudgeIsSoundWithoutSteps(t *testing.T) {
	spec := board.NewSpec(60, 60, 720)
	layout, p, rough := solvertest.RandomLayout(spec, 1, solvertest.None), NewJudge(spec), 0
	p.allowance = 0
	judgeAtRandom(p, layout, func(i int, j Judgement) {
		if j.Safe && layout.Mines.Has(i) || j.Mine && !layout.Mines.Has(i) || !(j.Lowest <= j.Probability && j.Probability <= 1) {
			t.Fatalf("%v judged %+v", spec.Point(i), j)
		}
		if !j.Exact {
			rough++
		}
	})
	if rough == 0 {
		t.Error("the steps never ran out")
	}
}

func BenchmarkJudgeHugeBoardAtRandom(b *testing.B) {
	spec := board.NewSpec(1000, 1000, 200000)
	layout := solvertest.RandomLayout(spec, 1, solvertest.None)
	for b.Loop() {
		judgeAtRandom(NewJudge(spec), layout, func(int, Judgement) {})
	}
}
