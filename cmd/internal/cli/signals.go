package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

// UntilSignalled ends a context at a signal that would end the process, so that
// the terminal can be restored and the game paused first.
func UntilSignalled(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE)
}

// CatchEndings is UntilSignalled for work with child processes, which would outlive
// the program. It leaves a closed pipe to show as a failed write.
func CatchEndings(ctx context.Context) (_ context.Context, release func()) {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(ctx, endings...)
	closedPipes := make(chan os.Signal, 1)
	signal.Notify(closedPipes, syscall.SIGPIPE)
	return ctx, func() {
		signal.Stop(closedPipes)
		stop()
	}
}

// QuietIfPipeClosed lets a closed pipe end the program without a word, as it does
// any other command, once SIGPIPE is no longer caught.
func QuietIfPipeClosed(in *Invocation, err error) error {
	if errors.Is(err, syscall.EPIPE) {
		fmt.Fprintln(in.Env.Out)
	}
	return err
}
