package solver

import (
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

var expert = board.NewSpec(16, 30, 99)

// playThrough opens every safe cell, and shows each choice to see first. A
// choice that is a mine is replaced by the next safe cell after it.
func playThrough(p *Player, layout board.Layout, see func(board.View, Choice)) {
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

func TestPlayerGuessesOnlyWhenItMust(t *testing.T) {
	for _, strategy := range []Strategy{Best, Fast, Safest} {
		p := NewPlayer(expert, strategy)
		for seed := range uint64(50) {
			layout := randomLayout(expert, seed, none)
			playThrough(p, layout, func(v board.View, c Choice) {
				if v.Cells[c.Index].IsNumber() || c.Certain && layout.Mines.Has(c.Index) {
					t.Fatalf("%v, seed %d: %+v on\n%s", strategy, seed, c, show(v))
				}
				if c.Certain {
					return
				}
				a, err := analysisOf(v)
				if err != nil || len(a.Safe) > 0 || math.Abs(a.Probability[c.Index]-c.Probability) > 1e-9 {
					t.Fatalf("%v, seed %d: %+v, with %v safe and error %v, on\n%s", strategy, seed, c, a.Safe, err, show(v))
				}
				if strategy == Safest && c.Probability > lowest(v, a.Probability)+1e-8 {
					t.Fatalf("seed %d: %+v is not the safest on\n%s", seed, c, show(v))
				}
			})
			if c := p.Next(); c.Index != -1 {
				t.Fatalf("%v, seed %d: %+v after the win", strategy, seed, c)
			}
		}
	}
}

func lowest(v board.View, odds []float64) float64 {
	least := 1.0
	for i, p := range odds {
		if !v.Cells[i].IsNumber() {
			least = min(least, p)
		}
	}
	return least
}

func TestResetLeavesNoTrace(t *testing.T) {
	choices := func(p *Player, seed uint64) (all []Choice) {
		playThrough(p, randomLayout(expert, seed, none), func(_ board.View, c Choice) { all = append(all, c) })
		return all
	}
	used := NewPlayer(expert, Best)
	for seed := range uint64(25) {
		if !slices.Equal(choices(used, seed), choices(NewPlayer(expert, Best), seed)) {
			t.Fatalf("seed %d: a used Player and a new one differ", seed)
		}
	}
}

func TestWarmPlayerDoesNotAllocate(t *testing.T) {
	p := NewPlayer(expert, Best)
	layout := randomLayout(expert, 1, none)
	numbers := layout.Numbers()
	var order []int
	playThrough(p, layout, func(_ board.View, c Choice) { order = append(order, c.Index) })
	play := func() {
		p.Reset()
		for _, i := range order {
			if p.Next(); !layout.Mines.Has(i) {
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

func TestPlayerClearsALargeBoard(t *testing.T) {
	spec := board.NewSpec(200, 200, 7000)
	layout := randomLayout(spec, 1, none)
	playThrough(NewPlayer(spec, Best), layout, func(v board.View, c Choice) {
		if v.Cells[c.Index].IsNumber() || c.Certain && layout.Mines.Has(c.Index) {
			t.Fatalf("chose %+v", c)
		}
	})
}

// winsAfter is the most layouts that can be won after opening a cell, by trying everything.
func winsAfter(size board.Size, layouts []uint64, opened uint64, cell int) (wins int) {
	var groups [9][]uint64
	for _, mines := range layouts {
		if n := bits.OnesCount64(mines & ring(size, cell)); mines>>cell&1 == 0 {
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
		v := smallView(seed)
		var opened uint64
		for i, c := range v.Cells {
			if c.IsNumber() {
				opened |= 1 << i
			}
		}
		c := loadPlayer(v).Next()
		if c.Certain || c.Index < 0 || v.Area()-bits.OnesCount64(opened) > 8 {
			continue
		}
		tried++
		layouts := everyLayout(v)
		got := winsAfter(v.Size, layouts, opened, c.Index)
		for i, cell := range v.Cells {
			if !cell.IsNumber() && winsAfter(v.Size, layouts, opened, i) > got {
				t.Fatalf("seed %d: %v wins more than %v on\n%s", seed, v.Point(i), v.Point(c.Index), show(v))
			}
		}
	}
	if tried < 200 {
		t.Errorf("only %d endgames were tried", tried)
	}
}

func TestLookaheadAgreesWithAnalyze(t *testing.T) {
	outcomes := 0
	for seed := range uint64(1500) {
		v := smallView(seed)
		p := loadPlayer(v)
		if p.solve(p.hasSafe) {
			continue
		}
		p.findLikelyFifties()
		p.beginLooking()
		for s := range p.unknown.All() {
			if !p.probe(spot(s)) {
				t.Fatalf("seed %d: could not probe", seed)
			}
			l, chances := &p.lookahead, p.weighOutcomes()
			for rest := l.probe.outcomes; rest != 0; rest &= rest - 1 {
				outcome := bits.TrailingZeros16(rest)
				next := board.View{Spec: v.Spec, Cells: slices.Clone(v.Cells)}
				next.Cells[p.indexOf(spot(s))] = board.Cell(outcome - int(p.cells[s].need))
				a, err := analysisOf(next)
				if (chances[outcome] == 0) != (err != nil) {
					t.Fatalf("seed %d: the lookahead disagrees with the error %v on\n%s", seed, err, show(next))
				}
				if err == nil {
					p.suppose(outcome)
				}
				for _, part := range l.parts {
					for _, b := range part.boxes {
						if err == nil && math.Abs(b.risk-a.Probability[p.indexOf(part.cellsOf(&b)[0])]) > 1e-9 {
							t.Fatalf("seed %d: the lookahead has other odds on\n%s", seed, show(next))
						}
					}
				}
				outcomes++
			}
		}
	}
	if outcomes < 1000 {
		t.Errorf("only %d outcomes were tried", outcomes)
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
	layout, p := randomLayout(spec, 1, none), NewPlayer(spec, Best)
	for b.Loop() {
		playThrough(p, layout, func(board.View, Choice) {})
	}
}
