package app

import (
	"slices"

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
func (a App) List(limit int, statuses ...board.Status) (Listing, error) {
	if len(statuses) == 0 {
		statuses = []board.Status{board.Ready, board.Playing, board.Won, board.Lost}
	}
	return a.list(limit, func(tx *persist.Tx, limit int) ([]*persist.Game, error) { return tx.Games(a.Player, statuses, limit) })
}

// State is a status, or a part of one for which a list has another word.
type State uint8

// The states that follow the statuses.
const (
	Paused State = State(board.Lost) + 1 + iota
	Resigned
	AnyState
)

// StateNames lists the names of the states before AnyState, in the order of their values.
func StateNames() []string { return append(board.StatusNames(), "paused", "resigned") }

// ListOnly is List for the games in one state.
func (a App) ListOnly(limit int, state State) (Listing, error) {
	where := func(status board.Status, keep func(*persist.Game) bool) (Listing, error) {
		return a.list(limit, func(tx *persist.Tx, limit int) ([]*persist.Game, error) {
			return tx.GamesWhere(a.Player, status, keep, limit)
		})
	}
	switch state {
	case Paused:
		return where(board.Playing, func(g *persist.Game) bool { return g.Paused })
	case Resigned:
		return where(board.Lost, func(g *persist.Game) bool { return len(g.Ending.Exploded) == 0 })
	case AnyState:
		return a.List(limit)
	default:
		return a.List(limit, board.Status(state))
	}
}

func (a App) list(limit int, newest func(tx *persist.Tx, limit int) ([]*persist.Game, error)) (listing Listing, err error) {
	listing.NowMS = a.Now().UnixMilli()
	err = a.Store.View(func(tx *persist.Tx) error {
		games, err := newest(tx, limit+min(limit, 1))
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
			names, err := tx.SaveNames(g)
			if err != nil {
				return err
			}
			listing.Games[i].Saves = slices.DeleteFunc(names, func(name string) bool { return name == g.Name })
		}
		listing.Current, err = tx.Current(a.Player)
		return err
	})
	return listing, err
}

// Unfinished returns the games to offer for going on with: all that have a name or a
// save, and then the newest few that are under way.
func (a App) Unfinished() ([]Summary, error) {
	const few = 10
	listing, err := a.list(0, func(tx *persist.Tx, _ int) (games []*persist.Game, err error) {
		saves, err := tx.Saves(a.Player)
		if err != nil {
			return nil, err
		}
		listed := map[uint64]bool{}
		for _, save := range saves {
			g, err := a.owned(tx, save.GameID)
			if err != nil {
				return nil, err
			}
			if !listed[g.ID] && !g.Status().Over() {
				games, listed[g.ID] = append(games, g), true
			}
		}
		others, err := tx.GamesWhere(a.Player, board.Playing, func(g *persist.Game) bool { return !listed[g.ID] }, few)
		return append(games, others...), err
	})
	return listing.Games, err
}
