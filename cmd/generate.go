package cmd

import (
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

type generateFlags struct {
	seriesFlags
	count int
}

func generateCommand() (*cobra.Command, cli.Action) {
	flags := generateFlags{count: 1}
	cmd := &cobra.Command{
		Use:   "generate [LEVEL]",
		Short: i18n.Key("Print boards, and store nothing"),
		Long:  i18n.Key("Print boards, and store nothing. They use the seeds S, S+1 and so on from --seed S. With --json, each board is one line that also gives its seed and 3BV."),
		Example: `minesweeper generate expert --count 100 --seed 1 --json
minesweeper generate --no-guess | minesweeper new --board -`,
		Args: cli.Takes(0, 1),
	}
	flags.register(cmd.Flags(), i18n.Key("the first reveal (default: the middle)"))
	cmd.Flags().Var(cli.Number(&flags.count, "N", 1, math.MaxInt32), "count", i18n.Key("how many boards (default 1)"))
	return cmd, func(in *cli.Invocation, args []string) error { return runGenerate(in, &flags, args) }
}

func runGenerate(in *cli.Invocation, flags *generateFlags, args []string) error {
	category, seed, err := flags.series(in, args)
	if err != nil {
		return err
	}
	deal := app.Deal{Category: category, Seed: seed, Start: cmp.Or(flags.start, category.Middle())}
	if deal.Crowded() {
		in.Note(in.Style.Note(app.Summary{}, app.Note{Code: app.Crowded, At: deal.Start}))
	}
	bar := cli.NewLayingProgress(in)
	defer bar.Erase()
	for b, err := range deal.Boards(in.Ctx, flags.count, flags.jobs, bar.Report) {
		if err != nil {
			return err
		}
		bar.Erase()
		var failure error
		err = cli.Reply(in, func() protocol.Board { return protocol.NewBoard(b) }, func(w io.Writer) {
			if b.Seed != seed {
				fmt.Fprintln(w)
			}
			failure = cli.OutputFailure(boardfile.WriteText(w, boardfile.Board{Layout: b.Layout, Start: b.Start}))
		})
		if err := cmp.Or(err, failure); err != nil {
			return err
		}
	}
	return nil
}
