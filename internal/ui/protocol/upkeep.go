package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/config"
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
		return SettingsFile{f.Path, f.Read, lang.Say(f.Skipped)}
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
