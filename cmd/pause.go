package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func pauseCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "pause",
		Short:   i18n.Key("Stop the clock"),
		Long:    i18n.Key("Stop the clock until the board is next shown or changed. The game stays ranked. Without a pause, a gap between moves counts for at most 5 minutes."),
		Example: "minesweeper pause",
		Args:    cli.Takes(0, 0),
	}
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		g, err := a.Pause()
		if err != nil {
			return err
		}
		return in.PrintSummary(g, in.Style.PauseLine(g))
	})
}
