package cmd

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/cmd/internal/repl"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

type playFlags struct {
	startFlags
	plain, rush bool
}

func playCommand() (*cobra.Command, cli.Action) {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     "play [LEVEL]",
		Short:   i18n.Key("Play by hand: full screen, with keys or the mouse"),
		Long:    i18n.Key("Play by hand: full screen on a terminal, where ? shows the keys; with --plain or in a pipe, a prompt that takes ROW COL o to open and ROW COL f to flag. It continues your unfinished game unless you choose a board. Every move is saved."),
		Example: "minesweeper play\nminesweeper play expert --no-guess\nminesweeper play --plain\nminesweeper play --rush",
		Args:    cli.Takes(0, 1),
	}
	flags.register(cmd.Flags())
	cmd.Flags().BoolVar(&flags.plain, "plain", false, i18n.Key("use the prompt, not the full screen"))
	cmd.Flags().BoolVar(&flags.rush, "rush", false, i18n.Key("race through puzzles: three minutes, or three wrong answers"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error { return runPlay(in, a, &flags, args) })
}

func runPlay(in *cli.Invocation, a app.App, flags *playFlags, args []string) error {
	if err := flags.check(); err != nil {
		return err
	}
	if flags.rush {
		return runRush(in, a, flags, args)
	}
	fullScreen := !flags.plain && in.Env.Interactive()
	g, err := flags.resumeOrBegin(in, a, args)
	if err != nil {
		return err
	}

	a = a.At(time.Time{}) // each move has an instant of its own
	untilPaused, release := context.WithCancel(in.Ctx)
	defer release()
	stops := tui.StopRequests(untilPaused)
	ctx, stop := cli.UntilSignalled(in.Ctx)
	var last func() uint64
	if fullScreen {
		last, err = tui.Play(ctx, in.Screen(stops), tui.Start{App: a, Game: g, FirstClick: in.Settings.FirstClick, HideTimer: !in.Settings.Timer})
	} else {
		last, err = repl.Prompt(ctx, in, g, stops)
	}

	// Leaving pauses the game, however the player left.
	stop() // so that another Ctrl-C ends a long wait for the data file
	left, pausing := a.At(a.Now()).On(last()).Pause()
	if pausing == nil {
		in.Status = left.Status
		printParting(in, left, fullScreen)
	}
	if err != nil || fault.Is(pausing, fault.NotFound) {
		return err
	}
	return pausing
}

// resumeOrBegin continues where the player left off, unless a board was chosen.
func (p *playFlags) resumeOrBegin(in *cli.Invocation, a app.App, args []string) (app.Game, error) {
	if p.daily {
		return p.beginDaily(in, a, args, true)
	}
	if !p.chosen(args) {
		if g, found, err := a.Continue(in.Settings.FirstClick); found || err != nil {
			return g, err
		}
	}
	return p.begin(in, a, args)
}

func printParting(in *cli.Invocation, left app.Summary, fullScreen bool) {
	if in.Options.Quiet {
		return
	}
	if !left.Status.Over() {
		for _, n := range left.Notes {
			fmt.Fprintln(in.Out, in.Style.Note(left, n))
		}
	}
	fmt.Fprintln(in.Out, in.Style.LeftPlay(left))
	if fullScreen && left.Shareable() { // where it can be copied
		fmt.Fprintln(in.Out, in.Style.Share(left))
	}
}
