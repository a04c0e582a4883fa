//go:build unix

package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// This game is stuck with 287 cells open. Both guesses are forced, and only the
// first has a mine under it.
const (
	stuckExpert           = "new expert --seed 3 --fair=%t\nreveal 8 15\nsolve --safe-only\n"
	minedGuess, safeGuess = "reveal 2 2", "reveal 9 7"
)

func benchFair(l *lab) error {
	guessing := func(fair bool, move string) trial {
		db := fmt.Sprintf("guess-%t.db", fair)
		return func() (time.Duration, error) {
			if err := l.feed(db, strings.NewReader(fmt.Sprintf(stuckExpert, fair))); err != nil {
				return 0, err
			}
			return wallTime(l.on(db, strings.Fields(move+" --exit-status")...))
		}
	}
	piped := func(fair bool) trial {
		lines, moves := wonGames(fair)
		return func() (time.Duration, error) {
			cmd := l.on(fmt.Sprintf("won-%t.db", fair), "batch", "--delta")
			cmd.Stdin = strings.NewReader(lines)
			cost, err := cpuTime(cmd)
			return cost / time.Duration(moves), err
		}
	}

	fmt.Fprintln(l.table, "A move on expert\tFair\tOrdinary\tRatio\tAt most")
	for _, c := range []struct {
		what           string
		fair, ordinary trial
		rounds         int
	}{
		{"a guess that moves the mines", guessing(true, minedGuess), guessing(false, safeGuess), rounds},
		{"whole games in a piped batch, CPU", piped(true), piped(false), pipedRounds},
	} {
		costs, err := interleave(c.rounds, c.fair, c.ordinary)
		if err != nil {
			return fmt.Errorf("%s: %w", c.what, err)
		}
		fmt.Fprintf(l.table, "%s\t%s\t%s\t%.2fx\t1.5x\n", c.what, milliseconds(costs[0]), milliseconds(costs[1]), float64(costs[0])/float64(costs[1]))
	}
	return nil
}

// wonGames is the lines of the expert games that the solver wins on 60 seeds, a
// move a line. They are the same games whether or not they are fair.
func wonGames(fair bool) (lines string, moves int) {
	spec := board.StandardLevels()[2].Spec
	for seed := range uint64(60) {
		g, planner := engine.NewOn(engine.Generate(spec, board.Opening, seed, spec.Middle())), guess.NewPlanner(spec, guess.Fast)
		game := fmt.Appendf(nil, "new expert --seed %d --fair=%t\n", seed, fair)
		for at := spec.Middle(); !g.Status().Over(); at = spec.Point(planner.Next().Index) {
			game = fmt.Appendf(game, "reveal %v\n", at)
			for index, number := range g.Numbers(g.Replay(board.Move{At: at})) {
				planner.Opened(index, number)
			}
		}
		if g.Status() == board.Won {
			lines, moves = lines+string(game), moves+g.Tally().Moves
		}
	}
	return lines, moves
}
