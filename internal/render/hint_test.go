package render

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/boardfile"
)

func TestReasonsCanBeCheckedStepByStep(t *testing.T) {
	for _, c := range []struct{ position, want string }{
		{"4x1x1\n1H1H", "The 1 at 1,1 has only one covered neighbour, so 1,2 is a mine. The 1 at 1,3 already touches the mine at 1,2, so 1,4 is safe."},
		{"4x1x1\n1F1H", "The 1 at 1,3 already touches the mine at 1,2, so 1,4 is safe."},
		{"4x1x1\n1F1F", "The 1 at 1,3 already touches the mine at 1,2, so 1,4 is safe. The flag at 1,4 is wrong: that cell is safe."},
		{"3x2x1\nHHH\n11H", "The 1 at 2,1 needs 1 mine among 1,1 and 1,2. The 1 at 2,2 touches those cells too and needs no more, so 1,3 is safe."},
		{"4x1x1\n1FHH", "The board has 1 mine, and the numbers prove where to find 1. That leaves none, so 1,3 is safe."},
		{"2x2x1\nHH\n11", "No cell is provably safe, and 1,1 is a true 50/50: no later clue can settle it, so guess it now."},
	} {
		view, err := boardfile.ReadPosition(strings.NewReader(c.position), "-")
		if err != nil {
			t.Fatal(err)
		}
		advice, err := app.AdviseOn(view)
		if got := (Style{}).Reason(advice); err != nil || got != c.want {
			t.Errorf("%q:\n got %s (%v)\nwant %s", c.position, got, err, c.want)
		}
	}
}
