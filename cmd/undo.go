package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func undoCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:     "undo",
		Short:   i18n.Key("Take back the last move"),
		Long:    i18n.Key("Take back the last move that changed the board, a losing one too. The game becomes practice, and a loss stays in your statistics."),
		Example: "minesweeper undo",
		Args:    takes(0, 0),
	}
	return cmd, onData(func(in *invocation, a app.App, _ []string) error { return in.printBoard(a.Undo()) })
}
