//go:build unix

// Command bench measures the built program against its yardsticks, as ratios
// from one run. Run it from the top of the repository:
//
//	go run ./tools/bench [moves] [solver] [noguess] [fair] [merges] [stats] [wins]
//
// With no argument it runs the first three. solver and noguess need sgt-mines,
// from Debian's sgt-puzzles.
package main

import (
	"fmt"
	"os"
	"text/tabwriter"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(names []string) error {
	suites := map[string]func(*lab) error{"moves": benchMoves, "solver": benchSolver, "noguess": benchNoGuess, "fair": benchFair, "merges": benchMerges, "stats": benchStats, "wins": benchWins}
	if len(names) == 0 {
		names = []string{"moves", "solver", "noguess"}
	}
	for _, name := range names {
		if suites[name] == nil {
			return fmt.Errorf("there is no suite %q; choose from moves, solver, noguess, fair, merges, stats and wins", name)
		}
	}
	l, err := newLab()
	if err != nil {
		return err
	}
	defer l.close()
	for _, name := range names {
		l.table = tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		if err := suites[name](l); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		fmt.Fprintln(l.table)
		if err := l.table.Flush(); err != nil {
			return err
		}
	}
	return nil
}
