package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func checkCommand() (*cobra.Command, cli.Action) {
	var salvageTo string
	cmd := &cobra.Command{
		Use:     "check",
		Short:   i18n.Key("Verify the data file, or rescue a damaged one"),
		Long:    i18n.Key("Verify every checksum in the data file, replay every game against its board and result, and compare the totals. It exits 1 if anything is wrong, and never writes to the file."),
		Example: "minesweeper check\nminesweeper check --salvage rescued.db",
		Args:    cli.Takes(0, 0),
	}
	cmd.Flags().Var(cli.Text(&salvageTo, "NEWFILE"), "salvage", i18n.Key("copy every sound game and result into a new file"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		health, err := a.Check(salvageTo)
		if err != nil {
			return err
		}
		// Damage is an error, which even --quiet reports.
		in.Failed = !health.OK()
		if in.Options.Quiet && !in.Failed {
			return nil
		}
		return cli.ReplyAloud(in, func() protocol.Check { return protocol.NewCheck(health, in.Style.Lang) },
			func(w io.Writer) { in.Style.Health(w, health) })
	})
}
