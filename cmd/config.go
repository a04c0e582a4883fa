package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func newConfigCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:     "config",
		Short:   i18n.Key("Show each setting and where it came from"),
		Long:    i18n.Key("Show each setting, its value and where it came from, and the files that were read or skipped. A flag wins over a MINESWEEPER_* variable, then ./config.yaml, then the file in your config folder."),
		Example: "minesweeper config\nMINESWEEPER_THEME=stars minesweeper config --json",
		Args:    takes(0, 0),
		RunE: c.run(func(*cobra.Command, []string) error {
			return reply(c, func() protocol.Config { return protocol.NewConfig(c.settings, c.style.Lang) },
				func(w io.Writer) { c.style.Settings(w, c.settings) })
		}),
	}
}
