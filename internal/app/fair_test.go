package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// fairFile is a data file in which game 1 is fair, and dense enough for its mines to move often.
type fairFile struct {
	App
	t     *testing.T
	path  string
	saved map[string][]string // by save, the board with its mines shown
}

func openFairFile(t *testing.T, path string) *fairFile {
	noon := func() time.Time { return time.Unix(1_800_000_000, 0) }
	a := App{Store: persist.Open(path), Now: noon, NewSeed: func() uint64 { return 1 }, Player: "default"}
	return &fairFile{a, t, path, map[string][]string{}}
}

func newFairFile(t *testing.T, spec board.Spec, seed uint64) *fairFile {
	f := openFairFile(t, filepath.Join(t.TempDir(), "games.db"))
	_, err := f.New(score.Category{Spec: spec, FirstClick: board.Any, Fair: true}, &seed)
	f.must(err)
	return f
}

func (f *fairFile) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fairFile) copied() *fairFile {
	path := filepath.Join(f.t.TempDir(), "copy.db")
	data, err := os.ReadFile(f.path)
	f.must(err)
	f.must(os.WriteFile(path, data, 0o600))
	return openFairFile(f.t, path)
}

func (f *fairFile) peek(id uint64) []string {
	f.t.Helper()
	shown, err := f.On(id).Peek()
	f.must(err)
	return append(shown.Game.View().Lines(), fmt.Sprint(shown.Game.Result != nil && !shown.Game.Result.FairLoss.Safe.IsZero()))
}

// wander reveals and undoes at random in game 1, and saves now and then. It is all
// one transaction, in which the store remembers what it can between undos.
func (f *fairFile) wander(prefix string, steps int, random *engine.Rand) {
	a := f.On(1)
	f.must(f.Store.Group(func() error {
		for step := range steps {
			g, err := a.Show()
			f.must(err)
			before := g.View()
			if g.Status.Over() || g.Revealed > 0 && random.Below(4) == 0 {
				g, err = a.Undo()
			} else {
				g, err = a.Play(f.t.Context(), board.Reveal, []board.Point{g.Point(random.Below(g.Area()))})
			}
			f.must(err)
			for i, now := range g.View().Cells {
				if was := before.Cells[i]; was.IsNumber() && now.IsNumber() && was != now {
					f.t.Fatalf("a number changed from %v to %v", before.Lines(), g.View().Lines())
				}
			}
			if name := fmt.Sprint(prefix, step); step%3 == 0 {
				_, err := a.Save(name, false)
				f.must(err)
				f.saved[name] = f.peek(1)
			}
		}
		return nil
	}))
}

func (f *fairFile) checkSaves(saved map[string][]string) {
	f.t.Helper()
	f.must(f.Store.Group(func() error {
		for name, want := range saved {
			g, err := f.Load(name)
			f.must(err)
			if got := f.peek(g.ID); !slices.Equal(got, want) || !g.Fair {
				f.t.Fatalf("save %s was %v, and loads as %v", name, want, got)
			}
		}
		return nil
	}))
	if health, err := f.Check(""); err != nil || !health.OK() {
		f.t.Fatal(health, err)
	}
}

func (f *fairFile) merge(other *fairFile, added, carriedOn int) {
	f.t.Helper()
	if m, err := f.Merge(f.t.Context(), other.path); err != nil || m.Added != added || m.CarriedOn != carriedOn {
		f.t.Fatalf("merged %+v, %v; want %d added and %d carried on", m, err, added, carriedOn)
	}
}

func TestAFairGameSurvivesUndosSavesAndMerges(t *testing.T) {
	for seed := range uint64(8) {
		random := engine.NewRand(seed, 9)
		home := newFairFile(t, board.NewSpec(5, 5, 9), seed)
		home.wander("early", 30, &random)
		left, laptop := home.copied(), home.copied()
		home.wander("home", 30, &random)
		laptop.wander("laptop", 30, &random)

		left.merge(home, 1, 1)
		left.merge(home, 0, 0)
		left.merge(laptop, 1, 0)
		laptop.merge(left, 1, 0)
		if !slices.Equal(left.peek(1), home.peek(1)) || !slices.Equal(left.peek(2), laptop.peek(1)) {
			t.Fatalf("seed %d: the merged games differ from their sources", seed)
		}
		left.checkSaves(home.saved)
		left.checkSaves(laptop.saved)

		// The game's first ending is on mines that have moved since.
		insights, err := home.Insights(t.Context(), StatsFilter{})
		if err != nil || insights.Games != 1 || insights.Won+insights.Mistake != 1 {
			t.Fatalf("seed %d: %+v, %v", seed, insights, err)
		}
	}
}

func TestTheSolverWinsAFairGameAsItsMovesWouldByHand(t *testing.T) {
	spec := board.NewSpec(9, 9, 25)
	for seed := range uint64(10) {
		solved, byHand := newFairFile(t, spec, seed), newFairFile(t, spec, seed)
		g, err := solved.Solve(t.Context(), false)
		solved.must(err)
		p, err := solved.Playback()
		solved.must(err)
		var cells []board.Point
		for _, m := range p.Moves {
			cells = append(cells, m.At)
		}
		_, err = byHand.Play(t.Context(), board.Reveal, cells)
		byHand.must(err)
		if g.Status != board.Won || !slices.Equal(solved.peek(1), byHand.peek(1)) {
			t.Fatalf("seed %d: the solver has %v, and its moves give %v", seed, solved.peek(1), byHand.peek(1))
		}
		solved.checkSaves(nil)
	}
}
