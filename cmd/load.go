package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func loadCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "load [NAME|ID]",
		Aliases: []string{"resume"},
		Short:   i18n.Key("Go back to a game or a save"),
		Long:    i18n.Key("Make a game current and show it; with no argument, the current game. A game's name or ID goes on with it where it stands.\n\nIf a game has gone on since a save, loading the save gives a practice copy at the saved position. The later game is kept, and stays ranked until you play the copy, take a hint in it or peek, as the two share their mines."),
		Example: "minesweeper load work\nminesweeper load 7\nminesweeper resume",
		Args:    cli.Takes(0, 1),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		if len(args) == 0 {
			return in.PrintSwitch(a.Resume())
		}
		return in.PrintSwitch(a.Load(args[0]))
	})
}
