package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newSolveCommand(c *cli) *cobra.Command {
	var safeOnly bool
	cmd := &cobra.Command{
		Use:     "solve",
		Short:   i18n.Key("Let the solver play the game"),
		Long:    i18n.Key("Let the solver play the game to its end. It sees only what you see, so it guesses when it must, and can lose. Its moves are saved, and the game becomes practice."),
		Example: "minesweeper solve\nminesweeper solve --safe-only",
		Args:    takes(0, 0),
		RunE: c.runOnStore(func(cmd *cobra.Command, a app.App, _ []string) error {
			bar := c.newLayingProgress()
			defer bar.erase()
			a.Progress = bar.report
			return c.printBoard(a.Solve(cmd.Context(), safeOnly))
		}),
	}
	cmd.Flags().BoolVar(&safeOnly, "safe-only", false, i18n.Key("stop where a guess is needed"))
	return cmd
}
