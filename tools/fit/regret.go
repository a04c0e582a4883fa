package main

import (
	"errors"
	"flag"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// runRegret needs far fewer games than a comparison, since no luck enters it. But
// the network is its own judge, so it can tune only how far to look.
func runRegret(args []string) error {
	flags := flag.NewFlagSet("regret", flag.ExitOnError)
	seed, games := flags.Uint64("seed", 0, "the first seed"), flags.Uint64("games", 1000, "how many expert games to play")
	_ = flags.Parse(args)
	if *games < 2 {
		return errors.New("play at least two games")
	}
	spec := board.NewSpec(16, 30, 99)
	trainee := guess.NewTrainee(spec, guess.Fast)
	var regrets mean
	var playedOn int
	for i := range *games {
		d, sum := newDeal(spec, board.Safe, *seed+i), 0.0
		trainee.Reset()
		for index := d.start; index >= 0 && !d.layout.Mines.Has(index); index = trainee.Next().Index {
			d.open(trainee, index)
			d.openSafes(trainee)
			regret, positions := trainee.Regret()
			sum, playedOn = sum+regret, playedOn+positions
		}
		regrets.add(sum)
	}
	fmt.Printf("a game gives up %v points, and plays on from %.1f positions\n", regrets, float64(playedOn)/regrets.count)
	return nil
}
