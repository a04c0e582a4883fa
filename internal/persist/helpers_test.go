package persist_test

import (
	"fmt"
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
	records, err := a.Records(app.StatsFilter{})
	answer(fmt.Sprintf("%#v", records), err)
	names, err := a.SaveNames()
	answer(fmt.Sprint(names), err)
	return all, failures
}
