package inorder

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
)

func TestResultsComeInOrderUpToTheEarliestError(t *testing.T) {
	errHalt := errors.New("halt")
	for _, jobs := range []int{1, 3, 8} {
		var running atomic.Int32
		want, last := 0, error(nil)
		for got, err := range Run(t.Context(), 5000, jobs, func(int) Task[int] {
			return func(_ context.Context, i int) (int, error) {
				running.Add(1)
				defer running.Add(-1)
				for range i % 5 {
					runtime.Gosched()
				}
				if i >= 3000 {
					return i, errHalt
				}
				return i, nil
			}
		}) {
			if got != want {
				t.Fatalf("%d jobs: got result %d, want %d", jobs, got, want)
			}
			want, last = want+1, err
		}
		if want != 3001 || !errors.Is(last, errHalt) || running.Load() != 0 {
			t.Errorf("%d jobs: %d results, ending in %v, with %d tasks still running", jobs, want, last, running.Load())
		}
	}
}

func TestARunEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for got, err := range Run(ctx, 1<<30, 2, func(int) Task[int] {
		return func(_ context.Context, i int) (int, error) { return i, nil }
	}) {
		last = err
		if got == 10 {
			cancel()
		}
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the run ended in %v", last)
	}
}
