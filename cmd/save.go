package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func saveCommand() (*cobra.Command, cli.Action) {
	var force bool
	cmd := &cobra.Command{
		Use:     "save NAME",
		Short:   i18n.Key("Name the current position, and pause"),
		Long:    i18n.Key("Name the current position, and pause. Every move is saved anyway; a name lets you come back to this one with load."),
		Example: "minesweeper save sunday\nminesweeper save sunday --force",
		Args:    cli.Takes(1, 1),
	}
	cmd.Flags().BoolVar(&force, "force", false, i18n.Key("replace a save of that name"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		g, err := a.Save(args[0], force)
		if err != nil {
			return err
		}
		return in.PrintSummary(g, in.Style.Saved(g, args[0]))
	})
}
