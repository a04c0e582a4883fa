package config

import (
	"slices"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

const (
	keyDifficulty = "difficulty"
	keyFirstClick = "first_click"
	keyNoGuess    = "no_guess"
	keyFair       = "fair"
	keyPlayer     = "player"
	keyTheme      = "theme"
	keyColor      = "color"
	keyTimer      = "timer"
	keyKeys       = "keys"
	keyLang       = "lang"
	keyDB         = "db"
	keyPresets    = "presets"
)

func keys() []string {
	return []string{keyDifficulty, keyFirstClick, keyNoGuess, keyFair, keyPlayer, keyTheme, keyColor, keyLang, keyDB, keyPresets, keyTimer, keyKeys}
}

// laterKeys are those that the first release's config.yaml lacks.
func laterKeys() []string { return []string{keyFair, keyTimer} }

// isOwnKey reports whether key is, or nearly is, one that other programs'
// files are unlikely to have.
func isOwnKey(key string) bool {
	_, near := fault.Nearest(key, []string{keyDifficulty, keyFirstClick, keyNoGuess, keyPresets})
	return near || strings.EqualFold(key, keyFair) // too short for a near one to be ours
}

// place is where something was written.
type place struct {
	origin Origin
	source string
	line   int // in a file, from 1; else 0
}

// fault reports a problem at p.
func (p place) fault(problem i18n.Message) error {
	code := fault.BadConfig
	if p.origin == Flag {
		code = fault.Usage
	}
	if p.line == 0 {
		return fault.New(code, "%s: %v", fault.Inert(p.source), problem)
	}
	return fault.New(code, "%s, line %d: %v", fault.Inert(p.source), p.line, problem)
}

func (p place) entry(key, text string) Entry {
	if p.origin == Default {
		return Entry{key, text, Default, "default"}
	}
	return Entry{key, text, p.origin, p.source}
}

// value is what one place says of one key. It stays text until it is checked,
// since YAML and viper would read 010 as 8 and "yes" as false.
type value struct {
	place
	key, text string
}

// canonical returns the one spelling of v's text, or a fault if its key cannot
// have that value.
func (v value) canonical(levels board.Levels) (string, error) {
	word := strings.ToLower(board.Narrow(strings.TrimSpace(v.text)))
	switch v.key {
	case keyDifficulty:
		if level, ok := FindLevel(levels, v.text); ok {
			return level.Name, nil
		}
		return "", v.notAmong(levelSpellings(levels))
	case keyFirstClick:
		return v.oneOf(word, board.FirstClickNames())
	case keyTimer, keyNoGuess, keyFair:
		switch word {
		case "true", "yes", "y", "on", "1":
			return "true", nil
		case "false", "no", "n", "off", "0":
			return "false", nil
		}
		return "", v.notAmong([]string{"true", "false"})
	case keyPlayer:
		if !board.ValidName(v.text) {
			return "", v.fault(i18n.M("%q cannot be a player's name; use 1 to %d printable characters", fault.Clip(v.text), board.MaxName))
		}
		return v.text, nil
	case keyTheme:
		return v.oneOf(word, ThemeNames())
	case keyColor:
		return v.oneOf(word, ColorNames())
	case keyLang:
		return v.oneOf(word, LangNames())
	case keyDB:
		if word == "" || strings.ContainsFunc(v.text, unicode.IsControl) {
			return "", v.fault(i18n.M("%q cannot be the data file; give a path, such as games.db", fault.Clip(v.text)))
		}
		return v.text, nil
	}
	return "", v.unknownKey(v.key, keys())
}

func levelSpellings(levels board.Levels) []string {
	names := levels.Names()
	for _, level := range levels {
		if level.Alias != "" {
			names = append(names, level.Alias)
		}
	}
	return names
}

func (v value) oneOf(word string, choices []string) (string, error) {
	if !slices.Contains(choices, word) {
		return "", v.notAmong(choices)
	}
	return word, nil
}

func (v value) notAmong(choices []string) error {
	if nearest, near := fault.Nearest(v.text, choices); near {
		return v.fault(i18n.M("%s cannot be %q; did you mean %q?", v.key, fault.Clip(v.text), nearest))
	}
	return v.fault(i18n.M("%s cannot be %q; choose from %s", v.key, fault.Clip(v.text), fault.Clip(strings.Join(choices, ", "))))
}

func (p place) unknownKey(key string, known []string) error {
	if nearest, near := fault.Nearest(key, known); near {
		return p.fault(i18n.M("there is no setting %q; did you mean %q?", fault.Clip(key), nearest))
	}
	return p.fault(i18n.M("there is no setting %q; remove it, or choose from %s", fault.Clip(key), strings.Join(known, ", ")))
}
