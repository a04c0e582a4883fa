package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func undoCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "undo",
		Short:   i18n.Key("Take back the last move"),
		Long:    i18n.Key("Take back the last move that changed the board, a losing one too. The game becomes practice, and a loss stays in your statistics."),
		Example: "minesweeper undo",
		Args:    cli.Takes(0, 0),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error { return in.PrintBoard(a.Undo()) })
}
