package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func showCommand() (*cobra.Command, cli.Action) {
	var peek bool
	var move int
	cmd := &cobra.Command{
		Use:     "show",
		Short:   i18n.Key("Print the board"),
		Long:    i18n.Key("Print the board. If the game is paused, its clock starts again."),
		Example: "minesweeper show\nminesweeper show --theme unicode\nminesweeper show --game 7 --move 12\nminesweeper show --json",
		Args:    cli.Takes(0, 0),
	}
	cmd.Flags().BoolVar(&peek, "peek", false, i18n.Key("show the mines too, which makes the game practice"))
	addMoveFlag(cmd, &move)
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		// Showing changes no cell, so a delta alone would be empty.
		form := in.BoardForm() | protocol.WholeBoard
		switch {
		case move > 0 && peek:
			return cli.Conflict("--move", "--peek")
		case move > 0:
			return showEarlier(in, a, move, form)
		}
		g, err := show(a, peek)
		if err != nil {
			return err
		}
		return in.PrintGame(g, in.Style, form)
	})
}

func show(a app.App, peek bool) (app.Game, error) {
	if !peek {
		return a.Show()
	}
	shown, err := a.Peek()
	return shown.Game, err
}

func showEarlier(in *cli.Invocation, a app.App, move int, form protocol.BoardForm) error {
	g, _, err := a.Before(move)
	if err != nil {
		return err
	}
	in.Track(g.Summary)
	return cli.Reply(in, func() protocol.Game { return protocol.NewGameWithBoard(g, form) }, func(w io.Writer) { in.Style.Earlier(w, g) })
}
