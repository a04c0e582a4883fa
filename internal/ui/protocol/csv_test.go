package protocol

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

func TestFiguresThatAnOldResultLacksAreEmpty(t *testing.T) {
	old := score.Result{Time: score.Time{ElapsedMS: 2000, BBBV: 4, Clicks: 8}, Category: score.Category{Spec: board.NewSpec(9, 9, 10)}}
	for won, want := range map[bool]string{false: ",,,,,,,,,,,,,,,,,", true: ",2000,,,1,2,,,4,2,0.5,,,,,,,"} {
		old.Won = won
		if got := strings.Join(csvRow(app.FinishedGame{Result: old})[14:32], ","); got != want {
			t.Errorf("won %v: got %s, want %s", won, got, want)
		}
	}
}
