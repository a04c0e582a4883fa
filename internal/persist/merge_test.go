package persist_test

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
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

// machine is a data file with a clock of its own.
type machine struct {
	app.App
	path string
}

func machineOn(path string, fromMS int64) machine { return machine{ticking(appOn(path), fromMS), path} }

// mergeTwice expects the other file to stay as it is, and a second merge to write nothing.
func (m machine) mergeTwice(t *testing.T, other string) persist.Merged {
	t.Helper()
	theirs := must(os.ReadFile(other))
	merged := must(m.Merge(t.Context(), other))
	expectSound(t, m.App)
	ours, _ := os.ReadFile(m.path)
	again := must(m.Merge(t.Context(), other))
	if now, _ := os.ReadFile(m.path); !bytes.Equal(ours, now) || !bytes.Equal(theirs, must(os.ReadFile(other))) {
		t.Fatalf("after %+v, merging again gave %+v, or changed a file", merged, again)
	}
	return merged
}

// anonymous lists a file's results without their IDs and players, in a fixed order.
func anonymous(a app.App) (lines []string) {
	for _, r := range resultsOf(a) {
		r.ID, r.Player = 0, ""
		lines = append(lines, fmt.Sprint(r))
	}
	slices.Sort(lines)
	return lines
}

func TestAMergeBringsEverythingOfAnOldFile(t *testing.T) {
	old, here := fileOf(t, format1History()), machineOn(newPath(t), 1e12)
	merged := here.mergeTwice(t, old)
	if len(merged.IDs) != 191 || merged.Added != 201 || merged.Results != 180 || merged.Saves != 5 || !reflect.DeepEqual(must(here.Players()), must(appOn(old).Players())) {
		t.Errorf("got %+v", merged)
	}
	if !reflect.DeepEqual(standingsOf(here.App), standingsOf(appOn(old))) {
		t.Errorf("the totals are %+v", standingsOf(here.App))
	}
	if copied := machineOn(copyOf(t, old), 1e12); copied.mergeTwice(t, here.path).Duplicates != 201 || formatOf(copied.App) != 1 {
		t.Error("the original found something new in its own games")
	}
}

func TestACopyAddsOnlyWhatIsNew(t *testing.T) {
	desk := machineOn(newPath(t), 1e12)
	for seed := range uint64(5) {
		playGame(t, desk.App, seed, seed == 0)
	}
	must(desk.On(3).Save("shared", false))
	laptop := machineOn(copyOf(t, desk.path), 2e12)

	must(desk.Delete("1", false))
	must(laptop.On(2).Resign())                                // game 2 goes on there
	must(desk.On(3).Play(t.Context(), board.Mark, cell(1, 1))) // game 3 goes two ways
	must(laptop.On(3).Play(t.Context(), board.Mark, cell(1, 2)))
	must(desk.On(4).Resign()) // game 4 goes on here
	must(desk.Delete("5", false))
	for _, m := range []machine{desk, laptop} { // both have a game 6, and a save of it
		playGame(t, m.App, 9, true)
		must(m.Save("mine", false))
	}
	must(desk.RenamePlayer("default", "ada", false))
	must(laptop.RenamePlayer("default", "ada", false))

	want := persist.Merged{IDs: []uint64{2, 7, 8}, CarriedOn: 1, Added: 3, Results: 2, Saves: 1, Duplicates: 3, Renamed: []persist.RenamedSave{{Player: "ada", From: "mine", To: "mine-2"}}}
	if got := desk.mergeTwice(t, laptop.path); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if g := must(as("ada", desk.App).On(2).Status()); !g.Resigned() || !g.Result.Counted {
		t.Errorf("game 2 is %+v", g)
	}
}

func TestTheSameReplayOnTwoMachinesIsOneGame(t *testing.T) {
	desk, laptop := machineOn(newPath(t), 1e12), machineOn(newPath(t), 2e12)
	importAll(t, desk.App, playedElsewhere(beginner().Spec, 1, true, 1000))
	importAll(t, laptop.App, playedElsewhere(beginner().Spec, 2, true, 500), playedElsewhere(beginner().Spec, 1, true, 2000))
	if merged := desk.mergeTwice(t, laptop.path); merged.Added != 1 || importAll(t, desk.App, playedElsewhere(beginner().Spec, 2, true, 500)) != 1 {
		t.Errorf("got %+v", merged)
	}
}

func TestAReplayThatOneMachineDeletedComesFromTheOther(t *testing.T) {
	desk, laptop := machineOn(newPath(t), 1e12), machineOn(newPath(t), 2e12)
	playGame(t, laptop.App, 1, false) // so that the replay has another ID there
	for _, m := range []machine{desk, laptop} {
		importAll(t, m.App, playedElsewhere(beginner().Spec, 1, true, 1000))
	}
	must(desk.Delete("1", false))
	for _, order := range [][]machine{{desk, laptop}, {laptop, desk}} {
		third := machineOn(newPath(t), 3e12)
		for _, from := range order {
			third.mergeTwice(t, from.path)
		}
		won, results := must(third.List(0, board.Won)).Games, resultsOf(third.App)
		if len(won) != 1 || len(results) != 1 || results[0].ID != won[0].ID || !won[0].Result.Counted {
			t.Errorf("the games are %+v, and the results %+v", won, results)
		}
	}
	desk.mergeTwice(t, laptop.path)
	if won := must(desk.List(0, board.Won)).Games; len(won) != 0 {
		t.Errorf("it came back where it was deleted: %+v", won)
	}
}

func TestASaveArrivesOnlyOnce(t *testing.T) {
	desk, laptop := machineOn(newPath(t), 1e12), machineOn(newPath(t), 2e12)
	for _, m := range []machine{desk, laptop} {
		playGame(t, m.App, 1, false)
		for _, name := range []string{"gone", "mine", "quick"} {
			must(m.Save(name, false))
		}
	}
	must(laptop.Delete("gone", false))
	for range 3 {
		desk.mergeTwice(t, laptop.path)
		laptop.mergeTwice(t, desk.path)
	}
	must(desk.Delete("gone", false))
	must(desk.Play(t.Context(), board.Mark, cell(1, 1)))
	must(desk.Save("quick", true))
	desk.mergeTwice(t, laptop.path)
	if got := must(desk.SaveNames()); !slices.Equal(got, []string{"mine", "mine-2", "quick", "quick-2"}) {
		t.Errorf("the saves are %v", got)
	}
}

func TestTwoSavesOfOneGameThatBeganWithOneNameBothArrive(t *testing.T) {
	desk, laptop, third := machineOn(newPath(t), 1e12), machineOn(newPath(t), 2e12), machineOn(newPath(t), 3e12)
	for _, m := range []machine{desk, laptop} {
		playGame(t, m.App, 1, false)
		must(m.Save("s", false))
	}
	desk.mergeTwice(t, laptop.path)
	third.mergeTwice(t, laptop.path)
	must(desk.On(2).Play(t.Context(), board.Mark, cell(1, 1)))
	must(desk.On(2).Save("s", true)) // beside s-2, which was s on the laptop
	third.mergeTwice(t, desk.path)
	backup := copyOf(t, desk.path)
	must(desk.Delete("s-2", false))
	desk.mergeTwice(t, backup)
	if theirs, own := must(third.SaveNames()), must(desk.SaveNames()); !slices.Equal(theirs, []string{"s", "s-2"}) || !slices.Equal(own, []string{"s"}) {
		t.Errorf("a third file has %v, and the desk %v", theirs, own)
	}
}

func TestAMergeDoesNotBringBackAFormerName(t *testing.T) {
	desk, laptop, third := machineOn(newPath(t), 1e12), machineOn(newPath(t), 2e12), machineOn(newPath(t), 3e12)
	importAll(t, desk.App, playedElsewhere(beginner().Spec, 3, true, 1000))
	enrich(t, laptop.App) // with the same replay
	desk.mergeTwice(t, laptop.path)
	must(desk.RenamePlayer("default", "Ada", false))
	third.mergeTwice(t, desk.path)
	for _, c := range []struct {
		to, from machine
		want     string
	}{{desk, laptop, "Ada"}, {third, laptop, "Ada"}, {laptop, desk, "default"}} {
		merged := c.to.mergeTwice(t, c.from.path)
		if names := must(c.to.PlayerNames()); merged.Added+merged.Saves != 0 || !slices.Equal(names, []string{c.want}) {
			t.Errorf("got %+v and the players %v, want only %s", merged, names, c.want)
		}
	}
}

// Three copies of a file are played on, and merged into each other, at random.
func TestMergedFilesComeToTheSameResults(t *testing.T) {
	spec := board.NewSpec(3, 4, 3)
	for _, seed := range []uint64{0, 1, 2, 13, 40} {
		random, endings := rand.New(rand.NewPCG(seed, 2)), 0
		play := func(m machine) {
			before := len(resultsOf(m.App))
			ok(t, m.Store.Group(func() error {
				for range 25 {
					randomCommand(t, as([]string{"default", "default", "ada"}[random.IntN(3)], m.App), random, spec)
				}
				return nil
			}))
			endings += len(resultsOf(m.App)) - before
		}
		first := machineOn(newPath(t), 1e12)
		must(first.New(score.Category{Spec: spec}, nil))
		play(first)
		machines := []machine{first, machineOn(copyOf(t, first.path), 1e12+50_001), machineOn(copyOf(t, first.path), 1e12+50_002)}
		for range 9 {
			m := machines[random.IntN(3)]
			play(m)
			m.mergeTwice(t, machines[random.IntN(3)].path)
			if random.IntN(3) == 0 {
				_, _ = m.RenamePlayer("default", "ada", true)
			}
		}
		for round := range 2 {
			for _, m := range machines {
				for _, other := range machines {
					if merged := must(m.Merge(t.Context(), other.path)); round > 0 && merged.Added+merged.Saves+merged.Names > 0 {
						t.Errorf("seed %d: a second round of merges gave %+v", seed, merged)
					}
				}
			}
		}
		for _, m := range machines {
			expectSound(t, m.App)
			if got := anonymous(m.App); len(got) != endings || !slices.Equal(got, anonymous(first.App)) {
				t.Errorf("seed %d: %d results of %d endings, or not those of the first file", seed, len(got), endings)
			}
		}
	}
}

// Three copies of a file are played on, tidied and merged into each other, at random.
func TestTheOrderOfMergesDoesNotMatter(t *testing.T) {
	spec := board.NewSpec(3, 4, 3)
	for seed := range uint64(*histories) {
		random := rand.New(rand.NewPCG(seed, 3))
		clock := ticking(app.App{}, 1e12)
		open := func(path string) machine {
			m := machineOn(path, 0)
			m.Now, m.NewSeed = clock.Now, clock.NewSeed
			return m
		}
		play := func(m machine) {
			ok(t, m.Store.Group(func() error {
				for range 12 {
					randomUse(t, m.App, random, spec)
				}
				return nil
			}))
		}
		first := open(newPath(t))
		for range 3 {
			must(first.New(score.Category{Spec: spec}, nil))
		}
		play(first)
		files := []machine{first, open(copyOf(t, first.path)), open(copyOf(t, first.path))}
		for range 7 {
			m := files[random.IntN(3)]
			play(m)
			if random.IntN(3) == 0 {
				m.mergeTwice(t, files[random.IntN(3)].path)
			}
		}

		var want []string
		for _, order := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			store := persist.InMemory()
			if want == nil {
				store = persist.Open(newPath(t)) // which can be checked
			}
			for _, i := range order {
				must(store.Merge(t.Context(), files[i].path, nil))
			}
			got := view(app.App{Store: store}, (*persist.Tx).Contents)
			if want == nil {
				want = got
				expectSound(t, app.App{Store: store})
			}
			if !slices.Equal(got, want) {
				t.Fatalf("seed %d: only the order %v gives\n%v\nand only the first\n%v", seed, order, without(got, want), without(want, got))
			}
		}
	}
}

var histories = flag.Int("histories", 30, "how many random histories to merge in every order")

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}

// randomUse is randomCommand with names, hints, pauses and players.
func randomUse(t *testing.T, a app.App, random *rand.Rand, spec board.Spec) {
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	a = as(pick(must(a.PlayerNames())...), a)
	on, name := a.On(1+random.Uint64N(5)), pick("save0", "save1", "work", "play")
	switch random.IntN(24) {
	case 0, 1:
		_, _ = on.Name(name, true)
	case 2, 3:
		_, _ = on.Save(name, true)
	case 4:
		_, _ = a.Delete(name, false)
	case 5:
		_, _ = a.Load(name)
	case 6:
		_, _, _ = on.Position()
	case 7:
		_, _ = on.Pause()
	case 8:
		_, _ = a.RenamePlayer(a.Player, pick("default", "ada", "bob"), true)
	case 9, 10:
		randomStep(t, a, random, spec)
	case 11: // a save is played on and made again, often on a copy
		if _, err := a.Load(name); err == nil {
			randomStep(t, a, random, spec)
			_, _ = a.Save(name, true)
		}
	case 12:
		_, _ = a.DeleteResult(fmt.Sprint(on.Game), true)
	default:
		randomCommand(t, a, random, spec)
	}
}

func randomCommand(t *testing.T, a app.App, random *rand.Rand, spec board.Spec) {
	id := 1 + random.Uint64N(8)
	switch random.IntN(16) {
	case 0, 1:
		must(a.New(score.Category{Spec: spec}, nil))
	case 2:
		_, _ = a.Delete(fmt.Sprint(id), true)
	case 3:
		_, _ = a.On(id).Save(fmt.Sprint("save", id%3), true)
	case 4:
		_, _ = a.Load(fmt.Sprint("save", id%3))
	default:
		randomStep(t, a.On(id), random, spec)
	}
}

func TestADamagedFileIsNotMerged(t *testing.T) {
	data := bytes.ReplaceAll(sampleFile(t, 3), []byte("save0"), []byte("save1"))
	path := newPath(t)
	_, err := appOn(path).Merge(t.Context(), fileOf(t, data))
	if _, absent := os.Stat(path); !fault.Is(err, fault.Damaged) || !errors.Is(err, persist.ErrBadSource) || absent == nil {
		t.Errorf("got %v, or a file was made", err)
	}
	_, err = appOn(fileOf(t, data)).Merge(t.Context(), fileOf(t, format1History()))
	if !fault.Is(err, fault.Damaged) || errors.Is(err, persist.ErrBadSource) {
		t.Errorf("a merge into it gave %v", err)
	}
}
