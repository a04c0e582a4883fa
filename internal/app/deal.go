package app

import (
	"context"
	"iter"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/inorder"
	"github.com/minesweeper/minesweeper/internal/noguess"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Deal is everything that decides a layout.
type Deal struct {
	score.Category
	Seed  uint64
	Start board.Point // the first reveal
}

// Lay returns the deal's layout. progress may be nil.
func (d Deal) Lay(ctx context.Context, progress func(done, total int)) (board.Layout, error) {
	if d.NoGuess {
		return noguess.Generate(ctx, noguess.Options{Spec: d.Spec, Seed: d.Seed, Start: d.Start, Progress: progress})
	}
	return d.plain(), ctx.Err()
}

// Crowded reports whether the deal puts mines beside a first reveal that should
// have none, because they do not all fit elsewhere.
func (d Deal) Crowded() bool {
	return d.FirstClick == board.Opening && !d.NoGuess && engine.Crowded(d.Spec, d.Start)
}

func (d Deal) plain() board.Layout { return engine.Generate(d.Spec, d.FirstClick, d.Seed, d.Start) }

// Board is a generated layout.
type Board struct {
	Deal
	Layout board.Layout
}

// BBBV measures the layout's 3BV.
func (b Board) BBBV() int { return engine.Measure(b.Layout).BBBV }

// Boards yields count boards, for the seeds from d.Seed up, in that order
// however many jobs lay them; 0 jobs is one for each core. It ends after an
// error. progress, which may be nil, is called for the first job's boards.
func (d Deal) Boards(ctx context.Context, count, jobs int, progress func(done, total int)) iter.Seq2[Board, error] {
	return inorder.Run(ctx, count, inorder.Jobs(jobs), func(job int) inorder.Task[Board] {
		report := progress
		if job > 0 {
			report = nil
		}
		return func(ctx context.Context, i int) (Board, error) {
			next := Deal{d.Category, d.Seed + uint64(i), d.Start}
			layout, err := next.Lay(ctx, report)
			return Board{next, layout}, err
		}
	})
}

// WithImpliedRules completes a category that was asked for: no-guess needs an opening.
func WithImpliedRules(asked score.Category) score.Category {
	if asked.NoGuess {
		asked.FirstClick = board.Opening
	}
	return asked
}
