package repl

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/fault"
)

func readLines(t *testing.T, input string) []line { return readAll(t, strings.NewReader(input)) }

func readAll(t *testing.T, source io.Reader) (lines []line) {
	for in := newLineReader(cli.Env{In: source}); ; {
		next, err := in.next()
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
		if got := readLines(t, input); !slices.Equal(got, []line{{text: "a"}, {text: "b"}}) {
			t.Errorf("%q gave %v", input, got)
		}
	}
}

func TestOnlyLinesPastTheLimitAreDropped(t *testing.T) {
	longest := strings.Repeat("a", maxLine)
	got := readLines(t, longest+"\r\n"+longest+"a\n"+longest+longest+longest+"\nb\n"+longest+"aaa")
	dropped := func(l line) bool { return fault.Is(l.err, fault.TooLarge) }
	if len(got) != 5 || got[0].err != nil || !dropped(got[1]) || !dropped(got[2]) || got[3].text != "b" || !dropped(got[4]) {
		t.Errorf("got %.20v", got)
	}
}

func TestLinesEndInAnyWay(t *testing.T) {
	const input = "a\rb\r\nc\n\r\rd\r\n"
	want := []line{{text: "a"}, {text: "b"}, {text: "c"}, {}, {}, {text: "d"}}
	for _, source := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
		if got := readAll(t, source); !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	}
	in := newLineReader(cli.Env{In: io.MultiReader(strings.NewReader("undo\r"), iotest.ErrReader(errors.New("it waited")))})
	if got, err := in.next(); got.text != "undo" || err != nil || in.waiting() {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAllLinesThatHaveComeAreWaiting(t *testing.T) {
	const count = 5000
	in := newLineReader(cli.Env{In: strings.NewReader(strings.Repeat("flag 1 1\r\n", count))})
	for read := 1; read <= count; read++ {
		if _, err := in.next(); err != nil || in.waiting() != (read < count) {
			t.Fatalf("after line %d: waiting is %t, %v", read, in.waiting(), err)
		}
	}
}
