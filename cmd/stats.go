package cmd

import (
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
	"github.com/minesweeper/minesweeper/internal/render"
)

type statsFlags struct {
	top             int
	allPlayers, csv bool
}

func statsCommand() (*cobra.Command, action) {
	flags := statsFlags{top: 5}
	cmd := &cobra.Command{
		Use:     "stats [LEVEL]",
		Short:   i18n.Key("Show best times, win rates and streaks"),
		Long:    i18n.Key("Show best times, win rates and streaks for each board, ranked games beside practice. With a LEVEL, also chart the times of your recent wins. Times are in seconds."),
		Example: "minesweeper stats\nminesweeper stats expert --top 10\nminesweeper stats --all-players --csv > results.csv",
		Args:    takes(0, 1),
	}
	cmd.Flags().Var(number(&flags.top, "N", 0, math.MaxInt32), "top", i18n.Key("show this many best times (default 5; 0 is all)"))
	cmd.Flags().BoolVar(&flags.allPlayers, "all-players", false, i18n.Key("show every player's results"))
	cmd.Flags().BoolVar(&flags.csv, "csv", false, i18n.Key("print CSV, a row for each finished game"))
	return cmd, onData(func(in *invocation, a app.App, args []string) error { return runStats(in, a, flags, args) })
}

func runStats(in *invocation, a app.App, flags statsFlags, args []string) error {
	filter := app.StatsFilter{AllPlayers: flags.allPlayers}
	if len(args) > 0 {
		level, err := findLevel(append(slices.Clone(a.Levels), board.Level{Name: board.CustomLevel}), args[0])
		if err != nil {
			return err
		}
		filter.Level = level.Name
	}
	if flags.csv {
		return printCSV(in, a, filter)
	}
	standings, err := a.Stats(filter, flags.top)
	if err != nil {
		return err
	}
	return reply(in, func() protocol.Stats { return protocol.NewStats(standings) }, func(w io.Writer) {
		in.style.Stats(w, standings, render.StatsOptions{Players: flags.allPlayers, Level: filter.Level})
	})
}

func printCSV(in *invocation, a app.App, filter app.StatsFilter) error {
	if in.options.json {
		return noJSON("stats --csv")
	}
	records, err := a.Records(filter)
	if err != nil || in.options.quiet {
		return err
	}
	return outputFailure(protocol.WriteCSV(in.out, records))
}
