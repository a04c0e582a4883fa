package noguess

import (
	"context"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
)

func TestTheSolverWinsWithoutAGuess(t *testing.T) {
	for _, c := range []struct {
		spec  board.Spec
		games int
	}{
		{board.NewSpec(9, 9, 10), 1000},
		{board.NewSpec(16, 16, 40), 500},
		{board.NewSpec(16, 30, 99), 1000},
		{board.NewSpec(9, 9, 24), 200},
		{board.NewSpec(32, 32, 245), 10},
		{board.NewSpec(16, 30, 170), 200},
		{board.NewSpec(16, 30, 240), 100},
		{board.NewSpec(100, 100, 2000), 10},
		{board.NewSpec(2, 100, 40), 10},
		{board.NewSpec(1000, 1000, 150_000), 1},
	} {
		got, err := simulate.Run(t.Context(), simulate.Options{
			Spec:  c.spec,
			Games: c.games,
			Lay: func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error) {
				return Generate(ctx, Options{Spec: c.spec, Seed: seed, Start: start})
			},
		})
		if want := (simulate.Result{Games: c.games, Won: c.games}); err != nil || got != want {
			t.Errorf("%s: got %+v (error: %v), want %+v", name(c.spec), got, err, want)
		}
	}
}
