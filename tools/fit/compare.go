package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

// A score is how one game went: 1 or 0, and that corrected for the luck of each guess.
type score struct{ won, adjusted float64 }

func runPlay(args []string) error {
	flags := flag.NewFlagSet("play", flag.ExitOnError)
	seed, games := flags.Uint64("seed", fittingSeeds, "the first seed"), flags.Uint64("games", 10_000, "how many games to play")
	rows, cols, mines := flags.Int("rows", 16, "of the board"), flags.Int("cols", 30, "of the board"), flags.Int("mines", 99, "on the board")
	opening := flags.Bool("opening", false, "start from an opening, not a safe corner")
	name := flags.String("strategy", "best", strings.Join(guess.StrategyNames(), ", "))
	_ = flags.Parse(args)
	spec, rule, strategy := board.NewSpec(*rows, *cols, *mines), board.Safe, slices.Index(guess.StrategyNames(), *name)
	if err := spec.Check(); err != nil {
		return err
	}
	if strategy < 0 {
		return fmt.Errorf("there is no strategy %q", *name)
	}
	if *opening {
		rule = board.Opening
	}
	trainee, out := guess.NewTrainee(spec, guess.Strategy(strategy)), bufio.NewWriter(os.Stdout)
	for i := range *games {
		s := newDeal(spec, rule, *seed+i).play(trainee)
		fmt.Fprintf(out, "%d %.0f %.5f\n", *seed+i, s.won, s.adjusted)
	}
	return out.Flush()
}

// play plays the game that simulate would.
func (d deal) play(s guess.Trainee) (result score) {
	s.Reset()
	var luck float64
	solved := false
	for index := d.start; !d.layout.Mines.Has(index); {
		d.open(s, index)
		d.openSafes(s)
		if index = s.Next().Index; index < 0 {
			result.won = 1
			break
		}
		if solved {
			continue
		}
		result.adjusted, solved = s.Solved()
		if !solved {
			rating := s.Rate(index)
			luck += d.luck(index, &rating)
		}
	}
	if !solved {
		result.adjusted = result.won
	}
	result.adjusted -= luck
	return result
}

func runCompare(args []string) error {
	if len(args) != 2 {
		return errors.New("name two files that play wrote")
	}
	var runs [2]map[uint64]score
	for i, name := range args {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		runs[i], err = readScores(string(text))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return compare(os.Stdout, runs[0], runs[1])
}

func readScores(text string) (map[uint64]score, error) {
	scores := map[uint64]score{}
	for line := range strings.Lines(text) {
		var seed uint64
		var s score
		if _, err := fmt.Sscan(line, &seed, &s.won, &s.adjusted); err != nil {
			return nil, fmt.Errorf("%q is not a seed and two scores", line)
		}
		scores[seed] = s
	}
	return scores, nil
}

// compare prints both rates and their difference, over the seeds that both runs played.
func compare(out io.Writer, first, second map[uint64]score) error {
	var won, adjusted pairedMeans
	for seed, a := range first {
		if b, ok := second[seed]; ok {
			won.add(a.won, b.won)
			adjusted.add(a.adjusted, b.adjusted)
		}
	}
	if won.first.count < 2 {
		return errors.New("the runs share fewer than two seeds")
	}
	_, err := fmt.Fprintf(out, "%.0f boards, in points ± one standard error\nwon:                %v\ncorrected for luck: %v\n", won.first.count, won, adjusted)
	return err
}

type pairedMeans struct{ first, second, gain mean }

func (p *pairedMeans) add(first, second float64) {
	p.first.add(first)
	p.second.add(second)
	p.gain.add(second - first)
}

func (p pairedMeans) String() string {
	return fmt.Sprintf("first %v, second %v, gain %v", p.first, p.second, p.gain)
}

type mean struct{ count, sum, squares float64 }

func (m *mean) add(x float64) { m.count, m.sum, m.squares = m.count+1, m.sum+x, m.squares+x*x }

func (m mean) String() string {
	variance := max(m.squares-m.sum*m.sum/m.count, 0) / (m.count - 1)
	return fmt.Sprintf("%.3f ±%.3f", 100*m.sum/m.count, 100*math.Sqrt(variance/m.count))
}
