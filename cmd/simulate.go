package cmd

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/simulate"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

type simulateFlags struct {
	runFlags
	strategy guess.Strategy
}

func simulateCommand() (*cobra.Command, cli.Action) {
	var flags simulateFlags
	cmd := &cobra.Command{
		Use:   "simulate [LEVEL]",
		Short: i18n.Key("Have the solver play many games, and report its win rate"),
		Long:  i18n.Key("Have the solver play many games in memory, and report its win rate. The games use the seeds S, S+1 and so on from --seed S, so the counts of separate ranges add up. Ctrl-C reports the games played so far."),
		Example: `minesweeper simulate expert --games 10000
minesweeper simulate expert --first-click safe --start 1,1 --seed 1 --json
minesweeper simulate expert --strategy fast --csv > games.csv`,
		Args: cli.Takes(0, 1),
	}
	flags.register(cmd.Flags())
	cmd.Flags().Var(cli.Choice(&flags.strategy, "NAME", guess.StrategyNames()), "strategy", i18n.Key("best (default), fast (nearly as strong) or safest"))
	return cmd, func(in *cli.Invocation, args []string) error { return runSimulate(in, &flags, args) }
}

func runSimulate(in *cli.Invocation, flags *simulateFlags, args []string) error {
	if flags.csv && in.Options.JSON {
		return cli.NoJSON("simulate --csv")
	}
	category, seed, err := flags.series(in, args)
	if err != nil {
		return err
	}
	bar := cli.NewProgress(in, i18n.Key("Playing"))
	defer bar.Erase()
	options := simulate.Options{
		Spec: category.Spec, FirstClick: category.FirstClick, Start: cmp.Or(flags.start, guess.FirstMove(category.Spec, category.FirstClick)),
		Seed: seed, Games: flags.games, Jobs: flags.jobs, Strategy: flags.strategy,
	}
	if category.NoGuess {
		options.Lay = func(ctx context.Context, seed uint64, start board.Point) (board.Layout, error) {
			return app.Deal{Category: category, Seed: seed, Start: start}.Lay(ctx, nil)
		}
	}
	rows := cli.NewRowPrinter(in, bar, protocol.SimulationCSVHeader)
	options.Played = func(game int, result simulate.Result) error {
		bar.Report(game, flags.games)
		if !flags.csv {
			return nil
		}
		return rows.Print(func(w io.Writer) error { return protocol.WriteSimulationRow(w, options, game, result) })
	}

	ctx, stop := signal.NotifyContext(in.Ctx, os.Interrupt)
	defer stop()
	began := in.Env.Now()
	result, err := simulate.Run(ctx, options)
	if err != nil {
		return err
	}
	if flags.csv {
		return rows.Print(nil)
	}
	took := in.Env.Now().Sub(began)
	return cli.Reply(in, func() protocol.Simulation { return protocol.NewSimulation(options, result, took) }, func(w io.Writer) {
		in.Style.Simulation(w, in.Style.BoardName(in.Settings.Levels.NameOf(category.Spec), category), options, result, took)
	})
}
