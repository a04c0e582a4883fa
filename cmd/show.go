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
		g, err := show(a, peek)
		if err != nil {
			return err
		}
		// Showing changes no cell, so a delta alone would be empty.
		return in.printGame(g, in.style, in.boardForm()|protocol.WholeBoard)
	})
}

func show(a app.App, peek bool) (app.Game, error) {
	if !peek {
		return a.Show()
	}
	shown, err := a.Peek()
	return shown.Game, err
}
