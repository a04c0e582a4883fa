// Command fit makes the weights of the solver's network, and compares versions
// of the solver on paired boards. docs/dev/fitting.md says how to use it.
package main

import (
	"fmt"
	"os"
)

// fittingSeeds is the first seed that is never sampled. Comparisons start there,
// and the reported runs at 1,000,000,000.
const fittingSeeds = 100_000_000

const usage = `usage: go run ./tools/fit COMMAND [flags], where -h lists the flags
  sample FILE            play out rival guesses, and write what came of them
  train FILE...          fit the network to samples, and write weights.go
  play                   print the score of each of a range of seeds
  compare FIRST SECOND   compare two outputs of play, board by board
  regret                 weigh how far best looks against a far deeper look`

func main() {
	commands := map[string]func([]string) error{
		"sample": runSample, "train": runTrain, "play": runPlay, "compare": runCompare, "regret": runRegret,
	}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, usage)
		os.Exit(2)
	}
	if err := commands[os.Args[1]](os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}
