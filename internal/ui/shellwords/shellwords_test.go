package shellwords

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// The quick split must be the shell's.
func FuzzSplit(f *testing.F) {
	for _, seed := range []string{"reveal 3 4\r\n", `save "my game" # why`, "save 'open"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\u3000", " ")
		words, err := Split(text)
		if want, refusal := shlex.Split(text); (err != nil) != (refusal != nil) || err == nil && !slices.Equal(words, want) {
			t.Errorf("got %q, %v; want %q, %v", words, err, want, refusal)
		}
	})
}

func TestBackslashesOnWindowsAreOnlyThemselves(t *testing.T) {
	got, err := split(`new C:\a\b 'C:\my dir\c' "\\host\d\" 'Bob''s' "a ""b"""`, true)
	if want := []string{"new", `C:\a\b`, `C:\my dir\c`, `\\host\d\`, "Bob's", `a "b"`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAWideSpacePartsWordsOutsideQuotes(t *testing.T) {
	for line, want := range map[string][]string{
		"reveal　3　4":        {"reveal", "3", "4"},
		"reveal　3　4　# it's": {"reveal", "3", "4"},
		`save　"周　日"　'a　b'`:  {"save", "周　日", "a　b"},
		`save　"Bob's"　-q`:   {"save", "Bob's", "-q"},
	} {
		for _, windows := range []bool{false, true} {
			if got, err := split(line, windows); err != nil || !slices.Equal(got, want) {
				t.Errorf("windows %t: %s gave %q, %v", windows, line, got, err)
			}
		}
	}
	if got, err := split(`a\　b　\"　c`, false); err != nil || !slices.Equal(got, []string{"a　b", `"`, "c"}) {
		t.Errorf("escapes gave %q, %v", got, err)
	}
}

func TestQuote(t *testing.T) {
	const persian = "می\u200cخواهم"
	for word, want := range map[string][2]string{
		"周日-2":       {"周日-2", "周日-2"},
		"Bob's":      {`"Bob's"`, `"Bob's"`},
		"go on!":     {`'go on!'`, `"go on!"`},
		`C:\my dir`:  {`'C:\my dir'`, `"C:\my dir"`},
		"it's $HOME": {`'it'\''s $HOME'`, `'it''s $HOME'`},
		`C:\a.db`:    {`'C:\a.db'`, `C:\a.db`},
		persian:      {`"` + persian + `"`, `"` + persian + `"`},
		"a\x1b'b":    {`$'a\x1b\'b'`, `$'a\x1b\'b'`},
	} {
		if got := [...]string{quote(word, false), quote(word, true)}; got != want {
			t.Errorf("%q is quoted as %q, want %q", word, got, want)
		}
	}
}

func FuzzQuotedWordsComeBack(f *testing.F) {
	for _, seed := range []string{"Bob's", `a "b" $c`, `C:\my dir\`, "#1", "'"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, word string) {
		if fault.Inert(word) != word {
			t.Skip("no name holds such characters")
		}
		for _, windows := range []bool{false, true} {
			if got, err := split("save "+quote(word, windows), windows); err != nil || !slices.Equal(got, []string{"save", word}) {
				t.Errorf("windows %t: %q came back as %q, %v", windows, word, got, err)
			}
		}
	})
}
