package protocol

import "github.com/minesweeper/minesweeper/internal/app"

// List is the reply to list.
type List struct {
	Games []Game `json:"games"`
}

// NewList describes each game with its save names.
func NewList(listing app.Listing) List {
	return List{each(listing.Games, func(g app.Summary) Game {
		game := NewGame(g)
		game.Saves = append([]string{}, g.Saves...)
		return game
	})}
}
