package cmd

import (
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

type statsFlags struct {
	filter        app.StatsFilter
	top           int
	csv, insights bool
}

func statsCommand() (*cobra.Command, cli.Action) {
	flags := statsFlags{top: 5}
	cmd := &cobra.Command{
		Use:   "stats [LEVEL]",
		Short: i18n.Key("Show best times, win rates and streaks"),
		Long:  i18n.Key("Show best times, win rates and streaks for each board, with ranked, practice and imported games apart. With a LEVEL, also chart the times of your recent wins. Times are in seconds."),
		Example: `minesweeper stats
minesweeper stats expert --top 10 --sort speed
minesweeper stats expert --since 2026-01-01 --flagless --min-3bv 100
minesweeper stats expert --insights
minesweeper stats --all-players --csv > results.csv`,
		Args: cli.Takes(0, 1),
	}
	cmd.Flags().Var(cli.Number(&flags.top, "N", 0, math.MaxInt32), "top", i18n.Key("show this many best times (default 5; 0 is all)"))
	cmd.Flags().Var(cli.Choice(&flags.filter.Sort, "FIGURE", app.OrderNames()), "sort", i18n.Key("order the wins by time (the default), speed or efficiency"))
	cmd.Flags().Var(cli.Parsed(&flags.filter.SinceMS, "DATE", parseSince), "since", i18n.Key("only games that ended on or after a date, such as 2026-01-31"))
	cmd.Flags().BoolVar(&flags.filter.Flagless, "flagless", false, i18n.Key("only games in which no flag was placed"))
	cmd.Flags().Var(cli.Number(&flags.filter.MinBBBV, "N", 0, math.MaxInt32), "min-3bv", i18n.Key("only boards with at least this 3BV"))
	cmd.Flags().BoolVar(&flags.filter.AllPlayers, "all-players", false, i18n.Key("show every player's results"))
	cmd.Flags().BoolVar(&flags.csv, "csv", false, i18n.Key("print CSV, a row for each finished game"))
	cmd.Flags().BoolVar(&flags.insights, "insights", false, i18n.Key("review the last 100 finished games, and say what to work on"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error { return runStats(in, a, flags, args) })
}

func statsReplies(in *cli.Invocation, _ []string) protocol.Field {
	if insights, _ := in.Cmd.Flags().GetBool("insights"); insights {
		return protocol.FieldsOf(protocol.StatsWithInsights{})
	}
	return protocol.FieldsOf(protocol.Stats{})
}

// parseSince reads a local date, as stats prints them, or an instant, as JSON does.
func parseSince(date string) (unixMS int64, err error) {
	for _, layout := range [...]string{"2006-1-2", "2006/1/2", time.RFC3339} {
		if t, err := time.ParseInLocation(layout, board.Narrow(date), time.Local); err == nil {
			return t.UnixMilli(), nil
		}
	}
	return 0, fault.New(fault.Usage, "give a date as YEAR-MONTH-DAY, such as 2026-01-31")
}

func runStats(in *cli.Invocation, a app.App, flags statsFlags, args []string) error {
	filter := flags.filter
	if len(args) > 0 {
		level, err := findLevel(append(slices.Clone(a.Levels), board.Level{Name: board.CustomLevel}), args[0])
		if err != nil {
			return err
		}
		filter.Level = level.Name
	}
	if flags.csv && flags.insights {
		return cli.Conflict("--insights", "--csv")
	}
	if flags.csv {
		return printCSV(in, a, filter)
	}
	standings, err := a.Stats(filter, flags.top)
	if err != nil {
		return err
	}
	if flags.insights {
		return showInsights(in, a, filter, standings)
	}
	return cli.Reply(in, func() protocol.Stats { return protocol.NewStats(standings) }, func(w io.Writer) {
		in.Style.Stats(w, standings, render.StatsOptions{Players: filter.AllPlayers, Level: filter.Level, Filtered: filter.ChoosesGames(), Sort: filter.Sort})
	})
}

func printCSV(in *cli.Invocation, a app.App, filter app.StatsFilter) error {
	if in.Options.JSON {
		return cli.NoJSON("stats --csv")
	}
	records, err := a.Records(filter)
	if err != nil || in.Options.Quiet {
		return err
	}
	if in.Cmd.Flags().Changed("sort") {
		app.SortRecords(records, filter.Sort)
	}
	return cli.OutputFailure(protocol.WriteCSV(in.Out, records))
}

// showInsights replies to stats --insights. Its JSON keeps the standings too.
func showInsights(in *cli.Invocation, a app.App, filter app.StatsFilter, standings []app.Standing) error {
	bar := cli.NewReviewingProgress(in)
	defer bar.Erase()
	a.Progress = bar.Report
	insights, err := a.Insights(in.Ctx, filter)
	if err != nil {
		return err
	}
	return cli.Reply(in, func() protocol.StatsWithInsights {
		return protocol.NewStatsWithInsights(protocol.NewStats(standings), insights)
	},
		func(w io.Writer) { in.Style.Insights(w, insights) })
}
