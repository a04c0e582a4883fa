package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func TestTheDefaultsAreThoseOfConfigYAML(t *testing.T) {
	layers := defaultLayers([]byte(repositoryFile(t)))
	if builtIn, written := layers[0], layers[1]; !builtIn.copies(written) {
		t.Errorf("built in: %+v\nconfig.yaml: %+v", builtIn, written)
	}
}

func TestACallersDefaultsOverrideTheBuiltInOnes(t *testing.T) {
	m := newMachine(t)
	m.Defaults = []byte("difficulty: tiny\ntheme: stars\npresets:\n  tiny: {rows: 5, cols: 5, mines: 3}\n")
	m.write(m.user, "theme: unicode")
	m.write(m.local, string(m.Defaults))
	s := m.load()
	if s.entry("difficulty") != (Entry{"difficulty", "tiny", Default, "default"}) || s.Theme != "unicode" || s.Player != "default" {
		t.Errorf("got %+v", s)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add("difficulty: a\npresets:\n  a: {rows: 2, cols: 3, mines: 4}\n")
	f.Add("\xff\xfet\x00:\x00")
	f.Add("db: &a [*a]\n? [x]\n: y\n---\n")
	m := newMachine(f)
	f.Fuzz(func(t *testing.T, text string) {
		m.t = t
		m.write(m.user, text)
		s, err := Load(m.Sources)
		switch {
		case !slices.Contains(LangNames(), s.Lang) || s.Difficulty.Check() != nil:
			t.Errorf("invalid settings %+v", s)
		case err == nil:
		case fault.From(err).Code.ExitStatus() != 2 || strings.ContainsAny(err.Error(), "\n\x1b"):
			t.Errorf("error %q", err)
		}
	})
}
