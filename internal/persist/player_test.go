package persist_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// enrich gives a player one of every kind of record.
func enrich(t testing.TB, a app.App) {
	playGame(t, a, 1, true)
	playGame(t, a, 2, false)
	must(a.Save("sunday", false))
	must(a.Delete(fmt.Sprint(must(a.Daily(t.Context(), beginner().Spec, false)).ID), false))
	importAll(t, a, playedElsewhere(beginner().Spec, 3, true, 1000))
	addPuzzle(t, a)
}

func TestRenamingChangesOnlyTheName(t *testing.T) {
	a := appOn(fileOf(t, format1History()))
	must(a.RenamePlayer("小明", "Ming", false))
	enrich(t, a)
	want, _ := answers(a, 210)
	for _, names := range [][2]string{{"default", "ada"}, {"ADA", "Ada"}} {
		must(a.RenamePlayer(names[0], names[1], false))
		expectSound(t, a)
		got, _ := answers(as(names[1], a), 210)
		for i := range got {
			if got[i] != strings.ReplaceAll(want[i], "default", names[1]) {
				t.Fatalf("as %s, answer %d is\n%s\nwant\n%s", names[1], i, got[i], want[i])
			}
		}
	}
	if names := must(a.PlayerNames()); !slices.Equal(names, []string{"Ada", "Ming"}) || importAll(t, as("ada", a), playedElsewhere(beginner().Spec, 3, true, 1000)) != 1 {
		t.Errorf("the players are %v, or an import was forgotten", names)
	}
}

func TestTwoPlayersBecomeOne(t *testing.T) {
	a := ticking(appOn(newPath(t)), 1e12)
	enrich(t, as("Ada", a))
	enrich(t, as("Aad", a))
	if _, err := a.RenamePlayer("aad", "ada", false); !fault.Is(err, fault.Exists) {
		t.Fatalf("got %v, want exists", err)
	}
	renamed := must(a.RenamePlayer("aad", "ada", true))
	players := must(a.Players())
	expectSound(t, a)
	if len(players) != 1 || players[0].Games != 5 || players[0].Results != 3 || renamed.Duplicates != 1 || standingsOf(a)[0].Practice.Streak != 2 ||
		!slices.Equal(renamed.Saves, []app.RenamedSave{{Player: "Ada", From: "sunday", To: "sunday-2"}}) {
		t.Errorf("got %+v and %+v", renamed, players)
	}
}

func TestDeletingAPlayerLeavesNothingOfTheirs(t *testing.T) {
	a, other := appOn(fileOf(t, format1History())), "小明"
	enrich(t, a)
	want, _ := answers(as(other, a), -1)
	must(a.DeletePlayer("DEFAULT"))
	rescued := newPath(t)
	ok(t, expectSound(t, a).Salvage(rescued))
	got, _ := answers(as(other, a), -1)
	if data := must(os.ReadFile(rescued)); bytes.Contains(data, []byte("default")) || !slices.Equal(got, want) {
		t.Errorf("a record still names the player, or the other's answers are %v", got)
	}
}

func TestAReplayThatIsInUseOutlivesItsDuplicateResult(t *testing.T) {
	path := newPath(t)
	a := ticking(appOn(path), 1e12)
	ada, aad := as("Ada", a), as("Aad", a)
	for _, player := range []app.App{aad, ada} {
		for seed := range uint64(6) {
			importAll(t, player, playedElsewhere(beginner().Spec, seed, true, 1000))
		}
	}
	must(aad.Load("1"))
	must(aad.On(2).Save("best", false))
	must(aad.On(3).Undo())
	must(ada.Delete("10", false)) // the twin of 4
	must(aad.Delete("5", false))
	backup := copyOf(t, path)

	renamed := must(a.RenamePlayer("Aad", "Ada", true))
	if report := expectSound(t, a); renamed.Duplicates != 6 || report.Results != 6 || report.Games != 4+5 || report.Saves != 1 {
		t.Errorf("got %+v and %+v", renamed, report)
	}
	if merged := must(a.Merge(t.Context(), backup)); merged.Added+merged.Saves != 0 {
		t.Errorf("a backup brought back %+v", merged)
	}
}
