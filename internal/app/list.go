package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// Listing is some of a player's games, newest first.
type Listing struct {
	Games   []Summary
	Current uint64 // the ID of the player's current game, or 0
	More    bool   // the limit left some out
	NowMS   int64
}

// Progress is the share of the safe cells that are open.
func (g Summary) Progress() float64 { return float64(g.Revealed) / float64(g.Area()-g.Mines) }

// List returns the player's games with one of the statuses, or with any if none
// is given. A limit of 0 is no limit.
func (a App) List(limit int, statuses ...board.Status) (listing Listing, err error) {
	if len(statuses) == 0 {
		statuses = []board.Status{board.Ready, board.Playing, board.Won, board.Lost}
	}
	listing.NowMS = a.Now().UnixMilli()
	err = a.Store.View(func(tx *persist.Tx) error {
		games, err := tx.Games(a.Player, statuses, limit+min(limit, 1))
		if err != nil {
			return err
		}
		listing.More = limit > 0 && len(games) > limit
		if listing.More {
			games = games[:limit]
		}
		listing.Games = make([]Summary, len(games))
		for i, g := range games {
			if listing.Games[i], err = a.newTurn(tx, g).summarise(); err != nil {
				return err
			}
			if listing.Games[i].Saves, err = tx.SaveNames(g); err != nil {
				return err
			}
		}
		listing.Current, err = tx.Current(a.Player)
		return err
	})
	return listing, err
}

// Unfinished returns the games to offer for going on with, the last played first.
func (a App) Unfinished() ([]Summary, error) {
	const most = 50
	listing, err := a.List(most, board.Playing)
	return listing.Games, err
}
