package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func reviewCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:     "review [ID]",
		Short:   i18n.Key("Grade each move of a finished game"),
		Long:    i18n.Key("Grade each move of a finished game by what was visible then: safe, a forced guess, a needless guess or a blunder. It ends by saying whether a loss was luck or a mistake."),
		Example: "minesweeper review\nminesweeper review 7 --json",
		Args:    takes(0, 1),
	}
	return cmd, onData(func(in *invocation, a app.App, args []string) error {
		a, err := onGame(a, args)
		if err != nil {
			return err
		}
		review, err := a.Review()
		if err != nil {
			return err
		}
		in.acted, in.status = true, review.Game.Status
		return reply(in, func() protocol.Review { return protocol.NewReview(review) }, func(w io.Writer) { in.style.Review(w, review) })
	})
}
