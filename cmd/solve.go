package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func solveCommand() (*cobra.Command, cli.Action) {
	var safeOnly bool
	cmd := &cobra.Command{
		Use:     "solve",
		Short:   i18n.Key("Let the solver play the game"),
		Long:    i18n.Key("Let the solver play the game to its end. It sees only what you see, so it guesses when it must, and can lose. Its moves are saved, and the game becomes practice."),
		Example: "minesweeper solve\nminesweeper solve --safe-only",
		Args:    cli.Takes(0, 0),
	}
	cmd.Flags().BoolVar(&safeOnly, "safe-only", false, i18n.Key("stop where a guess is needed"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		bar := cli.NewLayingProgress(in)
		defer bar.Erase()
		a.Progress = bar.Report
		return in.PrintBoard(a.Solve(in.Ctx, safeOnly))
	})
}
