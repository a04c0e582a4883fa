package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func checkCommand() (*cobra.Command, action) {
	var salvageTo string
	cmd := &cobra.Command{
		Use:     "check",
		Short:   i18n.Key("Verify the data file, or rescue a damaged one"),
		Long:    i18n.Key("Verify every checksum in the data file, replay every game against its board and result, and compare the totals. It exits 1 if anything is wrong, and never writes to the file."),
		Example: "minesweeper check\nminesweeper check --salvage rescued.db",
		Args:    takes(0, 0),
	}
	cmd.Flags().Var(text(&salvageTo, "NEWFILE"), "salvage", i18n.Key("copy every sound game and result into a new file"))
	return cmd, onData(func(in *invocation, a app.App, _ []string) error {
		health, err := a.Check(salvageTo)
		if err != nil {
			return err
		}
		// Damage is an error, which even --quiet reports.
		if in.failed = !health.OK(); in.options.quiet && !in.failed {
			return nil
		}
		return replyAloud(in, func() protocol.Check { return protocol.NewCheck(health, in.style.Lang) },
			func(w io.Writer) { in.style.Health(w, health) })
	})
}
