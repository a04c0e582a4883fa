package app

import (
	"context"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// dailyDeal is the board that everyone gets on a date. Players compare their
// results on it, so it must never change.
func dailyDeal(spec board.Spec, date time.Time) Deal {
	const salt = 0xDA11 << 48 // keeps it apart from the seeds that people pick
	year, month, day := date.UTC().Date()
	return Deal{score.Category{Spec: spec, NoGuess: true}, salt + uint64(year*10000+int(month)*100+day), spec.Middle()}
}

// Daily starts today's board of a spec, with its start open. Only the first try is
// ranked. With goOn, a first try that is unfinished is continued instead.
func (a App) Daily(ctx context.Context, spec board.Spec, goOn bool) (Game, error) {
	now := a.Now()
	deal, date := dailyDeal(spec, now), now.UTC().Format(time.DateOnly)
	layout, err := a.lay(ctx, deal)
	if err != nil {
		return Game{}, err
	}
	return a.enter(func(tx *persist.Tx) (*turn, error) {
		tried, err := tx.FirstDaily(a.Player, date, deal.Category)
		if err != nil {
			return nil, err
		}
		first, err := tx.Game(tried)
		if err != nil || goOn && first != nil && !first.Tally.Status.Over() {
			return a.newTurn(tx, first), err
		}
		g := persist.Game{Category: deal.Category, Seed: deal.Seed, Seeded: true, Daily: date}
		if tried != 0 {
			g.Practice = score.KnownBoard
		}
		t, err := a.add(tx, g, engine.New(spec), nil)
		if err == nil {
			err = t.loadBoard()
		}
		if err != nil {
			return nil, err
		}
		t.lay(layout, deal.Start)
		if first != nil {
			t.share(a.newTurn(tx, first))
		}
		return t, t.play(board.Move{At: deal.Start})
	})
}
