// Package inorder does numbered tasks on several cores, and hands their results
// over in order, so that what comes out never depends on how many cores there are.
package inorder

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"sync/atomic"
)

// Task does task i. An error ends the run.
type Task[Result any] func(ctx context.Context, i int) (Result, error)

// Jobs is how many cores a run may use when asked for this many; 0 is all.
func Jobs(asked int) int {
	if cores := runtime.GOMAXPROCS(0); asked <= 0 || asked > cores {
		return cores
	}
	return asked
}

// Run yields the results of the tasks from 0 to count-1. Each of the jobs does
// its tasks with the Task that start made for it, which can so keep scratch
// memory. The run ends after the earliest error, which is ctx's own if ctx ends.
// No task is running once the loop over it is left.
func Run[Result any](ctx context.Context, count, jobs int, start func(job int) Task[Result]) iter.Seq2[Result, error] {
	type outcome struct {
		result Result
		err    error
	}
	return func(yield func(Result, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		// A task needs a ticket, which comes back once its result is handed over. So
		// memory is bounded, and task i finds slot i%len(slots) empty.
		const leadPerJob = 64
		jobs = max(min(jobs, count), 1)
		slots, tickets := make([]chan outcome, leadPerJob*jobs), make(chan struct{}, leadPerJob*jobs)
		for i := range slots {
			slots[i] = make(chan outcome, 1)
			tickets <- struct{}{}
		}
		var taken atomic.Int64
		for job := range jobs {
			task := start(job)
			workers.Go(func() {
				for {
					select {
					case <-tickets:
					case <-ctx.Done():
						return
					}
					i := int(taken.Add(1) - 1)
					if i >= count || ctx.Err() != nil {
						return
					}
					result, err := task(ctx, i)
					slots[i%len(slots)] <- (outcome{result, err})
					if err != nil {
						return
					}
				}
			})
		}

		for i := range count {
			var next outcome
			select {
			case next = <-slots[i%len(slots)]:
				tickets <- struct{}{}
			case <-ctx.Done():
				next.err = ctx.Err()
			}
			if !yield(next.result, next.err) || next.err != nil {
				return
			}
		}
	}
}
