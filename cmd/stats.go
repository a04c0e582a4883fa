package cmd

import (
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/picture"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

type statsFlags struct {
	filter        app.StatsFilter
	top           int
	csv, insights bool
	output        string
}

func statsCommand() (*cobra.Command, cli.Action) {
	flags := statsFlags{top: 5}
	filter := &flags.filter
	cmd := &cobra.Command{
		Use:   "stats [LEVEL]",
		Short: i18n.Key("Show best times, win rates and streaks"),
		Long:  i18n.Key("Show a line for each board, with ranked, practice and imported games apart. With a LEVEL, or a size such as 8x8/10, show its best times and a chart of every win. Times are in seconds."),
		Example: `minesweeper stats
minesweeper stats expert --top 10 --sort speed
minesweeper stats expert --by month --since 2026-01-01
minesweeper stats --records
minesweeper stats expert -o progress.png
minesweeper stats expert --insights
minesweeper stats --all-players --csv > results.csv`,
		Args: cli.Takes(0, 1),
	}
	cmd.Flags().Var(cli.Number(&flags.top, "N", 0, math.MaxInt32), "top", i18n.Key("show this many best times (default 5; 0 is all)"))
	cmd.Flags().Var(cli.Choice(&filter.Sort, "FIGURE", score.OrderNames()), "sort", i18n.Key("judge wins by time (the default), speed, efficiency or stnb"))
	cmd.Flags().Var(cli.Choice(&filter.By.Value, "GROUP", app.GroupingNames()), "by", i18n.Key("show a row for each day, week, month, year or 3bv"))
	cmd.Flags().BoolVar(&filter.Records, "records", false, i18n.Key("list each win that set a record, and how long it stood"))
	cmd.Flags().VarP(cli.Text(&flags.output, "FILE"), "output", "o", i18n.Key("draw the chart in a .png or .svg file"))
	cmd.Flags().Var(cli.Parsed(&filter.SinceMS, "DATE", parseSince), "since", i18n.Key("only games that ended on or after a date, as 2026-01-31"))
	cmd.Flags().Var(cli.Parsed(&filter.UntilMS, "DATE", parseUntil), "until", i18n.Key("only games that ended on or before a date"))
	cmd.Flags().BoolVar(&filter.Flagless, "flagless", false, i18n.Key("only games in which no flag was placed"))
	cmd.Flags().Var(cli.Number(&filter.MinBBBV, "N", 0, math.MaxInt32), "min-3bv", i18n.Key("only boards with at least this 3BV"))
	cmd.Flags().BoolVar(&filter.AllPlayers, "all-players", false, i18n.Key("show every player's results"))
	cmd.Flags().BoolVar(&flags.csv, "csv", false, i18n.Key("print CSV: a row for each finished game, group or record"))
	cmd.Flags().BoolVar(&flags.insights, "insights", false, i18n.Key("review the last 100 finished games, and say what to work on"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error { return runStats(in, a, flags, args) })
}

func statsReplies(in *cli.Invocation, _ []string) protocol.Field {
	if insights, _ := in.Cmd.Flags().GetBool("insights"); insights {
		return protocol.FieldsOf(protocol.StatsWithInsights{})
	}
	return protocol.FieldsOf(protocol.Stats{})
}

func parseSince(date string) (score.Maybe[int64], error) {
	first, _, err := parseDate(date)
	return score.Some(first.UnixMilli()), err
}

func parseUntil(date string) (score.Maybe[int64], error) {
	_, next, err := parseDate(date)
	return score.Some(next.UnixMilli() - 1), err
}

// parseDate reads a local day, as stats prints them, or a second, as JSON does. It
// returns when that begins, and when the next one does.
func parseDate(date string) (first, next time.Time, err error) {
	for _, layout := range [...]string{"2006-1-2", "2006/1/2"} {
		if day, err := time.Parse(layout, board.Narrow(date)); err == nil {
			return localStart(day), localStart(day.AddDate(0, 0, 1)), nil
		}
	}
	if instant, err := time.Parse(time.RFC3339, board.Narrow(date)); err == nil {
		return instant, instant.Truncate(time.Second).Add(time.Second), nil
	}
	return first, next, fault.New(fault.Usage, "give a date as YEAR-MONTH-DAY, such as 2026-01-31")
}

// localStart is when a date begins here. Where summer time skips its midnight, that
// is when the clocks change.
func localStart(date time.Time) time.Time {
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.Local)
	if start.Day() != date.Day() {
		_, start = start.ZoneBounds()
	}
	return start
}

// check refuses flags that ask for two different outputs, or for no date at all.
func (f statsFlags) check() error {
	by, records, output := f.filter.By.Known, f.filter.Records, f.output != ""
	for _, pair := range [...]struct {
		both       bool
		one, other string
	}{
		{f.insights && f.csv, "--insights", "--csv"},
		{f.insights && by, "--insights", "--by"},
		{f.insights && records, "--insights", "--records"},
		{f.insights && output, "--insights", "-o"},
		{f.csv && output, "--csv", "-o"},
		{f.csv && by && records, "--by --csv", "--records"},
	} {
		if pair.both {
			return cli.Conflict(pair.one, pair.other)
		}
	}
	if since, until := f.filter.SinceMS, f.filter.UntilMS; since.Known && until.Known && until.Value < since.Value {
		return fault.New(fault.Usage, "--until is before --since; swap the two dates")
	}
	return nil
}

func runStats(in *cli.Invocation, a app.App, flags statsFlags, args []string) error {
	flags.filter.By.Known = in.Cmd.Flags().Changed("by")
	if err := flags.check(); err != nil {
		return err
	}
	filter := flags.filter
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
	charted := filter.Level != "" && !in.Options.JSON && !flags.insights
	filter.Wins = charted || flags.output != ""
	standings, err := a.Stats(filter, flags.top)
	if err != nil {
		return err
	}
	if flags.insights {
		return showInsights(in, a, filter, standings)
	}
	classicGames, err := a.GamesOnClassicBeginner(filter)
	if err != nil {
		return err
	}
	if flags.output != "" {
		if err := drawProgress(in, a, standings, filter, flags.output); err != nil {
			return err
		}
	}
	options := render.StatsOptions{
		StatsFilter: filter, NowMS: a.Now().UnixMilli(),
		AllBest: in.Cmd.Flags().Changed("top") || in.Cmd.Flags().Changed("sort"),
	}
	if filter.Records {
		if options.WorldSums, err = a.WorldSums(filter); err != nil {
			return err
		}
	}
	return cli.Reply(in, func() protocol.Stats { return protocol.NewStats(standings, options.WorldSums) }, func(w io.Writer) {
		if flags.output == "" || filter.By.Known || filter.Records {
			in.Style.Stats(w, standings, options)
		}
		if classicGames > 0 {
			fmt.Fprintf(w, "\n%s\n", in.Style.ClassicBeginner(classicGames))
		}
	})
}

func drawProgress(in *cli.Invocation, a app.App, standings []app.Standing, filter app.StatsFilter, output string) error {
	style, draw := in.Style, picture.ProgressSVG
	switch ending(output) {
	case "svg":
	case "png":
		style.Lang, draw = i18n.English, picture.ProgressPNG
	default:
		return fault.New(fault.Usage, "%q names no picture; end it in .png or .svg", output)
	}
	charts := style.Charts(standings, filter)
	if len(charts) == 0 {
		return fault.New(fault.NotFound, "these games have no win to draw by %s", score.OrderNames()[filter.Sort])
	}
	return in.Export(a, output, func(_ app.App, w io.Writer) error { return draw(w, charts) })
}

func printCSV(in *cli.Invocation, a app.App, filter app.StatsFilter) error {
	if in.Options.JSON {
		return cli.NoJSON("stats --csv")
	}
	if filter.By.Known {
		standings, err := a.Stats(filter, 1)
		if err != nil || in.Options.Quiet {
			return err
		}
		return cli.OutputFailure(protocol.WriteGroupsCSV(in.Out, standings))
	}
	games, err := a.FinishedGames(filter)
	if err != nil || in.Options.Quiet {
		return err
	}
	if in.Cmd.Flags().Changed("sort") && !filter.Records {
		games = app.SortFinishedGames(games, filter.Sort)
	}
	return cli.OutputFailure(protocol.WriteCSV(in.Out, games))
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
		return protocol.NewStatsWithInsights(protocol.NewStats(standings, nil), insights)
	},
		func(w io.Writer) { in.Style.Insights(w, insights) })
}
