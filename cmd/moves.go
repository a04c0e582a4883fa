package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

const cellsArgument = " ROW COL..."

func revealCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "reveal" + cellsArgument,
		Short:   i18n.Key("Open cells"),
		Long:    i18n.Key("Open cells. A number counts the mines around its cell, and a zero opens its neighbours in turn. Open every safe cell to win; open a mine and you lose."),
		Example: "minesweeper reveal 3 4\nminesweeper reveal 3,4 3,5 4,4",
		Args:    cobra.ArbitraryArgs,
	}
	return cmd, moveAction(func() (board.Action, error) { return board.Reveal, nil })
}

func flagCommand() (*cobra.Command, cli.Action) {
	var on, off bool
	cmd := &cobra.Command{
		Use:     "flag" + cellsArgument,
		Short:   i18n.Key("Put flags on cells, or take them off"),
		Long:    i18n.Key("Put flags on cells, or take them off. A flag protects its cell from being opened. You need none to win."),
		Example: "minesweeper flag 3 4\nminesweeper flag --on 3,4 5,6",
		Args:    cobra.ArbitraryArgs,
	}
	cmd.Flags().BoolVar(&on, "on", false, i18n.Key("only put flags on, so that a retry is harmless"))
	cmd.Flags().BoolVar(&off, "off", false, i18n.Key("only take flags off"))
	return cmd, moveAction(func() (board.Action, error) {
		switch {
		case on && off:
			return 0, cli.Conflict("--on", "--off")
		case on:
			return board.FlagOn, nil
		case off:
			return board.FlagOff, nil
		}
		return board.Flag, nil
	})
}

func markCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "mark" + cellsArgument,
		Short:   i18n.Key("Put question marks on cells, or take them off"),
		Long:    i18n.Key("Put question marks on cells, or take them off. A mark is only a reminder: it protects nothing, and never replaces a flag."),
		Example: "minesweeper mark 3 4",
		Args:    cobra.ArbitraryArgs,
	}
	return cmd, moveAction(func() (board.Action, error) { return board.Mark, nil })
}

func chordCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "chord" + cellsArgument,
		Short:   i18n.Key("Open the cells around a number whose mines are flagged"),
		Long:    i18n.Key("On an open cell with as many flags around it as its number, open the other neighbours. If a flag is misplaced, you lose."),
		Example: "minesweeper chord 3 4",
		Args:    cobra.ArbitraryArgs,
	}
	return cmd, moveAction(func() (board.Action, error) { return board.Chord, nil })
}

func moveAction(choose func() (board.Action, error)) cli.Action {
	return cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		action, err := choose()
		if err != nil {
			return err
		}
		cells, err := board.ParsePoints(strings.Join(args, " "))
		if err != nil {
			return err
		}
		bar := cli.NewLayingProgress(in)
		defer bar.Erase()
		a.Progress = bar.Report
		return in.PrintBoard(a.Play(in.Ctx, action, cells))
	})
}
