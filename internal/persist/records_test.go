package persist_test

import (
	"errors"
	"reflect"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

func TestUnfinishedCountsGamesThatWereBegunAndLeft(t *testing.T) {
	a := appOn(newPath(t))
	for i, step := range []struct {
		do   func()
		want int
	}{
		{func() { playGame(t, a, 1, true) }, 0},
		{func() { playGame(t, a, 2, false) }, 0}, // it is still current
		{func() { must(a.New(beginner(), nil)) }, 1},
		{func() { playGame(t, a, 4, false) }, 1}, // game 3 was never begun
		{func() { must(a.Delete("4", false)) }, 2},
		{func() { must(a.On(2).Resign()) }, 1},
		{func() { must(a.On(2).Undo()) }, 1}, // it has its result
	} {
		step.do()
		if standingsOf(a)[0].Unfinished != step.want {
			t.Errorf("step %d: %d, want %d", i, standingsOf(a)[0].Unfinished, step.want)
		}
		expectSound(t, a)
	}
}

func TestAClockThatStepsBackKeepsTheOrderOfResults(t *testing.T) {
	a := appOn(newPath(t))
	playGame(t, ticking(a, 9e9), 1, true)
	playGame(t, ticking(a, 1e9), 2, false)
	must(ticking(a, 2e9).Resign())
	if results := resultsOf(a); results[0].ID != 1 || standingsOf(a)[0].Practice.Streak != 0 {
		t.Errorf("got %+v", results)
	}
	expectSound(t, a)
}

func TestDeletingADailyGameEarnsNoOtherFirstTry(t *testing.T) {
	a := appOn(newPath(t))
	g := must(a.Daily(t.Context(), beginner().Spec, false))
	must(a.Delete("1", false))
	must(a.Daily(t.Context(), beginner().Spec, false))
	first := func(player, date string) uint64 {
		return view(a, func(tx *persist.Tx) (uint64, error) { return tx.FirstDaily(player, date, g.Category) })
	}
	expectSound(t, a)
	if first("DEFAULT", g.Daily) != 1 || first("bob", g.Daily) != 0 || first("default", "2020-01-01") != 0 {
		t.Errorf("the first try on %q is game %d", g.Daily, first("default", g.Daily))
	}
}

// addPuzzle stores an answered puzzle, and a record of training.
func addPuzzle(t testing.TB, a app.App) (score.Puzzle, score.Training) {
	spec := beginner().Spec
	played, first := engine.NewOn(engine.Generate(spec, board.Opening, 1, spec.Middle())), board.Move{At: spec.Middle()}
	played.Replay(first)
	puzzle := score.Puzzle{Mode: score.MakeGuess, Drill: 10, Lesson: 1, Chosen: true, From: score.Origin{Game: 1, Move: 3, At: first.At}, Given: 1, Right: cell(2, 2), Left: 1, Status: board.Won, Answer: first.At}
	training := score.Training{Skills: []score.Skill{{Tried: 3, Solved: 2, Recent: 5, SlowMS: 4000}}, BestRush: 17, Mistakes: []score.Mistake{{Origin: puzzle.From, Position: 9, Drill: 2, Streak: 1, DueMS: 77}}, Reviewed: []uint64{1}}
	ok(t, a.Store.Update(func(tx *persist.Tx) error {
		g := &persist.Game{Player: a.Player, Category: beginner(), Puzzle: &puzzle}
		ok(t, tx.AddGame(g, played, engine.History{{Move: first}}))
		training.Puzzles = []uint64{g.ID}
		return errors.Join(tx.End(g, 0), tx.SetCurrent(a.Player, g.ID), tx.PutTraining(a.Player, training))
	}))
	return puzzle, training
}

func trainingOf(a app.App) score.Training {
	return view(a, func(tx *persist.Tx) (score.Training, error) { return tx.Training(a.Player) })
}

func TestAPuzzleIsKeptButNeverCounted(t *testing.T) {
	path, rescued := newPath(t), newPath(t)
	a := appOn(path)
	playGame(t, a, 1, true)
	before := standingsOf(a)
	puzzle, training := addPuzzle(t, a)
	report := expectSound(t, a)
	if report.Games != 1 || report.Results != 1 || len(must(a.List(0)).Games) != 1 || must(a.Players())[0].Games != 1 || !reflect.DeepEqual(before, standingsOf(a)) {
		t.Errorf("the puzzle was counted: %+v", report)
	}

	ok(t, report.Salvage(rescued))
	b := as("ada", appOn(rescued))
	must(b.RenamePlayer("default", "ada", false))
	g := view(b, func(tx *persist.Tx) (*persist.Game, error) { return tx.Game(must(tx.Current("ada"))) })
	expectSound(t, b)
	if !reflect.DeepEqual(*g.Puzzle, puzzle) || g.Ending.BBBV == 0 || !reflect.DeepEqual(trainingOf(b), training) {
		t.Errorf("salvaged and renamed, it is %+v and %+v", g, trainingOf(b))
	}

	c := appOn(newPath(t))
	if merged := must(c.Merge(t.Context(), path)); merged.Added != 1 || !reflect.DeepEqual(trainingOf(c), score.Training{Skills: training.Skills, BestRush: training.BestRush}) {
		t.Errorf("a merge took %+v and %+v", merged, trainingOf(c))
	}
}
