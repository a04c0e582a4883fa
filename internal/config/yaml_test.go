package config

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func TestTheDefaultsNeedNoYAMLLibrary(t *testing.T) {
	if _, ok := parsePlain(unixLines(string(newMachine(t).Defaults)), place{}); !ok {
		t.Error("config.yaml is not plain, which slows every command")
	}
}

func FuzzPlainAgreesWithYAML(f *testing.F) {
	f.Add(string(newMachine(f).Defaults))
	for _, text := range []string{"", "a: b\n\n# c\nd:\na: b", "a: null", "a: b # c", "a:b", "a: ", "a:\n  b: c", "_: no"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		plain, ok := parsePlain(text, place{})
		if !ok {
			return
		}
		full := parseYAML(text, place{})
		same := slices.EqualFunc(plain.fields, full.fields, func(a, b field) bool {
			return a.place == b.place && a.name == b.name && a.node.Kind == b.node.Kind &&
				a.node.Value == b.node.Value && isNull(a.node) == isNull(b.node)
		})
		if !same || full.err != nil {
			t.Errorf("plain %+v, YAML %+v", plain, full)
		}
	})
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
