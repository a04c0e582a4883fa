package cmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func deleteCommand() (*cobra.Command, cli.Action) {
	var force bool
	cmd := &cobra.Command{
		Use:     "delete NAME|ID",
		Short:   i18n.Key("Remove a name, a save or a game"),
		Long:    i18n.Key("Remove a name or a save, which leaves its game, or remove a game by its ID. A game's result stays in your statistics."),
		Example: "minesweeper delete sunday\nminesweeper delete 7 --force",
		Args:    cli.Takes(1, 1),
	}
	cmd.Flags().BoolVar(&force, "force", false, i18n.Key("delete a game even if it has a name or saves"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		deleted, err := a.Delete(args[0], force)
		if err != nil {
			return err
		}
		return cli.Reply(in, func() protocol.Deleted { return protocol.NewDeleted(deleted) }, func(w io.Writer) {
			switch {
			case deleted.WasName:
				fmt.Fprintln(w, in.Style.T("Deleted the name %q. Game %d is kept.", deleted.Save, deleted.GameID))
			case deleted.Save != "":
				fmt.Fprintln(w, in.Style.T("Deleted the save %q. Game %d is kept.", deleted.Save, deleted.GameID))
			default:
				fmt.Fprintln(w, in.Style.T("Deleted game %d.", deleted.GameID))
			}
		})
	})
}
