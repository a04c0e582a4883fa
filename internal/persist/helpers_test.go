package persist_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func appOn(path string) app.App {
	return app.App{
		Store: persist.Open(path), Now: func() time.Time { return time.UnixMilli(1_800_000_000_000) },
		NewSeed: func() uint64 { return 7 }, Levels: board.StandardLevels(), Player: "default",
	}
}

func beginner() score.Category { return score.Category{Spec: board.StandardLevels()[0].Spec} }

// playGame starts a beginner game and opens its safe cells, all of them or just
// the first.
func playGame(t testing.TB, a app.App, seed uint64, finish bool) {
	t.Helper()
	spec := beginner().Spec
	must(a.New(beginner(), &seed))
	cells := []board.Point{spec.Middle()}
	layout := engine.Generate(spec, board.Opening, seed, spec.Middle())
	for i := range spec.Area() {
		if finish && !layout.Mines.Has(i) {
			cells = append(cells, spec.Point(i))
		}
	}
	must(a.Play(t.Context(), board.Reveal, cells))
}

// sampleFile returns a data file with finished and unfinished games, saves,
// several pages under a branch, and stale pages.
func sampleFile(t testing.TB, games int) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "games.db")
	a := appOn(path)
	for seed := range uint64(games) {
		playGame(t, a, seed, seed%3 != 2)
		if seed%5 == 0 {
			must(a.Save(fmt.Sprint("save", seed), false))
		}
	}
	must(a.Delete("2", false))
	playGame(t, a, 1000, false)
	return must(os.ReadFile(path))
}

// answers asks a data file everything, a transaction for each question. An
// answer is an error's text after "!".
func answers(a app.App, games int) (all []string, failures []error) {
	answer := func(text string, err error) {
		if err != nil {
			text, failures = "!"+err.Error(), append(failures, err)
		}
		all = append(all, text)
	}
	for id := range uint64(games + 2) {
		var text string
		err := a.Store.View(func(tx *persist.Tx) error {
			g, err := tx.Game(id)
			if g == nil {
				return err
			}
			played, err := tx.Board(g)
			if err != nil {
				return err
			}
			history, err := tx.History(g)
			text = fmt.Sprint(g.Tally, g.Clock, played.Peek().Lines(), history)
			return err
		})
		answer(text, err)
	}
	g, err := a.Status()
	answer(fmt.Sprint(g.ID), err)
	listing, err := a.List(0)
	var listed strings.Builder
	for _, g := range listing.Games {
		fmt.Fprintln(&listed, g.ID, g.Status, g.Saves)
	}
	answer(listed.String(), err)
	standings, err := a.Stats(app.StatsFilter{}, 5)
	answer(fmt.Sprintf("%#v", standings), err)
	records, err := a.FinishedGames(app.StatsFilter{})
	answer(fmt.Sprintf("%#v", records), err)
	names, err := a.SaveNames()
	answer(fmt.Sprint(names), err)
	return all, failures
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "games.db") }

func fileOf(t testing.TB, data []byte) string {
	path := newPath(t)
	ok(t, os.WriteFile(path, data, 0o600))
	return path
}

func copyOf(t testing.TB, path string) string { return fileOf(t, must(os.ReadFile(path))) }

// format1History is a file that the first release wrote. Two players have 200
// games, of which the last digit of the ID tells the story: 1 to 3 are ranked, 4
// the solver played, 5 is won with a flag and 6 without, 7 was lost and undone, 8
// is lost, 9 was left after undos, and every other 0 was won and deleted.
func format1History() []byte { return unzipped("testdata/history1.db.gz") }

func unzipped(path string) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(path)))))))
}

// ticking gives an App a clock that moves, and seeds that differ.
func ticking(a app.App, fromMS int64) app.App {
	a.Now = func() time.Time {
		fromMS += 1000
		return time.UnixMilli(fromMS)
	}
	a.NewSeed = func() uint64 { return uint64(fromMS) }
	return a
}

func as(player string, a app.App) app.App {
	a.Player = player
	return a
}

func view[T any](a app.App, read func(*persist.Tx) (T, error)) (value T) {
	err := a.Store.View(func(tx *persist.Tx) (err error) {
		value, err = read(tx)
		return err
	})
	return must(value, err)
}

func resultsOf(a app.App) (results []score.Result) {
	for _, r := range must(a.FinishedGames(app.StatsFilter{AllPlayers: true})) {
		results = append(results, r.Result)
	}
	return results
}

func standingsOf(a app.App) []score.Standing {
	return view(a, func(tx *persist.Tx) ([]score.Standing, error) { return tx.Standings("") })
}

func expectSound(t testing.TB, a app.App) *persist.Report {
	t.Helper()
	report := must(a.Store.Check())
	if len(report.Problems) > 0 {
		t.Fatalf("check found %v", report.Problems)
	}
	return report
}

func cell(row, col int) []board.Point { return []board.Point{{Row: row, Col: col}} }
