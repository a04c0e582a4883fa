package lines

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/shlex"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func readLines(t *testing.T, input string) []Line { return readAll(t, strings.NewReader(input)) }

func readAll(t *testing.T, source io.Reader) (lines []Line) {
	for in := NewReader(source); ; {
		next, err := in.Next()
		if errors.Is(err, io.EOF) {
			return lines
		}
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, next)
	}
}

func TestLinesComeInAnyEncoding(t *testing.T) {
	for _, input := range []string{"a\nb", "\xef\xbb\xbfa\nb", "\xff\xfea\x00\n\x00b\x00", "\xfe\xff\x00a\x00\n\x00b"} {
		if got := readLines(t, input); !slices.Equal(got, []Line{{Text: "a"}, {Text: "b"}}) {
			t.Errorf("%q gave %v", input, got)
		}
	}
}

func TestOnlyLinesPastTheLimitAreDropped(t *testing.T) {
	longest := strings.Repeat("a", maxLine)
	got := readLines(t, longest+"\r\n"+longest+"a\n"+longest+longest+longest+"\nb\n"+longest+"aaa")
	dropped := func(l Line) bool { return fault.Is(l.Err, fault.TooLarge) }
	if len(got) != 5 || got[0].Err != nil || !dropped(got[1]) || !dropped(got[2]) || got[3].Text != "b" || !dropped(got[4]) {
		t.Errorf("got %.20v", got)
	}
}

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

func TestLinesEndInAnyWay(t *testing.T) {
	const input = "a\rb\r\nc\n\r\rd\r\n"
	want := []Line{{Text: "a"}, {Text: "b"}, {Text: "c"}, {}, {}, {Text: "d"}}
	for _, source := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		if got := readAll(t, source); !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	}
	in := NewReader(io.MultiReader(strings.NewReader("a\r"), iotest.ErrReader(errors.New("it waited"))))
	if got, err := in.Next(); got.Text != "a" || err != nil || in.Waiting() {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBackslashesOnWindowsAreOnlyThemselves(t *testing.T) {
	got, err := split(`new C:\a\b 'C:\my dir\c' "\\host\d\" 'Bob''s' "a ""b"""`, true)
	if want := []string{"new", `C:\a\b`, `C:\my dir\c`, `\\host\d\`, "Bob's", `a "b"`}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestQuote(t *testing.T) {
	const persian = "می\u200cخواهم"
	for word, want := range map[string][2]string{
		"周日-2":       {"周日-2", "周日-2"},
		"Bob's":      {`'Bob'\''s'`, `"Bob's"`},
		"it's $HOME": {`'it'\''s $HOME'`, `'it''s $HOME'`},
		`C:\a.db`:    {`'C:\a.db'`, `C:\a.db`},
		persian:      {"'" + persian + "'", `"` + persian + `"`},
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
