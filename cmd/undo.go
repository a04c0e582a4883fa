package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newUndoCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:     "undo",
		Short:   i18n.Key("Take back the last move"),
		Long:    i18n.Key("Take back the last move that changed the board, a losing one too. The game becomes practice, and a loss stays in your statistics."),
		Example: "minesweeper undo",
		Args:    takes(0, 0),
		RunE:    c.runOnStore(func(_ *cobra.Command, a app.App, _ []string) error { return c.printBoard(a.Undo()) }),
	}
}
