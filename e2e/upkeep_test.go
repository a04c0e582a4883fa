//go:build unix

package e2e

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// unpackFormat1 writes a data file of the first release, with 200 games.
func (h home) unpackFormat1(path string) {
	packed, err := os.ReadFile("../internal/persist/testdata/history1.db.gz")
	h.check(err)
	unpacked, err := gzip.NewReader(bytes.NewReader(packed))
	h.check(err)
	data, err := io.ReadAll(unpacked)
	h.check(errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)))
}

// history is every result and total, of a data file that must be sound.
func (h home) history() string {
	h.t.Helper()
	ask[protocol.Check](h, "check")
	results, resultsErr := h.minesweeper("stats --all-players --csv").Output()
	totals, totalsErr := h.minesweeper("stats --all-players --json").Output()
	h.check(errors.Join(resultsErr, totalsErr))
	return string(results) + string(totals)
}

// writeReplays fills a folder with won games.
func (h home) writeReplays(folder string, count int) {
	h.check(os.Mkdir(filepath.Join(h.dir, folder), 0o755))
	spec := board.StandardLevels()[2].Spec
	for seed := range count {
		recording := engine.Recording{Layout: engine.Generate(spec, board.Any, uint64(seed), spec.Middle())}
		game := engine.NewOn(recording.Layout)
		for i := range spec.Area() {
			if !recording.Layout.Mines.Has(i) && game.Cell(i) == board.Hidden {
				game.Replay(board.Move{At: spec.Point(i)})
				recording.Moves = append(recording.Moves, engine.TimedMove{Move: board.Move{At: spec.Point(i)}, ElapsedMS: int64(10 * len(recording.Moves))})
			}
		}
		var file bytes.Buffer
		h.check(replayfile.WriteEVF(&file, recording, replayfile.About{StartedMS: 1e12 - int64(seed)*1e6}))
		h.check(os.WriteFile(filepath.Join(h.dir, folder, fmt.Sprint(seed, ".evf")), file.Bytes(), 0o644))
	}
}

// longWrites are commands that write much at once. Each starts from a file of
// format 1, which it upgrades, and doing it twice is the same as doing it once.
func (h home) longWrites() []string {
	h.writeReplays("replays", 20)
	laptop := h.minesweeper("batch --quiet --db laptop.db")
	laptop.Stdin = strings.NewReader(strings.Repeat("new --mines 0\nreveal 1 1\n", 300))
	h.check(laptop.Run())
	return []string{"pause", "import replays", "import laptop.db"}
}

// expectAllOrNothing cuts a command off in several ways. Each time the history
// must be as it was or as it should be, and the command must then succeed.
func expectAllOrNothing(t *testing.T, cutOff func(h home, line string, share float64, took time.Duration)) {
	const rounds = 4
	h := newHome(t)
	for _, line := range h.longWrites() {
		h.unpackFormat1(h.db())
		before, began := h.history(), time.Now()
		h.check(h.minesweeper(line).Run())
		took, after := time.Since(began), h.history()
		for round := range rounds {
			h.unpackFormat1(h.db())
			cutOff(h, line, float64(round+1)/rounds, took)
			if got := h.history(); got != before && got != after {
				t.Fatalf("%s, round %d: the history is\n%s", line, round, got)
			}
			if h.check(h.minesweeper(line).Run()); h.history() != after || !h.do("status").Paused && line == "pause" {
				t.Fatalf("%s, round %d: doing it again gave\n%s", line, round, h.history())
			}
		}
	}
}

func TestKillDuringAnUpgradeOrAnImport(t *testing.T) {
	expectAllOrNothing(t, func(h home, line string, share float64, took time.Duration) {
		cmd := h.minesweeper(line)
		h.check(cmd.Start())
		time.Sleep(time.Duration(float64(took) * (1 + share) / 2))
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
	})
}

func TestAFullDiskDuringAnUpgradeOrAnImport(t *testing.T) {
	refused := map[string]bool{}
	expectAllOrNothing(t, func(h home, line string, share float64, _ time.Duration) {
		info, err := os.Stat(h.db())
		h.check(err)
		out, err := h.onFullDisk(int64(share*float64(info.Size()))/512, line, nil)
		if err != nil && !strings.Contains(out, `"code":"io"`) {
			t.Fatalf("%s: %v: %s", line, err, out)
		}
		refused[line] = refused[line] || err != nil
	})
	for line, ever := range refused {
		if !ever {
			t.Errorf("%s always had room, so the test is too weak", line)
		}
	}
}

func TestAnImportThatFillsTheDiskSaysWhatItKept(t *testing.T) {
	const games = 1200
	h := newHome(t)
	h.writeReplays("replays", games)
	h.check(h.minesweeper("import replays --db whole.db").Run())
	whole, err := os.Stat(filepath.Join(h.dir, "whole.db"))
	h.check(err)
	out, _ := h.onFullDisk(whole.Size()/512-1, "import replays", nil)
	kept := ask[protocol.Check](h, "check").Games
	if kept == 0 || !strings.Contains(out, fmt.Sprint(`"`, kept, " games were imported and are kept")) || strings.Contains(out, "nothing was changed") {
		t.Errorf("it kept %d games, and said %s", kept, out)
	}
	if rest := ask[protocol.Imported](h, "import replays"); rest.Imported != games-kept {
		t.Errorf("after %d games, importing again added %d", kept, rest.Imported)
	}
}

func TestAnEmptyFileServesACrowdAndSurvivesAFullDisk(t *testing.T) {
	h := newHome(t)
	h.check(os.WriteFile(h.dir+"/empty.db", nil, 0o600))
	if out, err := h.onFullDisk(20, "new --db empty.db", nil); err == nil || !strings.Contains(out, `"code":"io"`) {
		t.Fatalf("with no room: %v: %s", err, out)
	}
	if out, err := h.minesweeper("list --db empty.db").CombinedOutput(); err != nil || !bytes.Contains(out, []byte("empty")) {
		t.Fatalf("a look gave %v, or no note: %s", err, out)
	}
	h.allAtOnce(func(int) string { return "new -q --db empty.db" })
	if got := ask[protocol.Check](h, "check --db empty.db"); got.Games != crowd {
		t.Errorf("the first users made %d games, want %d", got.Games, crowd)
	}
}

func TestTwoMergesAtOnceAddEachGameOnce(t *testing.T) {
	h := newHome(t)
	h.unpackFormat1(h.dir + "/old.db")
	first, second := h.minesweeper("import old.db"), h.minesweeper("import old.db")
	h.check(errors.Join(first.Start(), second.Start()))
	h.check(errors.Join(first.Wait(), second.Wait()))
	if got := ask[protocol.Check](h, "check"); got.Games != 191 || got.Results != 180 || got.Saves != 5 {
		t.Errorf("got %+v", got)
	}
}

// asReader runs a command as a user whom the data file's mode binds, which it
// does not do to root.
func (h home) asReader(line, in string) (string, error) {
	cmd := h.minesweeper(line)
	cmd.Stdin = strings.NewReader(in)
	if os.Geteuid() == 0 {
		const nobody = 65534
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		h.check(errors.Join(os.Chmod(filepath.Dir(program), 0o755), os.Chmod(filepath.Dir(h.dir), 0o755), os.Chmod(h.dir, 0o755)))
	}
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func TestAReadOnlyFileGivesNoHintInACopyOfARankedGame(t *testing.T) {
	h := newHome(t)
	for _, line := range []string{"new expert", "reveal 8 15", "save start", "flag 1 1", "load start"} {
		h.do(line)
	}
	h.check(errors.Join(os.Chmod(filepath.Dir(h.db()), 0o755), os.Chmod(h.db(), 0o444)))
	if out, err := h.asReader("show", ""); err != nil {
		t.Errorf("show: %v: %s", err, out)
	}
	for _, line := range []string{"hint", "analyze", "show --peek", "export"} {
		if out, err := h.asReader(line, ""); err == nil || !strings.Contains(out, "would make game 1 practice") {
			t.Errorf("%s: %v: %s", line, err, out)
		}
	}
}

func TestAReadOnlyFileCanBeLookedAt(t *testing.T) {
	for _, upgraded := range []bool{false, true} {
		h := newHome(t)
		if h.unpackFormat1(h.db()); upgraded {
			h.do("pause")
		}
		h.check(os.Chmod(h.db(), 0o444))
		before, err := os.ReadFile(h.db())
		h.check(err)

		// Game 5 is won, game 9 is paused and practice, and the current one is ranked.
		for _, line := range []string{
			"show", "show --game 9", "show --game 9 --peek", "export --game 9", "replay 9", "hint --game 9",
			"show --game 5 --peek", "export --game 5", "export --game 5 --format rawvf", "replay 5", "review 5",
			"status", "list", "stats", "stats --csv", "stats --insights", "player", "check",
		} {
			if out, err := h.asReader(line, ""); err != nil {
				t.Errorf("%s: %v: %s", line, err, out)
			}
		}
		for line, want := range map[string]string{"export": "practice", "show --peek": "practice", "hint": "practice", "flag 1 1": "read-only", "new": "read-only"} {
			if out, err := h.asReader(line, ""); err == nil || !strings.Contains(out, want) || !strings.Contains(out, "read-only") {
				t.Errorf("%s: %v: %s", line, err, out)
			}
		}
		out, err := h.asReader("batch --delta", "status\nflag 1 1\nshow --game 9\nlist\n")
		if replies := strings.Split(out, "\n"); err != nil || strings.Count(out, `"error"`) != 1 || !strings.Contains(replies[1], "read-only") {
			t.Errorf("in a batch: %v: %.600s", err, out)
		}
		if after, _ := os.ReadFile(h.db()); !bytes.Equal(before, after) {
			t.Error("the file changed")
		}
	}
}
