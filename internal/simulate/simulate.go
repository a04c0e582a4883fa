// Package simulate has the solver play many seeded games in memory.
package simulate

import (
	"context"
	"math"
	"runtime"
	"sync"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Options says which games to play, and how.
type Options struct {
	Spec       board.Spec
	FirstClick board.FirstClick
	Start      board.Point // zero: solver.FirstMove
	Seed       uint64      // game i has the seed Seed+i
	Games      int
	Jobs       int // games played at once; 0 is one for each core, which is also the most
	Strategy   solver.Strategy

	// Lay makes a game's layout; nil is engine.Generate. It is called from
	// several goroutines at once.
	Lay func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error)
	// Progress, if not nil, hears the rising count of finished games, one call at a time.
	Progress func(done int)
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
		o.Start = solver.FirstMove(o.Spec, o.FirstClick)
	}
	if err := o.Spec.CheckPoint(o.Start); err != nil {
		return Result{}, err
	}
	jobs := runtime.GOMAXPROCS(0)
	if o.Jobs > 0 {
		jobs = min(jobs, o.Jobs)
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	book := ledger{games: o.Games, waiting: map[int]entry{}, progress: o.Progress, stop: stop}
	// A batch is worth taking a lock for, yet short enough to keep every job busy.
	book.batch = max(min(8192/o.Spec.Area(), o.Games/(8*jobs)), 1)
	var workers sync.WaitGroup
	for range min(jobs, o.Games) {
		workers.Go(func() {
			t := newTable(o)
			for ctx.Err() == nil {
				first, count := book.take()
				if count == 0 {
					return
				}
				result, err := t.playAll(ctx, o.Seed+uint64(first), count)
				book.record(first, entry{result, err})
			}
		})
	}
	workers.Wait()
	return book.total, book.err
}

// entry is what came of a batch: its finished games, and what stopped the rest.
type entry struct {
	result Result
	err    error
}

// ledger hands out batches of games, and adds them up in the order of their seeds.
type ledger struct {
	games, batch int
	progress     func(done int)
	stop         func()

	mu      sync.Mutex
	taken   int
	waiting map[int]entry // by first game: batches that ended before an earlier one
	total   Result
	err     error
}

func (l *ledger) take() (first, count int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	first, count = l.taken, min(l.batch, l.games-l.taken)
	l.taken += count
	return first, count
}

func (l *ledger) record(first int, e entry) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[first] = e
	for l.err == nil {
		next, ok := l.waiting[l.total.Games]
		if !ok {
			return
		}
		delete(l.waiting, l.total.Games)
		l.total.add(next.result)
		if l.progress != nil && next.result.Games > 0 {
			l.progress(l.total.Games)
		}
		l.err = next.err
	}
	l.stop()
}
