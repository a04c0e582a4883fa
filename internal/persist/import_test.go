package persist_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// playedElsewhere is a game whose safe cells are opened in order: all, or a few.
func playedElsewhere(spec board.Spec, seed uint64, won bool, endedAtMS int64) persist.Played {
	layout := engine.Generate(spec, board.Any, seed, spec.Middle())
	p, game := persist.Played{FirstClick: board.Any, EndedAtMS: endedAtMS, Flagless: true}, engine.NewOn(layout)
	for i := range spec.Area() {
		if !layout.Mines.Has(i) && game.Cell(i) == board.Hidden && (won || len(p.Recording.Moves) < 1) {
			m := engine.TimedMove{Move: board.Move{Action: board.Reveal, At: spec.Point(i)}, ElapsedMS: int64(len(p.Recording.Moves))}
			game.Replay(m.Move)
			p.Recording.Moves = append(p.Recording.Moves, m)
		}
	}
	// Two of the clicks missed the board.
	p.Recording.Layout, p.ElapsedMS, p.Clicks = layout, 5000+int64(seed%7), engine.Clicks{Reveal: len(p.Recording.Moves) + 2, Wasted: 2}
	return p
}

func importAll(t testing.TB, a app.App, games ...persist.Played) (duplicates int) {
	ok(t, a.Store.Update(func(tx *persist.Tx) error {
		duplicates = 0
		for _, p := range games {
			_, duplicate, err := tx.AddImport(a.Player, must(persist.NewImport(p)))
			if err != nil {
				return err
			}
			if duplicate {
				duplicates++
			}
		}
		return nil
	}))
	return duplicates
}

func TestImportedTotalsDoNotDependOnTheOrderOfArrival(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 9))
	var games []persist.Played
	var want score.Totals
	for i := range 200 {
		p := playedElsewhere(beginner().Spec, uint64(i), random.IntN(4) > 0, int64(i-3)*86_400_000)
		games = append(games, p)
		want.Add(score.Result{Won: len(p.Recording.Moves) > 1, Time: score.Time{
			ElapsedMS: p.ElapsedMS, EndedAtMS: p.EndedAtMS, Practice: score.Imported, Clicks: p.Clicks.Total(), BBBV: engine.Measure(p.Recording.Layout).BBBV,
		}})
	}
	random.Shuffle(len(games), reflect.Swapper(games))
	a := appOn(newPath(t))
	for group := range slices.Chunk(games, 30) {
		importAll(t, a, group...)
	}
	unsettled := standingsOf(a)
	expectSound(t, a)
	ok(t, a.Store.SettleTotals())
	got := standingsOf(a)[0]
	if !reflect.DeepEqual(got, unsettled[0]) || view(a, (*persist.Tx).Stale) {
		t.Errorf("before they were settled, the totals were %+v", unsettled)
	}
	for i := range got.Imported.Best {
		got.Imported.Best[i].ID = 0
	}
	if !reflect.DeepEqual(got.Imported, want) || got.Practice.Played+got.Unfinished > 0 {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	expectSound(t, a)
}

func TestAnImportIsADuplicateForItsPlayerAlone(t *testing.T) {
	a, p := appOn(newPath(t)), playedElsewhere(beginner().Spec, 1, false, 1000)
	importAll(t, a, p)
	if g := must(a.On(1).Status()); !g.Resigned() || g.ElapsedMS != p.ElapsedMS || g.Result.Clicks != p.Clicks {
		t.Errorf("got %+v with %+v", g, g.Result)
	}
	must(a.Delete("1", false))

	// Another kind of file may have another date, and clicks that changed nothing.
	p.EndedAtMS, p.Recording.Moves = 2000, slices.Repeat(p.Recording.Moves, 2)
	if mine, theirs := importAll(t, a, p), importAll(t, as("bob", a), p, p); mine != 1 || theirs != 1 || expectSound(t, a).Results != 2 {
		t.Errorf("%d of 1 and %d of 2 were duplicates; want 1 of each", mine, theirs)
	}
}

// BenchmarkImport stores a thousand expert games, older than the 100,000 results
// that are there.
func BenchmarkImport(b *testing.B) {
	path, seed := newPath(b), uint64(0)
	ok(b, persist.RepeatFormat1(format1History(), 556, path))
	a := appOn(path)
	must(a.Pause())
	for b.Loop() {
		b.StopTimer()
		games := make([]persist.Played, 1000)
		for i := range games {
			seed++
			games[i] = playedElsewhere(board.StandardLevels()[2].Spec, seed, true, int64(seed*7919%10007))
		}
		b.StartTimer()
		importAll(b, a, games...)
		ok(b, a.Store.SettleTotals())
	}
}
