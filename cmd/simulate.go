package cmd

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

type simulateFlags struct {
	runFlags
	strategy solver.Strategy
}

func simulateCommand() (*cobra.Command, action) {
	var flags simulateFlags
	cmd := &cobra.Command{
		Use:   "simulate [LEVEL]",
		Short: i18n.Key("Have the solver play many games, and report its win rate"),
		Long:  i18n.Key("Have the solver play many games in memory, and report its win rate. The games use the seeds S, S+1 and so on from --seed S, so the counts of separate ranges add up. Ctrl-C reports the games played so far."),
		Example: `minesweeper simulate expert --games 10000
minesweeper simulate expert --first-click safe --start 1,1 --seed 1 --json
minesweeper simulate expert --strategy fast --csv > games.csv`,
		Args: takes(0, 1),
	}
	flags.register(cmd.Flags())
	cmd.Flags().Var(choice(&flags.strategy, "NAME", solver.StrategyNames()), "strategy", i18n.Key("best (default), fast (nearly as strong) or safest"))
	return cmd, func(in *invocation, args []string) error { return runSimulate(in, &flags, args) }
}

func runSimulate(in *invocation, flags *simulateFlags, args []string) error {
	if flags.csv && in.options.json {
		return noJSON("simulate --csv")
	}
	category, seed, err := flags.series(in, args)
	if err != nil {
		return err
	}
	bar := newProgress(in, i18n.Key("Playing"))
	defer bar.erase()
	options := simulate.Options{
		Spec: category.Spec, FirstClick: category.FirstClick, Start: cmp.Or(flags.start, solver.FirstMove(category.Spec, category.FirstClick)),
		Seed: seed, Games: flags.games, Jobs: flags.jobs, Strategy: flags.strategy,
		Progress: func(done int) { bar.report(done, flags.games) },
	}
	if category.NoGuess {
		options.Lay = func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error) {
			return app.Deal{Category: category, Seed: seed, Start: start}.Lay(ctx, nil)
		}
	}
	var rows *rowPrinter
	if flags.csv {
		rows = newRowPrinter(in, bar, protocol.SimulationCSVHeader)
		options.Played = func(game int, result simulate.Result) error {
			return rows.print(func(w io.Writer) error { return protocol.WriteSimulationRow(w, options, game, result) })
		}
	}

	ctx, stop := signal.NotifyContext(in.ctx, os.Interrupt)
	defer stop()
	began := in.env.Now()
	result, err := simulate.Run(ctx, options)
	if err != nil {
		return err
	}
	if flags.csv {
		return rows.print(nil)
	}
	took := in.env.Now().Sub(began)
	return reply(in, func() protocol.Simulation { return protocol.NewSimulation(options, result, took) }, func(w io.Writer) {
		in.style.Simulation(w, in.style.BoardName(in.settings.Levels.NameOf(category.Spec), category), options, result, took)
	})
}
