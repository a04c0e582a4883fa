package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func statusCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:     "status",
		Short:   i18n.Key("Print one word: ready, playing, won or lost"),
		Example: "minesweeper status\nminesweeper status --quiet --exit-status",
		Args:    takes(0, 0),
	}
	return cmd, onData(func(in *invocation, a app.App, _ []string) error {
		g, err := a.Status()
		if err != nil {
			return err
		}
		return in.printSummary(g, g.Status.String())
	})
}
