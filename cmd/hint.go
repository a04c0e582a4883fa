package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func hintCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:     "hint",
		Short:   i18n.Key("Give the best next move, and why"),
		Long:    i18n.Key("Give the easiest certain move with its reason or, if there is none, the best guess and its risk. It never trusts your flags, and points out one that must be wrong. The game becomes practice."),
		Example: "minesweeper hint\nminesweeper hint --json",
		Args:    takes(0, 0),
	}
	return cmd, onData(func(in *invocation, a app.App, _ []string) error {
		g, advice, err := a.Advise()
		if err != nil {
			return err
		}
		in.track(g.Summary)
		return reply(in, func() protocol.Hint { return protocol.NewHint(advice.Hint, in.style.Reason(advice)) },
			func(w io.Writer) { in.style.Hint(w, g.ID, advice) })
	})
}
