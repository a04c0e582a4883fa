package noguess

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// generate returns a layout whose mine count and opening have been checked.
func generate(t *testing.T, spec board.Spec, seed uint64, start board.Point) board.Layout {
	t.Helper()
	layout, err := Generate(t.Context(), Options{Spec: spec, Seed: seed, Start: start})
	if err != nil {
		t.Fatalf("%s, seed %d, from %v: %v", name(spec), seed, start, err)
	}
	if layout.Spec() != spec {
		t.Fatalf("seed %d, from %v: got %s, want %s", seed, start, name(layout.Spec()), name(spec))
	}
	if i := spec.Index(start); layout.Mines.Has(i) || layout.Numbers()[i] != 0 {
		t.Fatalf("%s, seed %d: a mine lies around the start %v", name(spec), seed, start)
	}
	return layout
}

// starts returns the middle, two corners and two edges.
func starts(size board.Size) []board.Point {
	middle := size.Middle()
	return []board.Point{
		middle,
		{Row: 1, Col: 1},
		{Row: size.Rows, Col: size.Cols},
		{Row: 1, Col: middle.Col},
		{Row: middle.Row, Col: size.Cols},
	}
}

func TestTheCheckerClearsEveryBoard(t *testing.T) {
	for _, c := range []struct {
		spec  board.Spec
		drawn bool
		seeds uint64
	}{
		{board.NewSpec(9, 9, 10), true, 40},
		{board.NewSpec(16, 16, 40), true, 20},
		{board.NewSpec(16, 30, 99), true, 30},
		{board.NewSpec(30, 16, 99), true, 5},
		{board.NewSpec(6, 6, 14), true, 20},
		{board.NewSpec(16, 60, 170), true, 3},
		{board.NewSpec(9, 9, 0), true, 1},
		{board.NewSpec(16, 30, 170), false, 20},
		{board.NewSpec(9, 9, 40), false, 20},
		{board.NewSpec(4, 4, 7), false, 5},
		{board.NewSpec(100, 100, 2000), false, 1},
		{board.NewSpec(6, 56, 100), false, 5},
		{board.NewSpec(6, 57, 100), false, 5},
		{board.NewSpec(8, 170, 500), false, 2},
		{board.NewSpec(1, 120, 30), false, 5},
		{board.NewSpec(60, 2, 20), false, 5},
		{board.NewSpec(3, 60, 40), false, 5},
		{board.NewSpec(1, 1, 0), false, 1},
	} {
		t.Run(name(c.spec), func(t *testing.T) {
			if drawable(c.spec) != c.drawn {
				t.Fatalf("drawable is %t", !c.drawn)
			}
			for _, start := range starts(c.spec.Size) {
				for seed := range c.seeds {
					if layout := generate(t, c.spec, seed, start); !checkerClears(layout, start) {
						t.Fatalf("seed %d needs a guess from %v:\n%s", seed, start, strings.Join(layout.Lines(), "\n"))
					}
				}
			}
		})
	}
}

// Drawing is unbiased only if it rejects no layout that logic can clear.
func TestDrawingAcceptsJustWhatTheCheckerClears(t *testing.T) {
	for _, c := range []struct {
		spec    board.Spec
		layouts uint64
	}{
		{board.NewSpec(6, 6, 11), 3000},
		{board.NewSpec(9, 9, 19), 2000},
		{board.NewSpec(16, 30, 99), 300},
		{board.NewSpec(8, 64, 75), 200},
	} {
		cleared := uint64(0)
		for seed := range c.layouts {
			g := generator{ctx: t.Context(), random: engine.NewRand(seed, 0), steps: budget(c.spec.Size)}
			g.resize(c.spec.Size, starts(c.spec.Size)[seed%5])
			g.deal(c.spec.Mines)
			want := checkerClears(g.layout(), g.start)
			if g.solvable() != want {
				t.Fatalf("from %v, the checker says %t of\n%s", g.start, want, strings.Join(g.layout().Lines(), "\n"))
			}
			if want {
				cleared++
			}
		}
		if cleared == 0 || cleared == c.layouts {
			t.Errorf("%s: %d of %d layouts were cleared; the sample needs both kinds", name(c.spec), cleared, c.layouts)
		}
	}
}

func TestDrawingIsUniform(t *testing.T) {
	spec, start := board.NewSpec(4, 5, 4), board.Point{Row: 1, Col: 1}
	const aroundStart = 0b00011_00011
	drawn := map[uint64]int{}
	for mines := range uint64(1) << spec.Area() {
		if bits.OnesCount64(mines) == spec.Mines && mines&aroundStart == 0 &&
			checkerClears(board.Layout{Size: spec.Size, Mines: board.Bits{mines}}, start) {
			drawn[mines] = 0
		}
	}

	const each = 100
	layouts := len(drawn)
	for seed := range uint64(each * layouts) {
		drawn[generate(t, spec, seed, start).Mines[0]]++
	}
	if len(drawn) != layouts {
		t.Fatalf("%d of the layouts drawn need a guess", len(drawn)-layouts)
	}
	chiSquare := 0.0
	for mines, times := range drawn {
		if times == 0 {
			t.Errorf("layout %020b was never drawn", mines)
		}
		chiSquare += float64((times-each)*(times-each)) / each
	}
	if freedom := float64(layouts - 1); chiSquare > freedom+4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.0f over %d layouts", chiSquare, layouts)
	}
}

func TestExpertKeepsItsMean3BV(t *testing.T) {
	const boards = 4000
	spec, sum := board.NewSpec(16, 30, 99), 0
	for seed := range uint64(boards) {
		sum += engine.Measure(generate(t, spec, seed, spec.Middle())).BBBV
	}
	if mean := float64(sum) / boards; mean < 170.5 || mean > 173.5 {
		t.Errorf("the mean 3BV is %.1f, want near 172", mean)
	}
}

func TestTheSameOptionsGiveTheSameBoard(t *testing.T) {
	var options []Options
	var want []board.Layout
	for seed := range uint64(10) {
		for _, spec := range []board.Spec{board.NewSpec(16, 30, 99), board.NewSpec(70, 120, 2500), board.NewSpec(9, 9, 22)} {
			layout := generate(t, spec, seed, spec.Middle())
			if slices.ContainsFunc(want, func(l board.Layout) bool { return slices.Equal(l.Mines, layout.Mines) }) {
				t.Errorf("%s: seed %d repeats the board of another", name(spec), seed)
			}
			options, want = append(options, Options{Spec: spec, Seed: seed, Start: spec.Middle()}), append(want, layout)
		}
	}

	// Each goroutine takes its own order, so scratch memory comes from other boards.
	var group sync.WaitGroup
	for _, stride := range []int{1, 7, 11, 29} {
		group.Go(func() {
			for n := range options {
				i := n * stride % len(options)
				if got, err := Generate(t.Context(), options[i]); err != nil || !slices.Equal(got.Mines, want[i].Mines) {
					t.Errorf("%s, seed %d: another board the second time (error: %v)", name(options[i].Spec), options[i].Seed, err)
				}
			}
		})
	}
	group.Wait()
}

func TestImpossibleNamesACountThatWorks(t *testing.T) {
	for _, c := range []struct {
		spec board.Spec
		want int
	}{
		{board.NewSpec(9, 9, 70), 40},
		{board.NewSpec(9, 9, 80), 40},
		{board.NewSpec(4, 4, 8), 7},
		{board.NewSpec(3, 3, 1), 0},
		{board.NewSpec(1, 2, 1), 0},
		{board.NewSpec(2, 30, 11), 10},
		{board.NewSpec(31, 2, 50), 30},
		{board.NewSpec(200, 200, 36_000), 20_000},
	} {
		layout, err := Generate(t.Context(), Options{Spec: c.spec, Seed: 1, Start: c.spec.Middle()})
		if !fault.Is(err, fault.Impossible) || !layout.IsZero() {
			t.Fatalf("%s: got the error %v, want impossible and no layout", name(c.spec), err)
		}
		if failure := fault.From(err); failure.Next != fault.FewerMines || failure.Mines != c.want {
			t.Errorf("%s: %q does not suggest %d mines", name(c.spec), err, c.want)
		}
		generate(t, board.Spec{Size: c.spec.Size, Mines: c.want}, 1, c.spec.Middle())
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for code, o := range map[fault.Code]Options{
		fault.BadBoard: {Spec: board.NewSpec(9, 9, -1), Start: board.Point{Row: 1, Col: 1}},
		fault.OffBoard: {Spec: board.NewSpec(9, 9, 10), Start: board.Point{Row: 10, Col: 1}},
	} {
		if _, err := Generate(t.Context(), o); !fault.Is(err, code) {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestCancelling(t *testing.T) {
	// The first is cancelled in its search, the second in the search for a count to suggest.
	for _, spec := range []board.Spec{board.NewSpec(1000, 1000, 400_000), board.NewSpec(1000, 1000, 900_000)} {
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		o := Options{Spec: spec, Start: spec.Middle(), Progress: func(int, int) { calls++; cancel() }}
		if _, err := Generate(ctx, o); !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%s: got %v after %d reports, want to be cancelled at the first", name(spec), err, calls)
		}
		o.Spec.Mines = 0
		if _, err := Generate(ctx, o); !errors.Is(err, context.Canceled) {
			t.Errorf("with a context that has ended: got %v", err)
		}
	}
}

func TestProgressCountsCells(t *testing.T) {
	spec, furthest := board.NewSpec(600, 600, 120_000), 0
	_, err := Generate(t.Context(), Options{Spec: spec, Start: spec.Middle(), Progress: func(done, total int) {
		if done < 0 || done > total || total != spec.Area() {
			t.Errorf("progress is %d of %d", done, total)
		}
		furthest = max(furthest, done)
	}})
	if err != nil || furthest == 0 {
		t.Errorf("progress reached %d (error: %v)", furthest, err)
	}
}
