package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func showCommand() (*cobra.Command, action) {
	var peek bool
	cmd := &cobra.Command{
		Use:     "show",
		Short:   i18n.Key("Print the board"),
		Long:    i18n.Key("Print the board. If the game is paused, its clock starts again."),
		Example: "minesweeper show\nminesweeper show --theme unicode\nminesweeper show --game 7 --json",
		Args:    takes(0, 0),
	}
	cmd.Flags().BoolVar(&peek, "peek", false, i18n.Key("show the mines too, which makes the game practice"))
	return cmd, onData(func(in *invocation, a app.App, _ []string) error {
		if !peek {
			return in.printBoard(a.Show())
		}
		// A peek changes no cell, so a delta would show none of the mines.
		shown, err := a.Peek()
		if err != nil {
			return err
		}
		return in.printGame(shown.Game, in.style, protocol.WholeBoard)
	})
}
