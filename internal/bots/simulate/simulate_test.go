package simulate

import (
	"context"
	"errors"
	"math"
	"runtime"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

var (
	beginner = board.NewSpec(9, 9, 10)
	expert   = board.NewSpec(16, 30, 99)
)

func run(t *testing.T, o Options) Result {
	t.Helper()
	result, err := Run(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestJobsAndRangesDoNotMatter(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(7))
	o := Options{Spec: expert, FirstClick: board.Safe, Seed: math.MaxUint64 - 40, Games: 120, Jobs: 1}
	whole := run(t, o)
	for _, o.Jobs = range []int{0, 2, 7} {
		if got := run(t, o); got != whole {
			t.Errorf("%d jobs give %+v, one gives %+v", o.Jobs, got, whole)
		}
	}
	o.Games = 47
	sum := run(t, o)
	o.Seed, o.Games = o.Seed+47, 73
	sum.add(run(t, o))
	if sum != whole {
		t.Errorf("two ranges add up to %+v, want %+v", sum, whole)
	}
}

// The counts pin the solver's play, which must be the same on every machine.
// A change that is meant to alter the play changes them, and docs/dev/timings.md.
func TestFingerprint(t *testing.T) {
	for strategy, want := range map[guess.Strategy]Result{
		guess.Best:   {500, 201, 1483},
		guess.Fast:   {1000, 408, 3024},
		guess.Safest: {1000, 385, 3296},
	} {
		if got := run(t, Options{Spec: expert, FirstClick: board.Safe, Games: want.Games, Strategy: strategy}); got != want {
			t.Errorf("%v: got %+v, want %+v", strategy, got, want)
		}
	}
}

func TestGuessesCountOnlyRisks(t *testing.T) {
	pair := Options{Spec: board.NewSpec(1, 2, 1), Games: 200, FirstClick: board.Safe}
	if got := run(t, pair); got != (Result{200, 200, 0}) {
		t.Errorf("with a safe start: %+v", got)
	}
	pair.FirstClick = board.Any
	want := Result{Games: 200, Guesses: 200}
	for seed := range uint64(200) {
		if engine.Generate(pair.Spec, board.Any, seed, board.Point{Row: 1, Col: 1}).Mines.Has(1) {
			want.Won++
		}
	}
	if got := run(t, pair); got != want {
		t.Errorf("with no protection: %+v, want %+v", got, want)
	}
}

func TestCancelKeepsAPrefix(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	heard := 0
	o := Options{Spec: beginner, Games: math.MaxInt, Played: func(done int, _ Result) error {
		if done <= heard {
			t.Errorf("progress went from %d to %d", heard, done)
		}
		heard = done
		if done >= 300 {
			cancel()
		}
		return nil
	}}
	partial, err := Run(ctx, o)
	if err != nil || partial.Games != heard {
		t.Fatalf("got %+v and %v after hearing of %d games", partial, err, heard)
	}
	o.Games, o.Played = partial.Games, nil
	if want := run(t, o); partial != want {
		t.Errorf("got %+v, but those seeds give %+v", partial, want)
	}
}

func TestLayFailureIsTheEarliest(t *testing.T) {
	first, later := errors.New("first"), errors.New("later")
	result, err := Run(t.Context(), Options{Spec: beginner, Games: 5000,
		Lay: func(_ context.Context, seed uint64, start board.Point) (board.Layout, error) {
			switch {
			case seed == 250:
				return board.Layout{}, first
			case seed > 250:
				return board.Layout{}, later
			}
			return engine.Generate(beginner, board.Opening, seed, start), nil
		}})
	if !errors.Is(err, first) || result.Games != 250 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	for _, o := range []Options{
		{Spec: board.NewSpec(3, 3, 9), Games: 1},
		{Spec: beginner, Start: board.Point{Row: 10, Col: 1}, Games: 1},
	} {
		if _, err := Run(t.Context(), o); err == nil {
			t.Errorf("%+v was accepted", o)
		}
	}
}

func TestInterval(t *testing.T) {
	for result, want := range map[Result][2]float64{
		{Games: 100, Won: 50}: {0.403832, 0.596168},
		{Games: 10, Won: 0}:   {0, 0.277533},
		{Games: 10, Won: 10}:  {0.722467, 1},
		{}:                    {0, 1},
	} {
		if low, high := result.Interval(); math.Abs(low-want[0]) > 1e-6 || math.Abs(high-want[1]) > 1e-6 {
			t.Errorf("%+v: %v to %v, want %v", result, low, high, want)
		}
	}
}

func BenchmarkExpertGame(b *testing.B) {
	for name, o := range map[string]Options{
		"safe":    {FirstClick: board.Safe},
		"opening": {FirstClick: board.Opening},
		"safest":  {FirstClick: board.Safe, Strategy: guess.Safest},
	} {
		b.Run(name, func(b *testing.B) {
			o.Spec, o.Games, o.Jobs = expert, b.N, 1
			b.ReportAllocs()
			if _, err := Run(b.Context(), o); err != nil {
				b.Fatal(err)
			}
		})
	}
}
