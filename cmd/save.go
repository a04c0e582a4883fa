package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func saveCommand() (*cobra.Command, cli.Action) {
	var follow, force bool
	cmd := &cobra.Command{
		Use:     "save NAME",
		Short:   i18n.Key("Name the game or its position, and pause"),
		Long:    i18n.Key("Name the game or its position, and pause. Every move is kept anyway.\n\nWith --follow the name follows the game: load goes on wherever the game stands, still ranked. A game has one such name, so a new one replaces it. Without --follow it is a save, which stays at this position."),
		Example: "minesweeper save work --follow\nminesweeper save before-guess\nminesweeper save before-guess --force",
		Args:    cli.Takes(1, 1),
	}
	cmd.Flags().BoolVar(&follow, "follow", false, i18n.Key("name the game itself, not this position"))
	cmd.Flags().BoolVar(&force, "force", false, i18n.Key("take the name from a save or a game that has it"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		save := a.Save
		if follow {
			save = a.Name
		}
		g, err := save(args[0], force)
		if err != nil {
			return err
		}
		return in.PrintSummary(g, in.Style.Saved(g, args[0]))
	})
}
