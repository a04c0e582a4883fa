package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func hintCommand() (*cobra.Command, action) {
	var flags positionFlags
	cmd := &cobra.Command{
		Use:   "hint [FILE]",
		Short: i18n.Key("Give the best next move, and why"),
		Long:  i18n.Key("Give the easiest safe cell, with its pattern and its proof in short steps, or else the best guess and its risk. The cells that it names are lettered on the board. It never trusts your flags, and points out one that must be wrong.\n\nThe game becomes practice. FILE is a position instead, as analyze reads it."),
		Example: `minesweeper hint
minesweeper hint --move 57 --game 7
minesweeper hint stuck.txt --mines 40`,
		Args: takes(0, 1),
	}
	flags.declare(cmd)
	return cmd, func(in *invocation, args []string) error { return runHint(in, &flags, args) }
}

func runHint(in *invocation, flags *positionFlags, args []string) error {
	a, err := flags.source(in, args)
	if err != nil {
		return err
	}
	g, position, err := flags.load(in, a, args)
	if err != nil {
		return err
	}
	advice, err := position.Hint()
	if err != nil {
		return err
	}
	if g.ID != 0 {
		in.track(g.Summary)
	}
	return reply(in, func() protocol.Hint { return protocol.NewHint(advice, in.style.Reason) }, func(w io.Writer) {
		if in.style.Hint(w, advice); g.ID != 0 && flags.move == 0 {
			in.style.PlayHint(w, g.ID, advice)
		}
	})
}
