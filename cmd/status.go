package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func statusCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "status",
		Short:   i18n.Key("Print one word: ready, playing, won or lost"),
		Example: "minesweeper status\nminesweeper status --quiet --exit-status",
		Args:    cli.Takes(0, 0),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		g, err := a.Status()
		if err != nil {
			return err
		}
		return in.PrintSummary(g, g.Status.String())
	})
}
