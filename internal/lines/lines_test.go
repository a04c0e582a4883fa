package lines

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/google/shlex"

	"github.com/minesweeper/minesweeper/internal/fault"
)

func readLines(t *testing.T, input string) (lines []Line) {
	for in := NewReader(strings.NewReader(input)); ; {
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
		if got := readLines(t, input); !slices.Equal(got, []Line{{Text: "a\n"}, {Text: "b"}}) {
			t.Errorf("%q gave %v", input, got)
		}
	}
}

func TestOnlyLinesPastTheLimitAreDropped(t *testing.T) {
	longest := strings.Repeat("a", maxLine)
	got := readLines(t, longest+"\r\n"+longest+"a\n"+longest+longest+longest+"\nb\n"+longest+"aaa")
	dropped := func(l Line) bool { return fault.Is(l.Err, fault.TooLarge) }
	if len(got) != 5 || got[0].Err != nil || !dropped(got[1]) || !dropped(got[2]) || got[3].Text != "b\n" || !dropped(got[4]) {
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
