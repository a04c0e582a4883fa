package cmd

import (
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func reviewCommand() (*cobra.Command, cli.Action) {
	var all bool
	cmd := &cobra.Command{
		Use:   "review [NAME|ID|FILE]",
		Short: i18n.Key("See why a finished game was lost or won"),
		Long:  i18n.Key("Say whether a loss was luck or a mistake, and show the turning points, worst first: the board as it was, what the move risked, and a better cell with its proof. Each move is graded by what was visible then: safe, a forced guess, a needless guess or a blunder.\n\nFILE is a replay, of which nothing is stored."),
		Example: `minesweeper review
minesweeper review 7 --all
minesweeper review game.avf`,
		Args: cli.Takes(0, 1),
	}
	cmd.Flags().BoolVar(&all, "all", false, i18n.Key("list every move with its grade"))
	return cmd, func(in *cli.Invocation, args []string) error { return runReview(in, args, all) }
}

func runReview(in *cli.Invocation, args []string, all bool) error {
	playback, err := openPlayback(in, args, app.App.Finished)
	if err != nil {
		return err
	}
	review, err := playback.Review()
	if err != nil {
		return err
	}
	in.Status = review.Game.Status
	return cli.Reply(in, func() protocol.Review { return protocol.NewReview(review, in.Style.Reason) }, func(w io.Writer) {
		switch {
		case all:
			in.Style.AllMoves(w, review)
		case review.Game.ID == 0:
			in.Style.Review(w, review, args[0])
		default:
			in.Style.Review(w, review, strconv.FormatUint(review.Game.ID, 10))
		}
	})
}
