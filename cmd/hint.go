package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func newHintCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:     "hint",
		Short:   i18n.Key("Give the best next move, and why"),
		Long:    i18n.Key("Give the easiest certain move with its reason or, if there is none, the best guess and its risk. It never trusts your flags, and points out one that must be wrong. The game becomes practice."),
		Example: "minesweeper hint\nminesweeper hint --json",
		Args:    takes(0, 0),
		RunE: c.runOnStore(func(_ *cobra.Command, a app.App, _ []string) error {
			g, advice, err := a.Advise()
			if err != nil {
				return err
			}
			c.track(g.Summary)
			return reply(c, func() protocol.Hint { return protocol.NewHint(advice.Hint, c.style.Reason(advice)) },
				func(w io.Writer) { c.style.Hint(w, g.ID, advice) })
		}),
	}
}
