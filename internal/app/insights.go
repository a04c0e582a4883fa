package app

import (
	"context"

	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// Insights reviews the last RecentGames finished games that pass a filter and
// have not been deleted. It does so with the file let go, and changes nothing.
func (a App) Insights(ctx context.Context, filter StatsFilter) (review.Insights, error) {
	var games []pastGame
	err := a.Store.View(func(tx *persist.Tx) error {
		for r, err := range a.results(tx, filter, persist.NewestFirst) {
			if err != nil {
				return err
			}
			g, err := tx.Game(r.ID)
			if err != nil {
				return err
			}
			if g == nil {
				continue
			}
			past, err := a.newTurn(tx, g).past()
			games = append(games, past)
			if err != nil || len(games) == RecentGames {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return review.Insights{}, err
	}
	tallies, err := studyEach(ctx, games, a.Progress, func(g pastGame) review.Tally { return review.TallyOf(g.recording, g.timed) })
	return review.Sum(tallies), err
}
