//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// On these seeds 1,1 stays covered, so each toggle changes the board.
const (
	startExpert = "new expert --seed 1\nreveal 8 15\n"
	startHuge   = "new --rows 1000 --cols 1000 --mines 200000 --seed 1\nreveal 500 500\n"
	toggle      = "flag 1 1\n"
)

const (
	rounds      = 400
	fewGames    = 30
	manyGames   = 100_000
	manyMoves   = 100_000
	pipedMoves  = 20_000
	pipedRounds = 30
)

func benchMoves(l *lab) error {
	for db, lines := range map[string]io.Reader{
		"expert.db": strings.NewReader(startExpert),
		"named.db":  strings.NewReader(startExpert + "save work --follow\n"),
		"huge.db":   strings.NewReader(startHuge),
		"late.db":   strings.NewReader(startExpert + strings.Repeat(toggle, manyMoves-2)),
		"few.db":    finishedGames(fewGames),
		"many.db":   finishedGames(manyGames),
		"piped.db":  strings.NewReader(startExpert),
		"step.db":   strings.NewReader(startExpert),
	} {
		if err := l.feed(db, lines); err != nil {
			return err
		}
	}
	lockStep, finish, err := l.lockStep("step.db")
	if err != nil {
		return err
	}

	shot := func(db, line string) trial {
		return func() (time.Duration, error) { return wallTime(l.on(db, strings.Fields(line)...)) }
	}
	after := func(db, lines string) trial {
		return func() (time.Duration, error) {
			if err := l.feed(db, strings.NewReader(lines)); err != nil {
				return 0, err
			}
			return shot(db, toggle)()
		}
	}
	move := shot("expert.db", toggle)
	baseline := func() (time.Duration, error) { return wallTime(l.command("baseline", "--db", "baseline.db")) }

	fmt.Fprintln(l.table, "Measure\tCost\tAgainst\tCost\tRatio\tAt most")
	for _, c := range []struct {
		what     string
		measured trial
		against  string
		base     trial
		most     string
		rounds   int
	}{
		{"a move on expert", move, "the bare program", baseline, "1.25x", 4 * rounds},
		{"a move by the game's name", shot("named.db", toggle+"--game work"), "the bare program", baseline, "1.25x", 4 * rounds},
		{"a quiet move on 1000x1000", shot("huge.db", toggle+"-q"), "one on expert", shot("expert.db", toggle+"-q"), "2.5x", rounds},
		{"a move with 100,000 games", shot("many.db", toggle), "with 30", shot("few.db", toggle), "1.3x", rounds},
		{"stats with 100,000 games", shot("many.db", "stats"), "with 30", shot("few.db", "stats"), "1.3x", rounds},
		{"list with 100,000 games", shot("many.db", "list"), "with 30", shot("few.db", "list"), "1.3x", rounds},
		{"move 100,000 of a game", after("late.db", toggle), "move 10", after("early.db", startExpert+strings.Repeat(toggle, 8)), "1.3x", rounds},
		{"10,000 pairs of flag and undo", l.undos("flag", 10_000), "1,000", l.undos("flag", 1000), "12x", pipedRounds},
		{"10,000 pairs of reveal and undo", l.undos("reveal", 10_000), "1,000", l.undos("reveal", 1000), "12x", pipedRounds},
		{"a piped batch move", l.piped("piped.db"), "a one-shot move", move, "1/100", pipedRounds},
		{"a lock-step batch move", lockStep, "a one-shot move", move, "1/2.5", rounds},
	} {
		costs, err := interleave(c.rounds, c.measured, c.base)
		if err != nil {
			return fmt.Errorf("%s: %w", c.what, err)
		}
		ratio := fmt.Sprintf("%.2fx", float64(costs[0])/float64(costs[1]))
		if strings.HasPrefix(c.most, "1/") {
			ratio = fmt.Sprintf("1/%.1f", float64(costs[1])/float64(costs[0]))
		}
		fmt.Fprintf(l.table, "%s\t%s\t%s\t%s\t%s\t%s\n", c.what, milliseconds(costs[0]), c.against, milliseconds(costs[1]), ratio, c.most)
	}
	return errors.Join(finish(), l.reportMemory())
}

// finishedGames is the lines that win two beginner games in three and lose the
// third, and then start an expert game.
func finishedGames(count int) io.Reader {
	r, w := io.Pipe()
	go func() {
		out, spec := bufio.NewWriter(w), board.StandardLevels()[0].Spec
		for seed := range uint64(count) {
			layout := engine.Generate(spec, board.Opening, seed, spec.Middle())
			fmt.Fprintf(out, "new --seed %d\nreveal %v", seed, spec.Middle())
			for index := range spec.Area() {
				if seed%3 == 0 || !layout.Mines.Has(index) {
					fmt.Fprint(out, " ", spec.Point(index))
				}
			}
			fmt.Fprintln(out)
		}
		fmt.Fprint(out, startExpert)
		w.CloseWithError(out.Flush())
	}()
	return r
}

// piped is the cost of a move when many come at once, start-up included.
func (l *lab) piped(db string) trial {
	lines := strings.Repeat(toggle, pipedMoves)
	return func() (time.Duration, error) {
		cmd := l.on(db, "batch", "--delta")
		cmd.Stdin = strings.NewReader(lines)
		cost, err := wallTime(cmd)
		return cost / pipedMoves, err
	}
}

// undos is the cost of a new game with many moves, each taken back at once.
func (l *lab) undos(action string, pairs int) trial {
	lines := startExpert + strings.Repeat(action+" 1 1\nundo\n", pairs)
	return func() (time.Duration, error) {
		began := time.Now()
		err := l.feed("undo.db", strings.NewReader(lines))
		return time.Since(began), err
	}
}

// lockStep starts a batch whose client waits for each reply.
func (l *lab) lockStep(db string) (exchange trial, finish func() error, err error) {
	cmd := l.on(db, "batch", "--delta")
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return nil, nil, err
	}
	replies := bufio.NewReader(out)
	return func() (time.Duration, error) {
			const exchanges = 10
			began := time.Now()
			for range exchanges {
				fmt.Fprint(in, toggle)
				if reply, err := replies.ReadSlice('\n'); !bytes.Contains(reply, []byte(`"changed":1`)) {
					return 0, errors.Join(err, fmt.Errorf("the reply was %q", reply))
				}
			}
			return time.Since(began) / exchanges, nil
		}, func() error {
			return errors.Join(in.Close(), cmd.Wait())
		}, nil
}

// reportMemory gives an upper bound: a child's peak starts from its parent's.
func (l *lab) reportMemory() error {
	cmd := l.on("huge.db", strings.Fields(toggle+"-q")...)
	if err := cmd.Run(); err != nil {
		return err
	}
	fmt.Fprintf(l.table, "peak memory of a move on 1000x1000\t%.0f MB\t\t\t\t64 MB\n", peakMegabytes(cmd))
	return nil
}
