package cmd

import (
	"context"
	"io"
	"math"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
	"github.com/minesweeper/minesweeper/internal/simulate"
	"github.com/minesweeper/minesweeper/internal/solver"
)

type simulateFlags struct {
	seriesFlags
	games    int
	strategy solver.Strategy
}

func simulateCommand() (*cobra.Command, action) {
	flags := simulateFlags{games: 1000}
	cmd := &cobra.Command{
		Use:   "simulate [LEVEL]",
		Short: i18n.Key("Have the solver play many games, and report its win rate"),
		Long:  i18n.Key("Have the solver play many games in memory, and report its win rate. The games use the seeds S, S+1 and so on from --seed S, so the counts of separate ranges add up. Ctrl-C reports the games played so far."),
		Example: `minesweeper simulate expert --games 10000
minesweeper simulate expert --first-click safe --start 1,1 --seed 1 --json`,
		Args: takes(0, 1),
	}
	flags.register(cmd.Flags(), i18n.Key("the first reveal (default: the solver's choice)"))
	cmd.Flags().Var(number(&flags.games, "N", 1, math.MaxInt32), "games", i18n.Key("how many games (default 1000)"))
	cmd.Flags().Var(choice(&flags.strategy, "NAME", solver.StrategyNames()), "strategy", i18n.Key("best (the default), or safest, which never looks ahead"))
	return cmd, func(in *invocation, args []string) error { return runSimulate(in, &flags, args) }
}

func runSimulate(in *invocation, flags *simulateFlags, args []string) error {
	category, seed, err := flags.series(in, args)
	if err != nil {
		return err
	}
	bar := newProgress(in, i18n.Key("Playing"))
	defer bar.erase()
	options := simulate.Options{
		Spec: category.Spec, FirstClick: category.FirstClick, Start: flags.start, Seed: seed,
		Games: flags.games, Jobs: flags.jobs, Strategy: flags.strategy,
		Progress: func(done int) { bar.report(done, flags.games) },
	}
	if category.NoGuess {
		options.Lay = func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error) {
			return app.Deal{Category: category, Seed: seed, Start: start}.Lay(ctx, nil)
		}
	}

	ctx, stop := signal.NotifyContext(in.ctx, os.Interrupt)
	defer stop()
	began := in.env.Now()
	result, err := simulate.Run(ctx, options)
	if err != nil {
		return err
	}
	took := in.env.Now().Sub(began)
	return reply(in, func() protocol.Simulation { return protocol.NewSimulation(options, result, took) }, func(w io.Writer) {
		in.style.Simulation(w, in.style.BoardName(in.settings.Levels.NameOf(category.Spec), category), options, result, took)
	})
}
