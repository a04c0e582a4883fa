package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func TestKeysAddUpAcrossSources(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "keys:\n  flag: s\n  Reveal: [Space, Z]\n  left: [left, d]")
	m.write(m.local, "keys: {stats: F5}") // which settles the other file's clash
	m.env["MINESWEEPER_KEYS"] = "reveal: Ctrl-O"
	s := m.load()
	for key, want := range map[string]keymap.Action{
		"s": keymap.Flag, "f": "", "f5": keymap.Stats, "ctrl+o": keymap.Reveal, "z": "", "d": keymap.Left, "left": keymap.Left, "u": keymap.Undo,
	} {
		if got := s.Keys.Action(key); got != want {
			t.Errorf("%s does %q, want %q", key, got, want)
		}
	}
	if got, want := s.entry(keyKeys).Value, "flag: s, left: left d, stats: f5, reveal: ctrl+o"; got != want {
		t.Errorf("keys is shown as %q, want %q", got, want)
	}
}

func TestAListOfKeysNeedsNoBrackets(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "keys:\n  flag: x, Del\n  mark: ','")
	if got, want := m.load().entry(keyKeys).Value, "flag: x delete, mark: ,"; got != want {
		t.Errorf("keys is shown as %q, want %q", got, want)
	}
}

func TestABareSymbolIsToldToTakeQuotes(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "keys:\n  help: ?")
	m.refuses(fault.BadConfig, "put a symbol in quotes")
}

func TestBadKeysAreRefused(t *testing.T) {
	for binding, want := range map[string]string{
		"flag: g":            `line 3: "g" is the key of both flag and resign`,
		"flag: x\n  mark: X": `line 4: "x" is the key of both mark and flag`,
		"flag: ctrl+m":       `"enter" is the key of both flag and reveal`,
		"flag: up":           "the key up always has its own use",
		"flag: ctrl+c":       "always has its own use",
		"flag: banana":       `"banana" is not a key`,
		"flag: Escape":       "the key esc always has its own use",
		"flag: []":           "flag needs a key",
		"flag:":              "flag needs a key",
		"flag: [[x]]":        "flag needs a key",
		"flog: x":            `did you mean "flag"?`,
		"chord: x":           "set twice",
	} {
		m := newMachine(t)
		m.write(m.local, "keys:\n  chord: w\n  "+binding)
		m.refuses(fault.BadConfig, want)
	}
}

func TestAnotherProgramsKeysAreSkipped(t *testing.T) {
	m := newMachine(t)
	m.write(m.local, "keys: {quit: x, api: secret}")
	if got := m.load().Keys.Keys(keymap.Quit); !slices.Equal(got, []string{"q"}) {
		t.Errorf("quit is on %q", got)
	}
}

func TestAnEarlierReleasesDefaultsHideNoSetting(t *testing.T) {
	m := newMachine(t)
	m.write(m.user, "theme: stars")
	m.write(m.local, "difficulty: beginner\nfirst_click: opening\nno_guess: false\nplayer: default\ntheme: classic\ncolor: auto\nlang: auto\ndb:\npresets:\n")
	if got := m.load().Theme; got != "stars" {
		t.Errorf("the theme is %s", got)
	}
}

func TestTheDefaultsFileNamesEveryAction(t *testing.T) {
	text := strings.ReplaceAll(repositoryFile(t), "\n# ", " ")
	if want := strings.Replace(strings.Join(keymap.Names(), ", "), ", quit", " and quit", 1); !strings.Contains(text, want) {
		t.Errorf("config.yaml lacks %q", want)
	}
}
