// Package simulate has the solver play many seeded games in memory.
package simulate

import (
	"cmp"
	"context"
	"errors"
	"math"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/inorder"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// Options says which games to play, and how.
type Options struct {
	Spec       board.Spec
	FirstClick board.FirstClick
	Start      board.Point // zero: guess.FirstMove
	Seed       uint64      // game i has the seed Seed+i
	Games      int
	Jobs       int // games played at once; 0 is one for each core, which is also the most
	Strategy   guess.Strategy

	// Lay makes a game's layout; nil is engine.Generate. It is called from
	// several goroutines at once.
	Lay func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error)
	// Played, if not nil, hears of each game in order, counted from 1. Its error
	// ends the run.
	Played func(game int, result Result) error
}

// Result counts games. The results of separate ranges of seeds add up.
type Result struct {
	Games, Won int
	Guesses    int // a protected first reveal is none
}

func (r *Result) add(more Result) {
	r.Games += more.Games
	r.Won += more.Won
	r.Guesses += more.Guesses
}

// WinRate is the share of the games that were won; 0 if there were none.
func (r Result) WinRate() float64 { return float64(r.Won) / float64(max(r.Games, 1)) }

// Interval is the 95% Wilson interval of the win rate.
func (r Result) Interval() (low, high float64) {
	if r.Games == 0 {
		return 0, 1
	}
	const z = 1.959963984540054
	lowerBound := func(won int) float64 {
		if won == 0 {
			return 0
		}
		n, k := float64(r.Games), float64(won)
		return (k + z*z/2 - float64(z*math.Sqrt(k*(n-k)/n+z*z/4))) / (n + z*z)
	}
	return lowerBound(r.Won), 1 - lowerBound(r.Games-r.Won)
}

// Run plays the games. The result does not depend on Jobs. If ctx ends first,
// it is that of the first Result.Games seeds, and the error is nil. If Lay
// fails, the error is that of the earliest seed.
func Run(ctx context.Context, o Options) (Result, error) {
	if err := o.Spec.Check(); err != nil {
		return Result{}, err
	}
	if o.Start.IsZero() {
		o.Start = guess.FirstMove(o.Spec, o.FirstClick)
	}
	if err := o.Spec.CheckPoint(o.Start); err != nil {
		return Result{}, err
	}
	if o.Lay == nil {
		o.Lay = func(_ context.Context, seed uint64, start board.Point) (board.Layout, error) {
			return engine.Generate(o.Spec, o.FirstClick, seed, start), nil
		}
	}
	jobs := inorder.Jobs(o.Jobs)
	// A batch is worth handing over, yet short enough to keep every job busy.
	batch := max(min(8192/o.Spec.Area(), o.Games/(8*jobs)), 1)
	var total Result
	for games, err := range inorder.Run(ctx, (o.Games+batch-1)/batch, jobs, func(int) inorder.Task[[]Result] {
		w := worker{o, guess.NewPlanner(o.Spec, o.Strategy)}
		return func(ctx context.Context, i int) ([]Result, error) {
			return w.playBatch(ctx, o.Seed+uint64(i*batch), min(batch, o.Games-i*batch))
		}
	}) {
		for _, game := range games {
			total.add(game)
			if o.Played != nil {
				if err := o.Played(total.Games, game); err != nil {
					return total, err
				}
			}
		}
		if err != nil && !errors.Is(err, ctx.Err()) {
			return total, err
		}
	}
	return total, nil
}

// worker plays one game after another. It needs no engine.Game: it keeps no
// history, and the solver itself opens the cells around a zero.
type worker struct {
	Options
	planner *guess.Planner
}

// playBatch returns a Result for each game that ends before ctx does, or a layout fails.
func (w *worker) playBatch(ctx context.Context, seed uint64, count int) ([]Result, error) {
	games := make([]Result, 0, count)
	for i := range uint64(count) {
		layout, err := w.Lay(ctx, seed+i, w.Start)
		if err := cmp.Or(ctx.Err(), err); err != nil {
			return games, err
		}
		games = append(games, w.play(layout))
	}
	return games, nil
}

func (w *worker) play(layout board.Layout) Result {
	w.planner.Reset()
	numbers := layout.Numbers()
	result := Result{Games: 1}
	choice := guess.Choice{Index: w.Spec.Index(w.Start), Certain: w.FirstClick != board.Any || w.Spec.Mines == 0}
	for covered := w.Spec.Area() - w.Spec.Mines; ; choice = w.planner.Next() {
		if !choice.Certain {
			result.Guesses++
		}
		if layout.Mines.Has(choice.Index) {
			return result
		}
		covered--
		if covered == 0 {
			result.Won = 1
			return result
		}
		w.planner.Opened(choice.Index, int(numbers[choice.Index]))
	}
}
