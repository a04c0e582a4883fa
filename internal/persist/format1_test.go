package persist_test

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

func formatOf(a app.App) int {
	return view(a, func(tx *persist.Tx) (int, error) { return tx.Format(), nil })
}

func TestOnlyAWriteUpgradesAndNoAnswerChanges(t *testing.T) {
	data := format1History()
	path := fileOf(t, data)
	a := appOn(path)
	before, failures := answers(a, 201)
	standings := standingsOf(a)
	expectSound(t, a)
	must(a.On(5).Pause()) // which is over, so there is nothing to write
	if _, err := a.Save("left8", false); !fault.Is(err, fault.Exists) || len(failures) > 0 {
		t.Fatalf("got %v and %v", err, failures)
	}
	if !bytes.Equal(must(os.ReadFile(path)), data) || formatOf(a) != 1 {
		t.Fatal("a read or a refusal wrote to the file")
	}

	must(a.Play(t.Context(), board.Mark, append(cell(1, 1), cell(1, 1)...)))
	after, _ := answers(a, 201)
	const marked = 201
	before[marked], after[marked] = "", ""
	if formatOf(a) != 3 || !slices.Equal(before, after) || !reflect.DeepEqual(standings, standingsOf(a)) {
		t.Errorf("format %d answers\n%v\nand format 1\n%v", formatOf(a), after, before)
	}
	if report := expectSound(t, a); report.Games != 191 || report.Results != 180 || report.Saves != 5 {
		t.Errorf("the upgraded file has %+v", report)
	}
}

func TestOldResultsHaveWhatTheirGamesCanTell(t *testing.T) {
	a := appOn(fileOf(t, format1History()))
	for _, r := range resultsOf(a) {
		story, deleted := r.ID%10, r.ID%20 == 10
		switch {
		case deleted && (r.SolvedBBBV != score.Some(r.BBBV) || r.Effective.Known || r.ZiNi.Known || r.Flagless.Known):
			t.Errorf("a deleted win has %+v", r)
		case deleted:
		case r.Flagless != score.Some(story != 2 && story != 5 && story != 7),
			r.ZiNi.Value < 1 || r.ZiNi.Value > r.BBBV,
			r.Effective.Value < 1 || r.Effective.Value > r.Clicks,
			!r.SolvedBBBV.Known || r.Won && r.SolvedBBBV.Value != r.BBBV,
			story == 7 && (r.Won || r.Effective.Value != 3 || r.SolvedBBBV.Value >= r.BBBV):
			t.Errorf("game %d has %+v", r.ID, r)
		}
	}
}

func TestOldTotalsAreThoseOfTheResults(t *testing.T) {
	a := appOn(fileOf(t, format1History()))
	results, solved, left := resultsOf(a), 0, 0
	for _, got := range standingsOf(a) {
		want := score.Standing{Player: got.Player, Category: got.Category, Unfinished: got.Unfinished}
		for _, r := range results {
			if r.Player == got.Player && r.Category == got.Category {
				want.Of(r.Practice).Add(r)
			}
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
		solved, left = solved+got.Practice.Won-got.Practice.Timed, left+got.Unfinished
	}
	if solved == 0 || left != 20 {
		t.Errorf("%d wins are the solver's, and %d games were left; want some, and 20", solved, left)
	}
	if g := must(a.On(14).Status()); g.Status != board.Won || g.Result.Rank != 0 {
		t.Errorf("the solver's game is %v, with rank %d", g.Status, g.Result.Rank)
	}
}

// Game 9 has 149 undos of format 1, which say nothing of what they cancel.
func TestUndoGoesPastOldUndos(t *testing.T) {
	a := appOn(fileOf(t, format1History())).On(9)
	if g := must(a.Undo()); g.Flags != 0 || g.Moves != 1 {
		t.Errorf("the first undo left %+v", g.Summary)
	}
	if g := must(a.Undo()); g.Revealed != 0 || g.Status != board.Playing {
		t.Errorf("the second undo left %+v", g.Summary)
	}
	expectSound(t, a)
}

func TestSalvageNeedsNoVersion(t *testing.T) {
	path := fileOf(t, format1History())
	a := appOn(path)
	want := resultsOf(a)
	for range 2 {
		// Without its meta pages, even the results from before the upgrade are found.
		data := must(os.ReadFile(path))
		clear(data[:2*persist.PageSize])
		rescued := newPath(t)
		ok(t, must(persist.Open(fileOf(t, data)).Check()).Salvage(rescued))
		if report := expectSound(t, appOn(rescued)); report.Results != len(want) || report.Games < 191 {
			t.Errorf("from format %d came %+v", formatOf(a), report)
		}
		must(a.Pause())
	}
}

func BenchmarkUpgradeOf100000Games(b *testing.B) {
	old := newPath(b)
	ok(b, persist.RepeatFormat1(format1History(), 500, old))
	for b.Loop() {
		b.StopTimer()
		a := appOn(copyOf(b, old))
		b.StartTimer()
		must(a.Pause())
		b.StopTimer()
		if results := len(resultsOf(a)); formatOf(a) != 3 || results != 500*180 {
			b.Fatalf("format %d has %d results", formatOf(a), results)
		}
		b.StartTimer()
	}
}
