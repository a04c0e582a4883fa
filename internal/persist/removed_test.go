package persist_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/score"
)

// The first results cover every story of format1History that has one.
func TestResultsOfAnOldFileCanBeRemovedForGood(t *testing.T) {
	path := fileOf(t, format1History())
	older, a := copyOf(t, path), appOn(path)
	all := must(a.FinishedGames(app.StatsFilter{AllPlayers: true}))
	want := len(all)
	for _, r := range all[:18] {
		id := r.ID
		if !must(as(r.Player, a).DeleteResult(fmt.Sprint(id), true)).Result {
			t.Fatalf("game %d had no result", id)
		}
		want--
		for _, s := range standingsOf(a) {
			if slices.ContainsFunc(slices.Concat(s.Ranked.Best, s.Practice.Best), func(win score.Time) bool { return win.ID == id }) {
				t.Errorf("game %d is still among the best", id)
			}
		}
	}
	before := standingsOf(a)
	if merged := must(a.Merge(t.Context(), older)); merged.Added > 0 || !reflect.DeepEqual(standingsOf(a), before) {
		t.Errorf("a merge of the older copy gave %+v", merged)
	}
	if report := expectSound(t, a); report.Results != want {
		t.Errorf("%d results are left, want %d", report.Results, want)
	}
}
