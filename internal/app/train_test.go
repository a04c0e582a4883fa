package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

func newTrainee(tb testing.TB) App {
	var seed uint64
	return App{Store: persist.Open(filepath.Join(tb.TempDir(), "games.db")), Now: time.Now, NewSeed: func() uint64 { seed++; return seed }, Player: "default"}
}

// importGames stores games that were played by hints, but for a guess in about one move of so many.
func importGames(tb testing.TB, a App, spec board.Spec, games, oneIn int) {
	tb.Helper()
	imports := make([]*persist.Import, games)
	for i := range imports {
		random, start := engine.NewRand(uint64(i), 1), spec.Middle()
		r := engine.Recording{Layout: engine.Generate(spec, board.Opening, uint64(i), start), SafeStart: start}
		for g, at := engine.NewOn(r.Layout), start; !g.Status().Over(); {
			r.Moves = append(r.Moves, engine.TimedMove{Move: board.Move{At: at}, ElapsedMS: 500 * int64(len(r.Moves))})
			g.Replay(board.Move{At: at})
			at = spec.Point(random.Below(spec.Area()))
			if random.Below(oneIn) > 0 && !g.Status().Over() {
				hint, _ := explain.Advise(g.View(), board.Any)
				at = hint.At
			}
		}
		var err error
		if imports[i], err = persist.NewImport(persist.Played{
			Recording: r, EndedAtMS: int64(i + 1), ElapsedMS: 500 * int64(len(r.Moves)), Clicks: engine.Clicks{Reveal: len(r.Moves)},
		}); err != nil {
			tb.Fatal(err)
		}
	}
	if err := a.Store.Update(func(tx *persist.Tx) error {
		for _, game := range imports {
			if _, _, err := tx.AddImport(a.Player, game); err != nil {
				return err
			}
		}
		return nil
	}); err != nil {
		tb.Fatal(err)
	}
}

func TestInsightsLookAtTheLastHundredGames(t *testing.T) {
	a := newTrainee(t)
	importGames(t, a, board.NewSpec(6, 6, 6), RecentGames+5, 3)
	if _, err := a.Delete("105", false); err != nil {
		t.Fatal(err)
	}
	in, err := a.Insights(t.Context(), StatsFilter{})
	if err != nil || in.Games != RecentGames || in.Won+in.Luck+in.Mistake+in.PoorGuess != in.Games || in.Mistake == 0 || in.Thinking().MS == 0 {
		t.Errorf("got %+v, %v", in, err)
	}
	if in, err = a.Insights(t.Context(), StatsFilter{SinceMS: score.Some[int64](101)}); err != nil || in.Games != 4 {
		t.Errorf("a filter left %d games, %v", in.Games, err)
	}
}

// whileStudying acts once, when the first game has been studied. It would wait in
// vain for the lock if the study were holding the file.
func whileStudying(a App, act func()) App {
	a.Progress = func(done, _ int) {
		if done == 1 {
			act()
		}
	}
	return a
}

func TestGamesAreStudiedWithTheFileLetGo(t *testing.T) {
	a := newTrainee(t)
	importGames(t, a, board.NewSpec(6, 6, 6), 10, 2)
	var first Game
	g, err := whileStudying(a, func() {
		var err error
		if first, err = a.Train(t.Context(), Topic{}); err == nil {
			_, err = a.Play(t.Context(), board.Reveal, []board.Point{first.Puzzle.Solution().Right.At})
		}
		if err != nil {
			t.Error(err)
		}
	}).Train(t.Context(), Topic{})
	if err != nil {
		t.Fatal(err)
	}
	if m := g.Puzzle.Training.Mistake(first.Puzzle.From); m == nil || m.Streak != 1 {
		t.Errorf("the answer that was given meanwhile left %+v", m)
	}
}

func TestAMistakeWhoseGameGoesMeanwhileIsPassedOver(t *testing.T) {
	a := newTrainee(t)
	importGames(t, a, board.NewSpec(6, 6, 6), 1, 1)
	if training, err := a.Training(t.Context()); err != nil || len(training.Mistakes) == 0 {
		t.Fatalf("the game has no mistake: %v", err)
	}
	g, err := whileStudying(a, func() {
		if _, err := a.Delete("1", false); err != nil {
			t.Error(err)
		}
	}).Train(t.Context(), Topic{})
	if err != nil || g.Puzzle.From != (score.Origin{}) {
		t.Errorf("got %+v, %v", g.Puzzle, err)
	}
}

func TestAnInterruptedStudyMakesNoPuzzle(t *testing.T) {
	a := newTrainee(t)
	importGames(t, a, board.NewSpec(6, 6, 6), 3, 2)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := a.Train(ctx, Topic{})
	if _, status := a.Status(); err == nil || !fault.Is(status, fault.NoGame) {
		t.Errorf("got %v, and then %v", err, status)
	}
}

func TestOnlyTheLatestPuzzlesAreKept(t *testing.T) {
	a := newTrainee(t)
	for range keptPuzzles + 2 {
		if _, err := a.Train(t.Context(), Topic{Drill: puzzle.Mines}); err != nil {
			t.Fatal(err)
		}
	}
	_, gone := a.On(2).Status()
	_, kept := a.On(3).Status()
	health, err := a.Check("")
	if !fault.Is(gone, fault.NotFound) || kept != nil || err != nil || !health.OK() {
		t.Errorf("puzzle 2 gave %v, puzzle 3 %v, and check %+v, %v", gone, kept, health, err)
	}
}

func BenchmarkInsights(b *testing.B) {
	a := newTrainee(b)
	importGames(b, a, board.NewSpec(16, 30, 99), RecentGames, 300)
	var moves int
	for b.Loop() {
		in, err := a.Insights(b.Context(), StatsFilter{})
		if err != nil {
			b.Fatal(err)
		}
		moves = in.Moves
	}
	b.ReportMetric(float64(moves), "moves")
}

// BenchmarkStudyingUndos should grow in proportion to the undos.
func BenchmarkStudyingUndos(b *testing.B) {
	for _, undos := range []int{2000, 20_000} {
		a := newTrainee(b)
		if _, err := a.New(score.Category{Spec: board.NewSpec(16, 30, 99), FirstClick: board.Opening}, nil); err != nil {
			b.Fatal(err)
		}
		if _, err := a.Play(b.Context(), board.Reveal, []board.Point{{Row: 8, Col: 15}}); err != nil {
			b.Fatal(err)
		}
		flag := engine.Event{Move: board.Move{Action: board.Flag, At: board.Point{Row: 1, Col: 1}}}
		if _, err := a.change(func(t *turn) error {
			err := t.loadBoard()
			t.tx.Append(t.game, t.board, slices.Repeat(engine.History{flag, {Undo: true, Cancels: 1}}, undos)...)
			return err
		}); err != nil {
			b.Fatal(err)
		}
		if _, err := a.Resign(); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint("insights/", undos), func(b *testing.B) {
			for b.Loop() {
				if in, err := a.Insights(b.Context(), StatsFilter{}); err != nil || in.Resigned != 1 {
					b.Fatal(in, err)
				}
			}
		})
		b.Run(fmt.Sprint("train/", undos), func(b *testing.B) {
			for b.Loop() {
				if _, err := a.Training(b.Context()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestMistakesOfAnEarlierReleaseAreGradedAgain(t *testing.T) {
	a := newTrainee(t)
	importGames(t, a, board.NewSpec(8, 8, 12), 12, 2)
	fresh, err := a.Training(t.Context())
	if err != nil || len(fresh.Mistakes) < 3 {
		t.Fatal(fresh, err)
	}
	kept, unfair := fresh.Mistakes[0], score.Mistake{Origin: score.Origin{Game: 1, Move: 999}, Drill: 1}
	kept.Streak, kept.Drill = 2, kept.Drill%8+1
	old := score.Training{Mistakes: []score.Mistake{unfair, kept}, Reviewed: fresh.Reviewed, Outdated: true}
	if err := a.Store.Update(func(tx *persist.Tx) error { return tx.PutTraining(a.Player, old) }); err != nil {
		t.Fatal(err)
	}
	g, err := a.Train(t.Context(), Topic{})
	if err != nil {
		t.Fatal(err)
	}
	now := g.Puzzle.Training
	if m := now.Mistake(kept.Origin); now.Outdated || now.Mistake(unfair.Origin) != nil || len(now.Mistakes) != len(fresh.Mistakes) || m.Streak != 2 || m.Drill == kept.Drill {
		t.Errorf("got %+v", now)
	}
}

func TestARushGoesOnIfItsPuzzleIsAnsweredElsewhere(t *testing.T) {
	a := newTrainee(t)
	before, err := a.StartRush()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := a.Resign(); err != nil {
		t.Fatal(err)
	}
	r, err := a.PlayRush(t.Context(), before, board.Move{At: before.Game.Middle()})
	if err != nil || len(r.Missed) != 1 || r.Game.ID == before.Game.ID || r.Game.Status.Over() {
		t.Errorf("the rush has %d misses and is at game %d, after %d: %v", len(r.Missed), r.Game.ID, before.Game.ID, err)
	}
}
