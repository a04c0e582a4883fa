package simulate

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// table plays one game after another. It needs no engine.Game: it keeps no
// history, and the solver itself opens the cells around a zero.
type table struct {
	Options
	player *guess.Planner
}

func newTable(o Options) *table {
	return &table{o, guess.NewPlanner(o.Spec, o.Strategy)}
}

// playAll plays count games, or those that it finishes before ctx ends or a layout fails.
func (t *table) playAll(ctx context.Context, seed uint64, count int) (Result, error) {
	var total Result
	for i := range uint64(count) {
		layout, err := t.lay(ctx, seed+i)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return total, err
		}
		total.add(t.play(layout))
	}
	return total, nil
}

func (t *table) lay(ctx context.Context, seed uint64) (board.Layout, error) {
	if t.Lay != nil {
		return t.Lay(ctx, seed, t.Start)
	}
	return engine.Generate(t.Spec, t.FirstClick, seed, t.Start), nil
}

func (t *table) play(layout board.Layout) Result {
	t.player.Reset()
	numbers := layout.Numbers()
	result := Result{Games: 1}
	choice := guess.Choice{Index: t.Spec.Index(t.Start), Certain: t.FirstClick != board.Any || t.Spec.Mines == 0}
	for covered := t.Spec.Area() - t.Spec.Mines; ; choice = t.player.Next() {
		if !choice.Certain {
			result.Guesses++
		}
		if layout.Mines.Has(choice.Index) {
			return result
		}
		if covered--; covered == 0 {
			result.Won = 1
			return result
		}
		t.player.Opened(choice.Index, int(numbers[choice.Index]))
	}
}
