package app

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// interruption is a context that acts the first time that slow work consults it,
// as another process might at that moment. It would wait in vain for the lock
// if the work were holding the file.
type interruption struct {
	context.Context
	act func()
}

func (i *interruption) Err() error {
	if act := i.act; act != nil {
		i.act = nil
		act()
	}
	return nil
}

func newGame(t *testing.T, category score.Category) App {
	a := App{Store: persist.Open(filepath.Join(t.TempDir(), "games.db")), Now: time.Now, NewSeed: func() uint64 { return 1 }, Player: "default"}
	if _, err := a.New(category, nil); err != nil {
		t.Fatal(err)
	}
	return a
}

func noGuessExpert() score.Category {
	return score.Category{Spec: board.NewSpec(16, 30, 99), NoGuess: true}
}

func TestSolveStartsAgainIfTheGameMovesMeanwhile(t *testing.T) {
	a, corner := newGame(t, noGuessExpert()), board.Point{Row: 16, Col: 30}
	g, err := a.Solve(&interruption{t.Context(), func() {
		if _, err := a.Play(t.Context(), board.Reveal, []board.Point{corner}); err != nil {
			t.Error(err)
		}
	}}, true)
	health, checking := a.Check("")
	if err != nil || checking != nil || g.Status != board.Won || g.Start != corner || !health.OK() {
		t.Errorf("got %+v, %v; check gave %v", g.Summary, err, checking)
	}
}

func TestASlowLayoutIsDroppedIfAnotherRevealCameFirst(t *testing.T) {
	a, other := newGame(t, noGuessExpert()), board.Point{Row: 16, Col: 30}
	_, err := a.Play(&interruption{t.Context(), func() {
		if _, err := a.Play(t.Context(), board.Reveal, []board.Point{other}); err != nil {
			t.Error(err)
		}
	}}, board.Reveal, []board.Point{{Row: 15, Col: 29}})
	shown, peeking := a.Peek()
	want, laying := Deal{noGuessExpert(), 1, other}.Lay(t.Context(), nil)
	if err := errors.Join(err, peeking, laying); err != nil || !slices.Equal(shown.Layout.Mines, want.Mines) || shown.Game.Moves != 2 {
		t.Errorf("the game is %+v, %v", shown.Game.Summary, err)
	}
}

func TestBoardsComeInSeedOrderAndEndAtAnError(t *testing.T) {
	deal, seed := Deal{noGuessExpert(), 40, board.Point{Row: 1, Col: 1}}, uint64(40)
	for b, err := range deal.Boards(t.Context(), 1_000_000, 0, nil) {
		want, _ := Deal{deal.Category, seed, deal.Start}.Lay(t.Context(), nil)
		if err != nil || b.Seed != seed || !slices.Equal(b.Layout.Mines, want.Mines) {
			t.Fatalf("seed %d: got seed %d, %v", seed, b.Seed, err)
		}
		seed++
		if seed == 240 {
			break
		}
	}

	deal.Mines = 400
	var failures []error
	for _, err := range deal.Boards(t.Context(), 5, 0, nil) {
		failures = append(failures, err)
	}
	if len(failures) != 1 || !fault.Is(failures[0], fault.Impossible) {
		t.Errorf("got %v", failures)
	}
}

func TestAMoveCarriesTheTimeOfItsInput(t *testing.T) {
	a, now := newGame(t, score.Category{Spec: board.NewSpec(16, 30, 99)}), time.Unix(1_800_000_000, 0)
	a.Now = func() time.Time { return now }
	play := func(a App, action board.Action) Game {
		g, err := a.Play(t.Context(), action, []board.Point{{Row: 8, Col: 8}})
		if err != nil {
			t.Fatal(err)
		}
		return g
	}
	play(a, board.Reveal)
	pressed := now.Add(2 * time.Second)
	now = now.Add(20 * time.Second) // the lock was won late
	if g := play(a.At(pressed), board.Chord); g.ElapsedMS != 2000 {
		t.Errorf("the move came at %d ms, want 2000", g.ElapsedMS)
	}
	play(a, board.Chord)
	if g := play(a.At(pressed), board.Chord); g.ElapsedMS != 20_000 || !g.Practice.Ranked() {
		t.Errorf("a move that another overtook came at %d ms, with the practice reasons %v", g.ElapsedMS, g.Practice.Names())
	}
}
