package persist_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Undo never replays the whole history, and must agree with doing so: within a
// transaction, where it remembers, and across them, where it skips.
func TestUndoAgreesWithAReplay(t *testing.T) {
	spec, undos := board.NewSpec(5, 6, 4), 0
	for seed := range uint64(12) {
		random, a := rand.New(rand.NewPCG(seed, 1)), appOn("")
		a.Store = persist.InMemory()
		must(a.New(score.Category{Spec: spec}, &seed))
		for range 60 {
			ok(t, a.Store.Group(func() error {
				for range 1 + random.IntN(20) {
					undos += randomStep(t, a, random, spec)
					expectReplayable(t, a, seed)
				}
				return nil
			}))
		}
	}
	if undos < 1000 {
		t.Errorf("only %d undos were possible, so the test is too weak", undos)
	}
}

// randomStep returns 1 for an undo. Any step may be refused.
func randomStep(t *testing.T, a app.App, random *rand.Rand, spec board.Spec) (undos int) {
	switch n := random.IntN(20); {
	case n < 7:
		if _, err := a.Undo(); err == nil {
			return 1
		}
	case n == 7:
		_, _ = a.Resign()
	default:
		_, _ = a.Play(t.Context(), board.Action(n%6), []board.Point{spec.Point(random.IntN(spec.Area()))})
	}
	return 0
}

func expectReplayable(t *testing.T, a app.App, seed uint64) {
	ok(t, a.Store.View(func(tx *persist.Tx) error {
		g := must(tx.Game(1))
		got, history := must(tx.Board(g)), must(tx.History(g))
		want := must(engine.Replay(g.Spec, got.Layout(), history))
		if got.Tally() != want.Tally() || !got.Position().Equal(want.Position()) || g.Status().Over() && g.Ending.Flagless != history.Flagless() {
			t.Fatalf("seed %d: after %+v\ngot %+v, want %+v", seed, history, got.Tally(), want.Tally())
		}
		return nil
	}))
}

// BenchmarkUndo makes moves and takes them all back, with a hundred commands to a
// transaction. Ten times the moves should cost about ten times as much.
func BenchmarkUndo(b *testing.B) {
	for _, c := range []struct {
		name   string
		action board.Action
		run    int // how many moves come before their undos
	}{{"flag", board.Flag, 1}, {"reveal", board.Reveal, 1}, {"runs", board.Flag, 50}} {
		for _, moves := range []int{1000, 10_000} {
			b.Run(fmt.Sprint(c.name, "/", moves), func(b *testing.B) {
				for b.Loop() {
					a := appOn("")
					a.Store = persist.InMemory()
					playGame(b, a, 1, false)
					covered := []board.Point{beginner().Point(slices.Index(must(a.Show()).View().Cells, board.Hidden))}
					for range moves / 50 {
						ok(b, a.Store.Group(func() error {
							for i := range 100 {
								if i/c.run%2 == 0 {
									must(a.Play(b.Context(), c.action, covered))
								} else {
									must(a.Undo())
								}
							}
							return nil
						}))
					}
				}
			})
		}
	}
}
