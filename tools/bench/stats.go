//go:build unix

package main

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
)

// benchStats times what scans the history, on its hardest case: every game is a
// win on one board.
func benchStats(l *lab) error {
	const gamesPerSet, statsRounds = 2000, 5
	folder := filepath.Join(l.dir, "sets")
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	for first := 0; first < manyGames; first += gamesPerSet {
		set, err := improvingWins(first, first+gamesPerSet)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, fmt.Sprint(first, ".evfs")), set, 0o600)
		}
		if err != nil {
			return err
		}
	}
	if err := l.on("years.db", "import", folder).Run(); err != nil {
		return err
	}

	fmt.Fprintln(l.table, "stats 8x8/10 on 100,000 wins, with\tCPU time\tPeak memory\tAt most")
	for _, flags := range []string{"--top 5", "--by day", "--by 3bv", "--records", "--records --sort stnb", "-o chart.png", "-o chart.svg"} {
		var peak float64
		costs, err := interleave(statsRounds, func() (time.Duration, error) {
			cmd := l.on("years.db", strings.Fields("stats 8x8/10 "+flags)...)
			cost, err := cpuTime(cmd)
			if err == nil {
				peak = max(peak, peakMegabytes(cmd))
			}
			return cost, err
		})
		if err != nil {
			return err
		}
		fmt.Fprintf(l.table, "%s\t%.2f s\t%.0f MB\t1 s, 100 MB\n", flags, costs[0].Seconds(), peak)
	}
	return nil
}

// improvingWins is an EVFS set of some of manyGames wins, which grow faster over
// five years.
func improvingWins(from, to int) ([]byte, error) {
	const firstMS, spanMS = 1.6e12, 5 * 365 * 24 * 3600 * 1000
	spec, random := board.NewSpec(8, 8, 10), rand.New(rand.NewPCG(uint64(from), 1))
	set := []byte{0, 0, 0}
	for n := from; n < to; n++ {
		share := float64(n) / manyGames
		win := engine.Recording{Layout: engine.Generate(spec, board.Opening, uint64(n), spec.Middle())}
		game := engine.NewOn(win.Layout)
		for index := 0; !game.Status().Over(); index++ {
			move := board.Move{Action: board.Reveal, At: spec.Point(index)}
			if !win.Layout.Mines.Has(index) && game.Replay(move).Waste == engine.NotWasted {
				win.Moves = append(win.Moves, engine.TimedMove{Move: move})
			}
		}
		win.Moves[len(win.Moves)-1].ElapsedMS = int64((20_000 - 15_000*share) * math.Exp(random.NormFloat64()/4))
		var evf bytes.Buffer
		if err := replayfile.WriteEVF(&evf, win, replayfile.About{Player: "Ann", StartedMS: int64(firstMS + share*spanMS)}); err != nil {
			return nil, err
		}
		set = append(binary.BigEndian.AppendUint32(append(set, 0), uint32(evf.Len())), evf.Bytes()...)
	}
	return set, nil
}
