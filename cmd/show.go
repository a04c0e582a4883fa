package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newShowCommand(c *cli) *cobra.Command {
	var peek bool
	cmd := &cobra.Command{
		Use:     "show",
		Short:   i18n.Key("Print the board"),
		Long:    i18n.Key("Print the board. If the game is paused, its clock starts again."),
		Example: "minesweeper show\nminesweeper show --theme unicode\nminesweeper show --game 7 --json",
		Args:    takes(0, 0),
		RunE: c.runOnStore(func(_ *cobra.Command, a app.App, _ []string) error {
			if !peek {
				return c.printBoard(a.Show())
			}
			// A peek changes no cell, so a delta would show none of the mines.
			c.options.delta = false
			shown, err := a.Peek()
			return c.printBoard(shown.Game, err)
		}),
	}
	cmd.Flags().BoolVar(&peek, "peek", false, i18n.Key("show the mines too, which makes the game practice"))
	return cmd
}
