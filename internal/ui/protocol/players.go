package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// Players is the reply to player.
type Players struct {
	Players []Player `json:"players"`
}

// Player is someone who has games or results in the data file.
type Player struct {
	Name     string  `json:"name"`
	Current  bool    `json:"current"`
	Games    int     `json:"games"`
	Saves    int     `json:"saves"`
	Played   int     `json:"played"`
	Won      int     `json:"won"`
	PlayedAt *string `json:"played_at"`
}

// NewPlayers describes the players. current is the one that the settings name.
func NewPlayers(players []app.PlayerSummary, current string) Players {
	return Players{each(players, func(p app.PlayerSummary) Player {
		player := Player{p.Name, board.FoldName(p.Name) == board.FoldName(current), p.Games, p.Saves, p.Results, p.Wins, nil}
		if p.Games > 0 {
			player.PlayedAt = new(instant(p.PlayedMS))
		}
		return player
	})}
}

// RenamedPlayer is the reply to player rename.
type RenamedPlayer struct {
	Renamed      string        `json:"renamed"`
	To           string        `json:"to"`
	Merged       bool          `json:"merged"`
	RenamedSaves []RenamedSave `json:"renamed_saves"`
	Duplicates   int           `json:"duplicates"`
}

// NewRenamedPlayer describes a change of name.
func NewRenamedPlayer(r app.Renamed) RenamedPlayer {
	return RenamedPlayer{r.From.Name, r.To, r.Joined, NewRenamedSaves(r.Saves), r.Duplicates}
}

// RenamedSave is a save that had to take another name, because its own was taken.
type RenamedSave struct {
	Player string `json:"player"`
	From   string `json:"from"`
	To     string `json:"to"`
}

// NewRenamedSaves is never nil.
func NewRenamedSaves(saves []app.RenamedSave) []RenamedSave {
	return each(saves, func(s app.RenamedSave) RenamedSave { return RenamedSave(s) })
}

// DeletedPlayer is the reply to player delete.
type DeletedPlayer struct {
	Deleted string `json:"deleted"`
	Games   int    `json:"games"`
	Saves   int    `json:"saves"`
	Results int    `json:"results"`
}

// NewDeletedPlayer describes what went with a player.
func NewDeletedPlayer(p app.PlayerSummary) DeletedPlayer {
	return DeletedPlayer{p.Name, p.Games, p.Saves, p.Results}
}
