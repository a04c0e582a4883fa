package cmd

import (
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func listCommand() (*cobra.Command, cli.Action) {
	limit := 20
	state := app.AnyState
	cmd := &cobra.Command{
		Use:     "list",
		Short:   i18n.Key("List your games and saves, newest first"),
		Example: "minesweeper list\nminesweeper list --status playing --limit 0",
		Args:    cli.Takes(0, 0),
	}
	cmd.Flags().Var(cli.Number(&limit, "N", 0, math.MaxInt32-1), "limit", i18n.Key("list at most this many (default 20; 0 is all)"))
	cmd.Flags().Var(cli.Choice(&state, "STATUS", app.StateNames()), "status", i18n.Key("only games that are ready, playing, paused, won, lost or resigned"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		listing, err := a.ListOnly(limit, state)
		if err != nil {
			return err
		}
		return cli.Reply(in, func() protocol.List { return protocol.NewList(listing) }, func(w io.Writer) { in.Style.List(w, listing) })
	})
}
