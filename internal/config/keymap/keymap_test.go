package keymap

import (
	"strings"
	"testing"
	"unicode"
)

func TestTheUsualKeysDoNotClash(t *testing.T) {
	var usual Map
	for _, name := range Names() {
		for _, key := range usual.Keys(Action(name)) {
			if actions := usual.Actions(key); len(actions) != 1 {
				t.Errorf("%s does %v", key, actions)
			}
		}
	}
}

func TestKeysAreReadAsPeopleWriteThem(t *testing.T) {
	for written, want := range map[string]string{
		"X": "x", "ч": "x", "ｘ": "x", "é": "é", "-": "-", "+": "+", "7": "7", "f": "f", " ": "space", "Return": "enter",
		"F12": "f12", "Ctrl-F": "ctrl+f", "ctrl+i": "tab", "Alt--": "alt+-",
		"Ctrl + F": "ctrl+f", "Control-F": "ctrl+f", "Spacebar": "space", "Del": "delete", "Ins": "insert", "Escape": "esc",
		"": "", "xy": "", "f13": "", "f01": "", "ctrl+1": "", "ctrl+": "", "shift+x": "", "\t": "", "12": "",
	} {
		if got, ok := Parse(written); ok != (want != "") || ok && got != want {
			t.Errorf("%q is %q, %v; want %q", written, got, ok, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"x", "Ctrl-F", "alt+?", "f10", "space"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, written string) {
		key, ok := Parse(written)
		if !ok {
			return
		}
		if again, _ := Parse(key); again != key || strings.ContainsFunc(key, unicode.IsControl) {
			t.Errorf("%q is %q, and then %q", written, key, again)
		}
	})
}
