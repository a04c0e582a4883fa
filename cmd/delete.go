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
	var force, result bool
	cmd := &cobra.Command{
		Use:     "delete NAME|ID",
		Short:   i18n.Key("Remove a name, a save or a game"),
		Long:    i18n.Key("Remove a name or a save, which leaves its game, or remove a game by its ID. A game's result stays in your statistics, unless you add --result. That works on a game that was deleted before, too."),
		Example: "minesweeper delete sunday\nminesweeper delete 7 --force\nminesweeper delete 7 --result",
		Args:    cli.Takes(1, 1),
	}
	cmd.Flags().BoolVar(&force, "force", false, i18n.Key("delete a game even if it has a name or saves"))
	cmd.Flags().BoolVar(&result, "result", false, i18n.Key("take the game's result out of your statistics too"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		remove := a.Delete
		if result {
			remove = a.DeleteResult
		}
		deleted, err := remove(args[0], force)
		if err != nil {
			return err
		}
		return cli.Reply(in, func() protocol.Deleted { return protocol.NewDeleted(deleted) }, func(w io.Writer) {
			switch {
			case deleted.WasName:
				fmt.Fprintln(w, in.Style.T("Deleted the name %q. Game %d is kept.", deleted.Save, deleted.GameID))
			case deleted.Save != "":
				fmt.Fprintln(w, in.Style.T("Deleted the save %q. Game %d is kept.", deleted.Save, deleted.GameID))
			case deleted.Result:
				fmt.Fprintln(w, in.Style.T("Deleted game %d and its result.", deleted.GameID))
			case result:
				fmt.Fprintln(w, in.Style.T("Deleted game %d. It had no result.", deleted.GameID))
			default:
				fmt.Fprintln(w, in.Style.T("Deleted game %d.", deleted.GameID))
			}
		})
	})
}
