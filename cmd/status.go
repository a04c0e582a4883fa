package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newStatusCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:     "status",
		Short:   i18n.Key("Print one word: ready, playing, won or lost"),
		Example: "minesweeper status\nminesweeper status --quiet --exit-status",
		Args:    takes(0, 0),
		RunE: c.runOnStore(func(_ *cobra.Command, a app.App, _ []string) error {
			g, err := a.Status()
			if err != nil {
				return err
			}
			return c.printSummary(g, g.Status.String())
		}),
	}
}
