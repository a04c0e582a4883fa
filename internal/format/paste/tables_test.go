package paste

import (
	"slices"
	"strings"
	"testing"
)

func TestEachWrappingStripsItsExample(t *testing.T) {
	for _, w := range wrappings() {
		if got := unwrap(w.example); strings.TrimRight(got, " ") != w.becomes || w.strip(w.example) == w.example {
			t.Errorf("%q became %q, want %q", w.example, got, w.becomes)
		}
	}
	for _, w := range slices.Concat(wordWrappings(), rowWrappings()) {
		if got := w.strip(w.example); got != w.becomes {
			t.Errorf("%q became %q, want %q", w.example, got, w.becomes)
		}
	}
}

func TestEachFormIsAFieldOfItsOwn(t *testing.T) {
	for i, f := range forms() {
		if !patterns().forms[i].MatchString(strings.ToLower(f.example)) {
			t.Errorf("%q does not match its form", f.example)
		}
		var n notes
		if !n.read(1, f.example+", 5 rows") || n.read(2, "I saw "+f.example+", 5 rows") {
			t.Errorf("%q does not count beside another field, or counts in a sentence", f.example)
		}
	}
}
