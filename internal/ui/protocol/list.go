package protocol

import "github.com/minesweeper/minesweeper/internal/app"

// List is the reply to list.
type List struct {
	Games []Listed `json:"games"`
}

// Listed is a game in a list.
type Listed struct {
	Summary
	Progress float64  `json:"progress"`
	PlayedAt string   `json:"played_at"`
	Saves    []string `json:"saves"`
}

// NewList describes each game with its save names.
func NewList(listing app.Listing) List {
	return List{each(listing.Games, func(g app.Summary) Listed {
		return Listed{NewSummary(g), g.Progress(), instant(g.PlayedMS), append([]string{}, g.Saves...)}
	})}
}
