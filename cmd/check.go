package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func newCheckCommand(c *cli) *cobra.Command {
	var salvageTo string
	cmd := &cobra.Command{
		Use:     "check",
		Short:   i18n.Key("Verify the data file, or rescue a damaged one"),
		Long:    i18n.Key("Verify every checksum in the data file, replay every game against its board and result, and compare the totals. It exits 1 if anything is wrong, and never writes to the file."),
		Example: "minesweeper check\nminesweeper check --salvage rescued.db",
		Args:    takes(0, 0),
		RunE: c.runOnStore(func(_ *cobra.Command, a app.App, _ []string) error {
			health, err := a.Check(salvageTo)
			if err != nil {
				return err
			}
			// Damage is an error, which even --quiet reports.
			c.failed = !health.OK()
			c.options.quiet = c.options.quiet && !c.failed
			return reply(c, func() protocol.Check { return protocol.NewCheck(health, c.style.Lang) },
				func(w io.Writer) { c.style.Health(w, health) })
		}),
	}
	cmd.Flags().Var(text(&salvageTo, "NEWFILE"), "salvage", i18n.Key("copy every sound game and result into a new file"))
	return cmd
}
