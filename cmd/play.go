package cmd

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

type playFlags struct {
	startFlags
	plain bool
}

func playCommand() (*cobra.Command, action) {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     "play [LEVEL]",
		Short:   i18n.Key("Play by hand: full screen, with keys or the mouse"),
		Long:    i18n.Key("Play by hand: full screen on a terminal, where ? shows the keys; with --plain or in a pipe, a prompt that takes ROW COL o to open and ROW COL f to flag. It continues your unfinished game unless you choose a board. Every move is saved."),
		Example: "minesweeper play\nminesweeper play expert --no-guess\nminesweeper play --plain",
		Args:    takes(0, 1),
	}
	flags.register(cmd.Flags())
	cmd.Flags().BoolVar(&flags.plain, "plain", false, i18n.Key("use the prompt, not the full screen"))
	return cmd, onData(func(in *invocation, a app.App, args []string) error { return runPlay(in, a, &flags, args) })
}

func runPlay(in *invocation, a app.App, flags *playFlags, args []string) error {
	fullScreen := !flags.plain && in.env.interactive()
	g, err := flags.resumeOrBegin(in, a, args, fullScreen)
	if err != nil {
		return err
	}

	a = a.At(time.Time{}) // each move has an instant of its own
	stops, release := catchStops(in.ctx)
	defer release()
	ctx, stop := untilSignalled(in.ctx)
	var last func() uint64
	if fullScreen {
		last, err = tui.Play(ctx, screen(in, stops), tui.Start{App: a, Game: g, FirstClick: in.settings.FirstClick})
	} else {
		p := newPrompt(in, a.Store, stops)
		last, err = p.followed, p.serve(ctx, g)
	}

	// Leaving pauses the game, however the player left.
	stop() // so that another Ctrl-C ends a long wait for the data file
	a = a.At(a.Now())
	left, pausing := a.On(last()).Pause()
	if pausing == nil {
		if in.status = left.Status; !in.options.quiet {
			printParting(in, left, fullScreen)
		}
	}
	if err != nil || fault.Is(pausing, fault.NotFound) {
		return err
	}
	return pausing
}

func printParting(in *invocation, left app.Summary, fullScreen bool) {
	if !left.Status.Over() {
		for _, n := range left.Notes {
			fmt.Fprintln(in.out, in.style.Note(left, n))
		}
	}
	fmt.Fprintln(in.out, in.style.LeftPlay(left))
	if fullScreen && left.Shareable() { // where it can be copied
		fmt.Fprintln(in.out, in.style.Share(left))
	}
}

// untilSignalled ends a context at a signal that would end the process, so that
// the terminal can be restored and the game paused first.
func untilSignalled(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
}

// catchStops does the like for the signal that would stop it.
func catchStops(ctx context.Context) (stops <-chan struct{}, release func()) {
	ctx, release = context.WithCancel(ctx)
	return tui.StopRequests(ctx), release
}

// resumeOrBegin continues an unfinished game, unless a board was chosen. After a
// finished one, the full screen starts another of its kind.
func (p *playFlags) resumeOrBegin(in *invocation, a app.App, args []string, fullScreen bool) (app.Game, error) {
	if p.daily {
		return p.beginDaily(in, a, args, true)
	}
	if !p.chosen(args) {
		switch g, err := a.Status(); {
		case err == nil && (!g.Status.Over() || a.Game != 0):
			a.Detach = a.Game != 0
			return a.On(g.ID).Resume()
		case err == nil && g.Puzzle != nil:
			return a.Resume() // the game that was left for it, if any
		case err == nil && fullScreen:
			return a.New(g.Kind(in.settings.FirstClick), nil)
		case err != nil && !fault.Is(err, fault.NoGame):
			return app.Game{}, err
		}
	}
	return p.begin(in, a, args)
}

// screen is the terminal of an interactive invocation.
func screen(in *invocation, stops <-chan struct{}) tui.Screen {
	return tui.Screen{In: in.env.In.(*os.File), Out: in.env.Out, Style: in.style, Stops: stops}
}
