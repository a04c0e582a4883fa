package render

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
)

func TestTheSampleReplaysFitAScreenAndHaveAWorldSum(t *testing.T) {
	const samples = "../../../../shared/data/replays"
	if _, err := os.Stat(samples); err != nil {
		t.Skip("../shared/data/replays is absent")
	}
	a := app.App{Store: persist.Open(filepath.Join(t.TempDir(), "games.db")), Now: time.Now, Player: "default", Levels: board.StandardLevels()}
	if _, err := a.Import(t.Context(), []string{samples}); err != nil {
		t.Fatal(err)
	}
	standings, err := a.Stats(app.StatsFilter{}, 5)
	if err != nil {
		t.Fatal(err)
	}
	for boards := range standings {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
			var text strings.Builder
			Style{Lang: lang, Zone: time.UTC}.Stats(&text, standings[:boards+1], StatsOptions{})
			for i, line := range strings.Split(text.String(), "\n") {
				if i >= 24 || ansi.StringWidth(line) > 80 {
					t.Fatalf("this does not fit 80x24:\n%s", &text)
				}
			}
		}
	}

	sums, err := a.WorldSums(app.StatsFilter{Level: "expert"})
	if err != nil || len(sums) != 1 {
		t.Fatal(sums, err)
	}
	// The 0.000 s win has a 3BV of 1.
	if ms, _ := sums[0].SumMS(); ms != 515+11_130+34_884 {
		t.Errorf("the sum is %d ms", ms)
	}
}
