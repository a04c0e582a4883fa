package repl

import (
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// The prompt's short forms must be only moves.
func FuzzPromptWords(f *testing.F) {
	for _, seed := range []string{"reveal 3 4\r\n", "save 'open", "(3, 4) F", "３，４", "3 4 x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words, _ := shellwords.Split(text)
		short, err := promptWords(text)
		if err == nil && !slices.Equal(short, words) && !slices.Contains([]string{"reveal", "flag", "chord", "mark"}, short[0]) {
			t.Errorf("the prompt made %q of it", short)
		}
	})
}

func TestThePromptsShortForms(t *testing.T) {
	for line, want := range map[string]string{
		"1 1": "reveal 1 1", "1 1 flag": "flag 1 1", "1,1 OPEN": "reveal 1,1", "3 4f": "flag 3 4", "f 3 4": "flag 3 4", "c3,4": "chord 3,4",
		"open 3 4": "reveal 3 4", "(3, 4) mark": "mark (3, 4)", "3 4 unflag": "flag --off 3 4", "３ ４ 旗": "flag 3 4",
		"flag 3 4 --on": "flag 3 4 --on", "flag 3 4 # why": "flag 3 4", "load 7": "load 7", "save f1": "save f1",
	} {
		if got, err := promptWords(line); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q is %q, %v; want %q", line, got, err, want)
		}
	}
	if got, err := promptWords("3 4 explode"); !fault.Is(err, fault.Usage) {
		t.Errorf("got %q, %v", got, err)
	}
}
