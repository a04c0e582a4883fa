package persist_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// listening returns an App, and the kinds of warning that its store has given.
func listening(path string) (app.App, *[]persist.WarningKind) {
	a, heard := appOn(path), new([]persist.WarningKind)
	a.Store.Warn = func(w persist.Warning) { *heard = append(*heard, w.Kind) }
	return a, heard
}

// compacted is what `bbolt compact` makes of a file.
func compacted(t *testing.T, path string, options *bolt.Options) string {
	to := newPath(t)
	from, db := must(bolt.Open(path, 0, &bolt.Options{ReadOnly: true})), must(bolt.Open(to, 0o600, options))
	ok(t, errors.Join(bolt.Compact(db, from, 4000), db.Close(), from.Close()))
	return to
}

func TestOneBadMetaPageCostsAtMostTheLastCommand(t *testing.T) {
	for _, pageSize := range []int{4 << 10, 16 << 10} {
		path := compacted(t, fileOf(t, sampleFile(t, 3)), &bolt.Options{PageSize: pageSize})
		var moves int
		for range 20 { // until the commits' numbers pass those that the records came with
			moves = must(appOn(path).Play(t.Context(), board.Mark, cell(1, 1))).Moves
		}
		var lost []int
		for page := range 2 {
			data := must(os.ReadFile(path))
			clear(data[page*pageSize:][:512])
			torn := fileOf(t, data)
			a, heard := listening(torn)
			lost = append(lost, moves-must(a.Status()).Moves)
			report, rescued := must(a.Store.Check()), newPath(t)
			ok(t, report.Salvage(rescued))
			if len(report.Problems) != 1 || must(appOn(rescued).Status()).Moves != moves {
				t.Errorf("page %d: check found %v, or salvage missed the last command", page, report.Problems)
			}
			if !bytes.Equal(must(os.ReadFile(torn)), data) {
				t.Errorf("page %d: a read wrote to the file", page)
			}
			must(a.Pause())
			mended, again := listening(torn)
			must(mended.Status())
			expectSound(t, mended)
			if !slices.Equal(*heard, []persist.WarningKind{persist.BadMetaPage}) || len(*again) > 0 {
				t.Errorf("page %d: warned %v, and after a write %v", page, *heard, *again)
			}
		}
		slices.Sort(lost)
		if !slices.Equal(lost, []int{0, 1}) {
			t.Errorf("the two pages cost %v moves", lost)
		}
	}
}

func TestANewFileNeedsOnlyOneMetaPage(t *testing.T) {
	path := newPath(t)
	ok(t, must(persist.Open(fileOf(t, sampleFile(t, 3))).Check()).Salvage(path))
	for page := range 2 {
		data := must(os.ReadFile(path))
		clear(data[page*persist.PageSize:][:persist.PageSize])
		if g := must(appOn(fileOf(t, data)).Status()); g.ID != 4 {
			t.Errorf("without page %d, game %d is current", page, g.ID)
		}
	}
}

// With large pages, bbolt keeps a few games inside the page that lists the buckets.
func TestAnyPageSizeAndNoFreeListAreSound(t *testing.T) {
	for _, games := range []int{2, sampleGames} {
		original := fileOf(t, sampleFile(t, games))
		want, _ := answers(appOn(original), games)
		for _, options := range []bolt.Options{{PageSize: 1 << 10}, {PageSize: 16 << 10}, {PageSize: 64 << 10}, {NoFreelistSync: true}, {PageSize: 16 << 10, NoFreelistSync: true}} {
			path := compacted(t, original, &options)
			data := must(os.ReadFile(path))
			a, heard := listening(path)
			got, _ := answers(a, games)
			_, refusal := a.Delete("99", false)
			expectSound(t, a)
			if !slices.Equal(got, want) || len(*heard) > 0 || !fault.Is(refusal, fault.NotFound) || !bytes.Equal(must(os.ReadFile(path)), data) {
				t.Fatalf("%d games, %+v: the answers or the file differ: %v", games, options, got)
			}
			ok(t, a.Store.Group(func() error {
				for seed := range uint64(20) {
					playGame(t, a, seed, true)
				}
				return nil
			}))
			if report := expectSound(t, a); report.Games != games+20 {
				t.Errorf("%d games, %+v: now %+v", games, options, report)
			}
		}
	}
}

func TestAnEmptyFileIsANewOne(t *testing.T) {
	cutOff := append([]byte("minesweeper: no records yet\n"), sampleFile(t, 2)[28:]...)
	for _, data := range [][]byte{nil, cutOff[:28], cutOff[:9000], cutOff} {
		path := fileOf(t, data)
		before := must(os.Stat(path))
		a, heard := listening(path)
		if len(must(a.List(0)).Games) > 0 || !must(a.Store.Check()).Absent || must(os.Stat(path)).Size() != before.Size() {
			t.Fatalf("%d bytes: a read found games, or wrote", len(data))
		}
		playGame(t, a, 1, true)
		if expectSound(t, a).Games != 1 || !os.SameFile(before, must(os.Stat(path))) || !slices.Equal(*heard, []persist.WarningKind{persist.EmptyFile}) {
			t.Errorf("%d bytes: warned %v, or the file was replaced", len(data), *heard)
		}
	}
}

func TestWhatALostCommitRemovedIsNoDamage(t *testing.T) {
	for name, command := range map[string]func(app.App){
		"replacing a save": func(a app.App) { must(a.On(1).Save("sunday", true)) },
		"joining players":  func(a app.App) { must(a.RenamePlayer("zoe", "default", true)) },
	} {
		path := newPath(t)
		a := appOn(path)
		enrich(t, a)
		playGame(t, as("zoe", a), 5, false)
		must(as("zoe", a).Save("sunday", false))
		command(a)
		want := must(a.List(0)).Games
		for page := range 2 {
			data, to := must(os.ReadFile(path)), appOn(newPath(t))
			clear(data[page*persist.PageSize:][:persist.PageSize])
			hurt := fileOf(t, data)
			if problems := must(persist.Open(hurt).Check()).Problems; len(problems) != 1 {
				t.Fatalf("%s, without page %d: %v", name, page, problems)
			}
			must(to.Merge(t.Context(), hurt))
			if got := must(to.List(0)).Games; !slices.EqualFunc(got, want, func(x, y app.Summary) bool { return slices.Equal(x.Saves, y.Saves) }) {
				t.Errorf("%s, without page %d: got %+v\nwant %+v", name, page, got, want)
			}
		}
	}
}
