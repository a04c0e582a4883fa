package guess

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/solvertest"
)

var expert = board.NewSpec(16, 30, 99)

// playThrough opens every safe cell, and shows each choice to see first. A
// choice that is a mine is replaced by the next safe cell after it.
func playThrough(p *Planner, layout board.Layout, see func(board.View, Choice)) {
	v, numbers := board.NewView(layout.Spec()), layout.Numbers()
	p.Reset()
	for range v.Area() - v.Mines {
		choice := p.Next()
		see(v, choice)
		i := choice.Index
		for layout.Mines.Has(i) || v.Cells[i].IsNumber() {
			i = (i + 1) % v.Area()
		}
		v.Cells[i] = board.Cell(numbers[i])
		p.Opened(i, int(numbers[i]))
	}
}

func TestPlannerGuessesOnlyWhenItMust(t *testing.T) {
	for _, strategy := range []Strategy{Best, Fast, Safest} {
		p := NewPlanner(expert, strategy)
		for seed := range uint64(50) {
			layout := solvertest.RandomLayout(expert, seed, solvertest.None)
			playThrough(p, layout, func(v board.View, c Choice) {
				if v.Cells[c.Index].IsNumber() || c.Certain && layout.Mines.Has(c.Index) {
					t.Fatalf("%v, seed %d: %+v on\n%s", strategy, seed, c, solvertest.Show(v))
				}
				if c.Certain {
					return
				}
				a, err := analysisOf(v)
				if err != nil || len(a.Safe) > 0 || math.Abs(a.Probability[c.Index]-c.Probability) > 1e-9 {
					t.Fatalf("%v, seed %d: %+v, with %v safe and error %v, on\n%s", strategy, seed, c, a.Safe, err, solvertest.Show(v))
				}
				if strategy == Safest && c.Probability > solvertest.Lowest(v, a.Probability)+1e-8 {
					t.Fatalf("seed %d: %+v is not the safest on\n%s", seed, c, solvertest.Show(v))
				}
			})
			if c := p.Next(); c.Index != -1 {
				t.Fatalf("%v, seed %d: %+v after the win", strategy, seed, c)
			}
		}
	}
}

func TestResetLeavesNoTrace(t *testing.T) {
	choices := func(p *Planner, seed uint64) (all []Choice) {
		playThrough(p, solvertest.RandomLayout(expert, seed, solvertest.None), func(_ board.View, c Choice) { all = append(all, c) })
		return all
	}
	used := NewPlanner(expert, Best)
	for seed := range uint64(25) {
		if !slices.Equal(choices(used, seed), choices(NewPlanner(expert, Best), seed)) {
			t.Fatalf("seed %d: a used Planner and a new one differ", seed)
		}
	}
}

func TestWarmPlannerDoesNotAllocate(t *testing.T) {
	p := NewPlanner(expert, Best)
	layout := solvertest.RandomLayout(expert, 1, solvertest.None)
	numbers := layout.Numbers()
	var order []int
	playThrough(p, layout, func(_ board.View, c Choice) { order = append(order, c.Index) })
	play := func() {
		p.Reset()
		for _, i := range order {
			p.Next()
			if !layout.Mines.Has(i) {
				p.Opened(i, int(numbers[i]))
			}
		}
	}
	for range 10 {
		play()
	}
	if n := testing.AllocsPerRun(5, play); n > 0 {
		t.Errorf("a game takes %v allocations", n)
	}
}

func TestPlannerClearsALargeBoard(t *testing.T) {
	spec := board.NewSpec(200, 200, 7000)
	layout := solvertest.RandomLayout(spec, 1, solvertest.None)
	playThrough(NewPlanner(spec, Best), layout, func(v board.View, c Choice) {
		if v.Cells[c.Index].IsNumber() || c.Certain && layout.Mines.Has(c.Index) {
			t.Fatalf("chose %+v", c)
		}
	})
}

// winsAfter is the most layouts that can be won after opening a cell, by trying everything.
func winsAfter(size board.Size, layouts []uint64, opened uint64, cell int) (wins int) {
	var groups [9][]uint64
	for _, mines := range layouts {
		if mines>>cell&1 == 0 {
			n := bits.OnesCount64(mines & solvertest.Ring(size, cell))
			groups[n] = append(groups[n], mines)
		}
	}
	opened |= 1 << cell
	for _, group := range groups {
		best := min(len(group), 1)
		for next := 0; next < size.Area() && best < len(group); next++ {
			if opened>>next&1 == 0 {
				best = max(best, winsAfter(size, group, opened, next))
			}
		}
		wins += best
	}
	return wins
}

func TestEndgameGuessIsTheBest(t *testing.T) {
	tried := 0
	for seed := range uint64(4000) {
		v := solvertest.SmallView(seed)
		var opened uint64
		for i, c := range v.Cells {
			if c.IsNumber() {
				opened |= 1 << i
			}
		}
		c := plannerAt(t, v).Next()
		if c.Certain || c.Index < 0 || v.Area()-bits.OnesCount64(opened) > 8 {
			continue
		}
		tried++
		layouts := solvertest.EveryLayout(v)
		got := winsAfter(v.Size, layouts, opened, c.Index)
		for i, cell := range v.Cells {
			if !cell.IsNumber() && winsAfter(v.Size, layouts, opened, i) > got {
				t.Fatalf("seed %d: %v wins more than %v on\n%s", seed, v.Point(i), v.Point(c.Index), solvertest.Show(v))
			}
		}
	}
	if tried < 200 {
		t.Errorf("only %d endgames were tried", tried)
	}
}

func TestFirstMoveIsOnTheBoard(t *testing.T) {
	for side := 1; side < 10; side++ {
		for rule := range board.Any + 1 {
			if spec := board.NewSpec(side, 10-side, 3); !spec.Contains(FirstMove(spec, rule)) {
				t.Errorf("%v under %v starts at %v", spec, rule, FirstMove(spec, rule))
			}
		}
	}
}

func BenchmarkPlayHugeBoard(b *testing.B) {
	spec := board.NewSpec(1000, 1000, 150000)
	layout, p := solvertest.RandomLayout(spec, 1, solvertest.None), NewPlanner(spec, Best)
	for b.Loop() {
		playThrough(p, layout, func(board.View, Choice) {})
	}
}
