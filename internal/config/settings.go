// Package config works out the settings from flags, variables, files and the
// defaults, and remembers where each value came from. It is the only user of
// viper.
package config

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Sources is everything that settings come from.
type Sources struct {
	Defaults []byte     // YAML that overrides the built-in defaults, or nil
	File     string     // --config, or ""
	Flags    []Override // the flags that the user gave
	Getenv   func(string) string
	Dir      string // the working folder; "" means the process's
}

// Override is a flag that sets a key, such as {"theme", "--theme", "stars"}.
type Override struct{ Key, Flag, Value string }

// Settings are the values in force. Each is valid, and keywords are in lower case.
type Settings struct {
	Difficulty board.Level
	FirstClick board.FirstClick
	NoGuess    bool
	Fair       bool
	Player     string
	Theme      string
	Color      string
	Lang       string
	Timer      bool // the full screen shows its clock while it runs
	Keys       keymap.Map
	DB         string // empty if nothing names one and there is no home folder; see DataFile

	Levels  board.Levels // the standard levels, then the presets in file order
	Entries []Entry      // every key, in the order of config.yaml
	Files   []File       // the files looked for, the weakest first
}

// DataFile is DB, or a fault if it is empty. Load does not report that itself,
// because commands that store nothing work without a home folder.
func (s Settings) DataFile() (string, error) {
	if s.DB == "" {
		return "", fault.New(fault.BadConfig, "there is no home folder to keep games in").Then(fault.NameDataFile)
	}
	return s.DB, nil
}

// Origin is the kind of place that a value came from. A greater one wins.
type Origin uint8

// The origins.
const (
	Default   Origin = iota
	UserFile         // in the user's config folder
	LocalFile        // ./config.yaml
	NamedFile        // --config or MINESWEEPER_CONFIG
	Environment
	Flag
)

// Entry is one setting, as the config command shows it.
type Entry struct {
	Key, Value string
	Origin     Origin
	Source     string // "default", the file's path, the variable's name or the flag
}

// File is a settings file that was looked for.
type File struct {
	Path    string
	Skipped i18n.Message // why, if it was not read
}

// Read reports whether the file was read.
func (f File) Read() bool { return f.Skipped.IsZero() }

// ThemeNames lists the values of theme.
func ThemeNames() []string { return []string{"classic", "stars", "unicode"} }

// ColorNames lists the values of color.
func ColorNames() []string { return []string{"auto", "always", "never"} }

// LangNames lists the values of lang.
func LangNames() []string { return []string{"auto", "en", "zh"} }
