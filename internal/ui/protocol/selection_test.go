package protocol

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// Whatever is asked for, each line has a column for each path, and no text steers
// the terminal.
func FuzzSelect(f *testing.F) {
	for _, seed := range []string{"games.id,games.saves", "games.0.player", ".games.saves.99999999999999999999", "games..id", ","} {
		f.Add(seed)
	}
	list := List{[]Listed{{Summary: Summary{Player: "a\tb\x1b[2J"}, Saves: []string{"x\ny", "z"}}, {}}}
	f.Fuzz(func(t *testing.T, paths string) {
		selection, err := FieldsOf(list).Select(paths)
		if fault.Is(err, fault.Usage) {
			return
		}
		var out strings.Builder
		if err != nil || WriteSelected(&out, list, selection) != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			if strings.Count(line, "\t") != len(selection)-1 || strings.Contains(line, "\x1b") {
				t.Errorf("%q gave the line %q", paths, line)
			}
		}
	})
}
