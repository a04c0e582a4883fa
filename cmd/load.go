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
		Long:    i18n.Key("Make a game current and show it; with no argument, the current game. If a saved game has moved on since its save, you get a practice copy at the saved position, and the later game is kept; if it is unfinished it becomes practice too, as the two share their mines."),
		Example: "minesweeper load sunday\nminesweeper load 7\nminesweeper resume",
		Args:    cli.Takes(0, 1),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		if len(args) == 0 {
			return in.PrintSwitch(a.Resume())
		}
		return in.PrintSwitch(a.Load(args[0]))
	})
}
