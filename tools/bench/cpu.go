//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// heldOutSeed begins the seeds that the solver was never tuned on.
const heldOutSeed = "1000000000"

const cpuRounds = 3

// tatham is the CPU time that Simon Tatham's Mines takes for one no-guess board.
func (l *lab) tatham(spec board.Spec, count int) (trial, error) {
	for _, name := range []string{"sgt-mines", "/usr/games/sgt-mines"} {
		if path, err := exec.LookPath(name); err == nil {
			return l.cpuTimeEach(count, path, "--generate", strconv.Itoa(count), fmt.Sprintf("%dx%dn%d", spec.Cols, spec.Rows, spec.Mines)), nil
		}
	}
	return nil, errors.New("sgt-mines is missing; install Debian's sgt-puzzles")
}

func benchNoGuess(l *lab) error {
	fmt.Fprintln(l.table, "No-guess board\tOurs\tTatham's\tTimes faster\tAt least")
	for _, c := range []struct {
		spec         board.Spec
		ours, theirs int
	}{
		{board.NewSpec(16, 30, 99), 10_000, 500},
		{board.NewSpec(16, 30, 170), 10_000, 50},
		{board.NewSpec(100, 100, 2000), 1000, 20},
	} {
		theirs, err := l.tatham(c.spec, c.theirs)
		if err != nil {
			return err
		}
		line := fmt.Sprintf("generate --no-guess --jobs 1 --seed 1 --rows %d --cols %d --mines %d --count %d", c.spec.Rows, c.spec.Cols, c.spec.Mines, c.ours)
		costs, err := interleave(cpuRounds, l.cpuTimeEach(c.ours, "minesweeper", strings.Fields(line)...), theirs)
		if err != nil {
			return err
		}
		fmt.Fprintf(l.table, "%dx%dn%d\t%s\t%s\t%.0fx\t5x\n", c.spec.Cols, c.spec.Rows, c.spec.Mines,
			milliseconds(costs[0]), milliseconds(costs[1]), float64(costs[1])/float64(costs[0]))
	}
	return nil
}

// The ways of playing that the solver is measured on.
const (
	safeStart    = "expert --first-click safe --start 1,1"
	openingStart = "expert --first-click opening --start 4,4"
	fastGuess    = safeStart + " --strategy fast"
	safestCell   = safeStart + " --strategy safest"
)

func benchSolver(l *lab) error {
	const games, boards = 3000, 1000
	yardstick, err := l.tatham(board.NewSpec(16, 30, 99), boards)
	if err != nil {
		return err
	}
	ways, most := []string{safeStart, openingStart, fastGuess, safestCell}, []string{"1.0", "1.2", "0.1", "0.1"}
	trials := []trial{yardstick}
	for _, way := range ways {
		line := fmt.Sprintf("simulate %s --jobs 1 --seed %s --games %d", way, heldOutSeed, games)
		trials = append(trials, l.cpuTimeEach(games, "minesweeper", strings.Fields(line)...))
	}
	costs, err := interleave(cpuRounds, trials...)
	if err != nil {
		return err
	}
	fmt.Fprintf(l.table, "Solver\tCPU a game\tYardsticks of %s\tAt most\n", milliseconds(costs[0]))
	for i, way := range ways {
		fmt.Fprintf(l.table, "%s\t%s\t%.3f\t%s\n", way, milliseconds(costs[i+1]), float64(costs[i+1])/float64(costs[0]), most[i])
	}
	return nil
}

func benchWins(l *lab) error {
	fmt.Fprintln(l.table, "Solver\tWon\tWin rate\t95% interval")
	const million, fewer, corner = " --games 1000000", " --games 200000", " --first-click safe --start 1,1"
	for _, way := range []string{
		safeStart + million, openingStart + fewer, fastGuess + million, safestCell + " --games 500000",
		"intermediate" + corner + fewer, "beginner" + corner + fewer,
	} {
		out, err := l.command("minesweeper", strings.Fields("simulate "+way+" --json --seed "+heldOutSeed)...).Output()
		if err != nil {
			return err
		}
		var r protocol.Simulation
		if err := json.Unmarshal(out, &r); err != nil {
			return err
		}
		fmt.Fprintf(l.table, "%s\t%d\t%.2f%%\t%.2f%% to %.2f%%\n", way, r.Won, 100*r.WinRate, 100*r.Interval[0], 100*r.Interval[1])
	}
	return nil
}
