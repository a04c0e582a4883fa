package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func hintCommand() (*cobra.Command, cli.Action) {
	var flags positionFlags
	cmd := &cobra.Command{
		Use:   "hint [FILE]",
		Short: i18n.Key("Give the best next move, and why"),
		Long:  i18n.Key("Give the easiest safe cell, with its pattern and its proof in short steps, or else the best guess and its risk. The cells that it names are lettered on the board. It never trusts your flags, and points out one that must be wrong.\n\nThe game becomes practice. FILE is a position or a screenshot instead, as analyze reads it."),
		Example: `minesweeper hint
minesweeper hint --move 57 --game 7
minesweeper hint stuck.txt --mines 40
minesweeper hint shot.png`,
		Args: cli.Takes(0, 1),
	}
	flags.declare(cmd)
	return cmd, func(in *cli.Invocation, args []string) error { return runHint(in, &flags, args) }
}

func runHint(in *cli.Invocation, flags *positionFlags, args []string) error {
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
		return withBoardRead(err, position)
	}
	if g.ID != 0 {
		in.Track(g.Summary)
	}
	tellOwnName(in, advice)
	return cli.Reply(in, func() protocol.Hint {
		hint := protocol.NewHint(advice, in.Style.Reason)
		if position.Shot != nil {
			hint.Pictured = protocol.NewPictured(advice.View)
		}
		return hint
	}, func(w io.Writer) {
		in.Style.Hint(w, advice)
		if g.ID != 0 && flags.move == 0 {
			in.Style.PlayHint(w, g.ID, advice)
		}
	})
}
