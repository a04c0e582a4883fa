package cmd

import (
	"cmp"
	"context"
	"time"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/cmd/internal/repl"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

// runRush is play --rush. However the player leaves, the score is kept and printed.
func runRush(in *cli.Invocation, a app.App, flags *playFlags, args []string) error {
	if flags.chosen(args) || in.Cmd.Flags().Changed("game") {
		return fault.New(fault.Usage, "a rush deals its own puzzles; leave out the board or the game, or --rush")
	}
	a = a.On(0).At(time.Time{}) // each move has an instant of its own
	r, err := a.StartRush()
	if err != nil {
		return err
	}
	untilEnded, release := context.WithCancel(in.Ctx)
	defer release()
	stops := tui.StopRequests(untilEnded)
	ctx, stop := cli.UntilSignalled(in.Ctx)
	if !flags.plain && in.Env.Interactive() {
		r, err = tui.Rush(ctx, in.Screen(stops), a, r)
	} else {
		r, err = repl.Rush(ctx, in, a, r, stops)
	}
	stop()

	ending := a.EndRush(r)
	if !in.Options.Quiet {
		in.Style.RushEnd(in.Out, r)
	}
	return cmp.Or(err, ending)
}
