package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Config is the reply to config.
type Config struct {
	Settings map[string]Setting `json:"settings"`
	Files    []SettingsFile     `json:"files"`
}

// Setting is a value and where it came from.
type Setting struct {
	Value  string `json:"value"`
	Source string `json:"source"`
}

// SettingsFile is a file that was looked for.
type SettingsFile struct {
	Path    string `json:"path"`
	Read    bool   `json:"read"`
	Skipped string `json:"skipped,omitempty"`
}

// NewConfig describes the settings in force.
func NewConfig(s config.Settings, lang i18n.Lang) Config {
	settings := make(map[string]Setting, len(s.Entries))
	for _, e := range s.Entries {
		settings[e.Key] = Setting{e.Value, e.Source}
	}
	return Config{settings, each(s.Files, func(f config.File) SettingsFile {
		return SettingsFile{f.Path, f.Read(), lang.Say(f.Skipped)}
	})}
}

// Check is the reply to check. Its counts are of what is sound.
type Check struct {
	OK          bool     `json:"ok"`
	Games       int      `json:"games"`
	Saves       int      `json:"saves"`
	Results     int      `json:"results"`
	Problems    []string `json:"problems"`
	LostGames   []uint64 `json:"lost_games"`
	LostResults int      `json:"lost_results"`
	SalvagedTo  string   `json:"salvaged_to,omitempty"`
}

// NewCheck describes the state of a data file.
func NewCheck(h app.Health, lang i18n.Lang) Check {
	return Check{h.OK(), h.Games, h.Saves, h.Results, each(h.Problems, lang.Say), append([]uint64{}, h.LostGames...), h.LostResults, h.SalvagedTo}
}

// Version is the reply to --version.
type Version struct {
	Version string `json:"version"`
}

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
	return RenamedPlayer{r.From.Name, r.To, r.Joined, newRenamedSaves(r.Saves), r.Duplicates}
}

// RenamedSave is a save that had to take another name, because its own was taken.
type RenamedSave struct {
	Player string `json:"player"`
	From   string `json:"from"`
	To     string `json:"to"`
}

func newRenamedSaves(saves []app.RenamedSave) []RenamedSave {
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

// Imported is the reply to import.
type Imported struct {
	Imported     int           `json:"imported"`
	Duplicates   int           `json:"duplicates"`
	IDs          []uint64      `json:"ids"`
	Skipped      []Skipped     `json:"skipped"`
	RenamedSaves []RenamedSave `json:"renamed_saves,omitempty"`
	DemotedNames []DemotedName `json:"demoted_names,omitempty"`
	Moved        int           `json:"moved,omitempty"`
	Disclosed    []uint64      `json:"disclosed,omitempty"`
}

// DemotedName is a name that has become a save, because its game has another.
type DemotedName struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Kept   string `json:"kept"`
}

// Skipped is a file that could not be read.
type Skipped struct {
	File    string     `json:"file"`
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
}

// NewImported describes an import; word puts an error into words.
func NewImported(done app.Imported, word func(*fault.Error) string) Imported {
	reply := Imported{
		Imported: done.Replays, Duplicates: done.Duplicates, IDs: append([]uint64{}, done.IDs...),
		Skipped: each(done.Skipped, func(s app.Skipped) Skipped { return Skipped{s.File, s.Cause.Code, word(s.Cause)} }),
	}
	for _, m := range done.Merges {
		reply.Imported += m.Added
		reply.Duplicates += m.Duplicates
		reply.Moved += m.Moved
		reply.Disclosed = append(reply.Disclosed, m.Disclosed...)
		reply.DemotedNames = append(reply.DemotedNames, each(m.Demoted, func(d app.DemotedName) DemotedName { return DemotedName(d) })...)
		reply.RenamedSaves = append(reply.RenamedSaves, newRenamedSaves(m.Renamed)...)
	}
	return reply
}
