package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/persist"
)

func emptyApp(tb testing.TB) App {
	return App{Store: persist.Open(filepath.Join(tb.TempDir(), "games.db")), Now: time.Now, NewSeed: func() uint64 { return 1 }, Player: "default"}
}

// replayFolder holds different games, each older than the one before.
func replayFolder(t *testing.T, games int) string {
	folder, start := t.TempDir(), board.Point{Row: 1, Col: 1}
	for i := range games {
		game := engine.Recording{
			Layout: engine.Generate(board.NewSpec(8, 8, 10), board.Safe, uint64(i), start),
			Moves:  []engine.TimedMove{{Move: board.Move{Action: board.Reveal, At: start}}},
		}
		var file bytes.Buffer
		err := replayfile.WriteEVF(&file, game, replayfile.About{StartedMS: 1e12 - int64(i)})
		if err = errors.Join(err, os.WriteFile(filepath.Join(folder, fmt.Sprintf("%04d.evf", i)), file.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestAnImportLetsGoOfTheFileAndCanBeTakenUpAgain(t *testing.T) {
	const games = gamesPerCommit + 20
	a, folder := emptyApp(t), replayFolder(t, games)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	watched := a
	watched.Progress = func(done, total int) {
		if done != gamesPerCommit+10 {
			return
		}
		if g, err := a.New(noGuessExpert(), nil); err != nil || g.ID != gamesPerCommit+1 || total != games {
			t.Errorf("at %d of %d, a new game has the ID %d: %v", done, total, g.ID, err)
		}
		stop()
	}
	if _, err := watched.Import(ctx, []string{folder}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	got, err := a.Import(t.Context(), []string{folder})
	if err != nil || got.Replays != 20 || len(got.IDs) != 20 || got.Duplicates != gamesPerCommit {
		t.Fatalf("got %+v, %v", got, err)
	}
	standings, err := a.Stats(StatsFilter{}, 1)
	if err != nil || len(standings) != 1 || standings[0].Imported.Played != games {
		t.Errorf("got %+v, %v", standings, err)
	}
}

// BenchmarkImport reads copies of a real expert game, each with its last click a
// little later, into an empty data file.
func BenchmarkImport(b *testing.B) {
	sample, err := os.ReadFile("../../../shared/data/replays/evf0-expert-won-1.evf")
	if err != nil {
		b.Skip("../shared/data/replays is absent")
	}
	events := bytes.Index(sample, []byte{2, 0, 0, 0, 0, 10, 0, 6})
	lastRelease := events
	for at := events; sample[at] != 0 && sample[at] != 255; at += 8 {
		if code := sample[at]; code == 3 || code == 5 || code == 7 {
			lastRelease = at
		}
	}
	for _, files := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			folder := b.TempDir()
			for i := range files {
				copy(sample[lastRelease+1:], []byte{2, byte(i >> 8), byte(i)})
				if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".evf")), sample, 0o600); err != nil {
					b.Fatal(err)
				}
			}
			var heap runtime.MemStats
			var peak uint64
			for b.Loop() {
				a := emptyApp(b)
				a.Progress = func(done, _ int) {
					if done%100 == 0 {
						runtime.ReadMemStats(&heap)
						peak = max(peak, heap.HeapInuse)
					}
				}
				if got, err := a.Import(b.Context(), []string{folder}); err != nil || got.Replays != files {
					b.Fatalf("%d of %d were imported: %v", got.Replays, files, err)
				}
			}
			b.ReportMetric(float64(b.N*files)/b.Elapsed().Seconds(), "replays/s")
			b.ReportMetric(float64(peak)/(1<<20), "peak-heap-MB")
		})
	}
}
