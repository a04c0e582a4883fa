package persist_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

func TestOnlyAWriteCreatesTheFile(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "deep", "down")
	a := appOn(filepath.Join(folder, "games.db"))
	must(a.List(0))
	if _, err := a.Pause(); !fault.Is(err, fault.NoGame) {
		t.Fatalf("got %v, want no_game", err)
	}
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("a read or a refusal made the folder: %v", err)
	}

	must(a.New(beginner(), nil))
	entries := must(os.ReadDir(folder))
	if mode := must(entries[0].Info()).Mode(); len(entries) != 1 || mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the folder holds %v with mode %v; want the file alone, with 0600", entries, mode)
	}
}

func TestForeignFilesAreLeftAlone(t *testing.T) {
	otherBolt := func(bucket string, options *bolt.Options) []byte {
		path := filepath.Join(t.TempDir(), "other.db")
		db := must(bolt.Open(path, 0o600, options))
		if bucket != "" {
			ok(t, db.Update(func(tx *bolt.Tx) error {
				return must(tx.CreateBucket([]byte(bucket))).Put([]byte("k"), make([]byte, 2000))
			}))
		}
		ok(t, db.Close())
		return must(os.ReadFile(path))
	}
	for name, data := range map[string][]byte{
		"a short note":               []byte("hi\n"),
		"a long text":                bytes.Repeat([]byte("minesweeper\n"), 9000),
		"an empty bbolt file":        otherBolt("", nil),
		"another bbolt file":         otherBolt("accounts", nil),
		"one with our bucket's name": otherBolt("minesweeper", nil),
		"one with no freelist":       otherBolt("accounts", &bolt.Options{NoFreelistSync: true}),
		"one with larger pages":      otherBolt("accounts", &bolt.Options{PageSize: 16384}),
	} {
		path := filepath.Join(t.TempDir(), "foreign")
		ok(t, os.WriteFile(path, data, 0o600))
		_, writing := appOn(path).New(beginner(), nil)
		_, checking := persist.Open(path).Check()
		if !fault.Is(writing, fault.ForeignFile) || !fault.Is(checking, fault.ForeignFile) || !bytes.Equal(must(os.ReadFile(path)), data) {
			t.Errorf("%s: got %v and %v, or it was changed", name, writing, checking)
		}
	}
}

func TestANewerFormatIsRefused(t *testing.T) {
	a := appOn(newPath(t))
	ok(t, a.Store.Update(func(tx *persist.Tx) error { return tx.SetFormatVersion(4) }))
	_, writing := a.New(beginner(), nil)
	_, checking := a.Store.Check()
	if !fault.Is(writing, fault.TooNew) || !fault.Is(checking, fault.TooNew) {
		t.Errorf("got %v and %v, want too_new", writing, checking)
	}
}

func TestAHeldLockIsBusyAndIsThenFreed(t *testing.T) {
	path := newPath(t)
	holder, waiter := appOn(path), appOn(path)
	must(holder.New(beginner(), nil))
	waiter.Store.SetTimeout(200 * time.Millisecond)
	var warnings []persist.Warning
	waiter.Store.Warn = func(w persist.Warning) { warnings = append(warnings, w) }
	ok(t, holder.Store.Update(func(*persist.Tx) error {
		if _, err := waiter.Status(); !fault.Is(err, fault.Busy) {
			t.Errorf("got %v, want busy", err)
		}
		return nil
	}))
	if !slices.Equal(warnings, []persist.Warning{{Kind: persist.LockWait, Path: path}}) {
		t.Errorf("the waiter was told %v", warnings)
	}
	// The wait that was given up must not keep the lock that it gets now.
	must(holder.Pause())
}

func TestCheckFindsWhatChecksumsCannot(t *testing.T) {
	for want, spoil := range map[string]func(*persist.Tx, *persist.Game) error{
		"game 1 is lost: its moves do not lead to its board": func(tx *persist.Tx, g *persist.Game) error {
			played := must(tx.Board(g))
			played.Position().Marks.Set(slices.Collect(played.Layout().Mines.All())[0])
			tx.Append(g, played)
			return nil
		},
		"game 1 does not agree with its result": func(tx *persist.Tx, g *persist.Game) error {
			g.Clock.BankedMS++
			tx.Put(g)
			return nil
		},
		"game 1 has more than one result":          (*persist.Tx).RepeatResult,
		"game 1 has ended and has no result":       func(tx *persist.Tx, _ *persist.Game) error { return tx.DeleteResults() },
		"the totals do not agree with the results": (*persist.Tx).MiscountWins,
	} {
		a := appOn(newPath(t))
		playGame(t, a, 1, true)
		ok(t, a.Store.Update(func(tx *persist.Tx) error { return spoil(tx, must(tx.Game(1))) }))
		problems := must(a.Store.Check()).Problems
		if !slices.ContainsFunc(problems, func(p i18n.Message) bool { return strings.Contains(p.String(), want) }) {
			t.Errorf("got %v, want %q", problems, want)
		}
		rescued := filepath.Join(t.TempDir(), "rescued.db")
		ok(t, must(a.Store.Check()).Salvage(rescued))
		if report := must(persist.Open(rescued).Check()); len(report.Problems) > 0 || report.Results != 1 {
			t.Errorf("after %q, the salvaged file is %+v", want, report)
		}
	}
}

func TestABeginnerGameTakesUnderOneKilobyte(t *testing.T) {
	const games = 20
	a := appOn(newPath(t))
	for seed := range uint64(games) {
		playGame(t, a, seed, true)
	}
	ok(t, a.Store.View(func(tx *persist.Tx) error {
		total, err := tx.RecordBytes()
		t.Logf("%d bytes a game", total/games)
		if total/games >= 1000 {
			t.Fail()
		}
		return err
	}))
}

// A move writes the header, one chunk of the board and one page of the log,
// however large the board and however long the game.
func TestAMoveWritesThreeRecords(t *testing.T) {
	a := appOn(newPath(t))
	must(a.New(score.Category{Spec: board.NewSpec(1000, 1000, 200_000)}, nil))
	corner := []board.Point{{Row: 1, Col: 1}}
	must(a.Play(t.Context(), board.Reveal, []board.Point{{Row: 500, Col: 500}}))
	must(a.Play(t.Context(), board.Flag, slices.Repeat(corner, 5000)))
	ok(t, a.Store.Group(func() error {
		must(a.Play(t.Context(), board.Flag, corner))
		return a.Store.View(func(tx *persist.Tx) error {
			writes, err := tx.Writes()
			if writes != 3 {
				t.Errorf("the move wrote %d records", writes)
			}
			return err
		})
	}))
}
