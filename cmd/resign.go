package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func resignCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "resign",
		Short:   i18n.Key("Give the game up"),
		Long:    i18n.Key("End the game as lost, and show its mines. A game that you only walk away from counts in your statistics as unfinished."),
		Example: "minesweeper resign\nminesweeper resign --game 7",
		Args:    cli.Takes(0, 0),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error { return in.PrintBoard(a.Resign()) })
}
