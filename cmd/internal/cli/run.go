package cli

import (
	"bufio"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// The exit statuses of --exit-status.
const (
	exitWon  = 10
	exitLost = 11
)

// exitClosedPipe is what a Unix shell reports of a program that SIGPIPE ended.
const exitClosedPipe = 141

// Run carries out the command line that started the program, and returns the exit
// status.
func (p Program) Run(env Env, args []string) int {
	var first string
	if len(args) > 0 {
		first = args[0]
	}
	in := &Invocation{
		Ctx: context.Background(), Env: env, Out: bufio.NewWriter(env.Out),
		Session: &Session{Followed: map[string]uint64{}}, dispatcher: newDispatcher(p, first),
	}
	err := in.run(args)
	if err == nil {
		err = in.Flush()
	}
	switch {
	case isSilentPipeFailure(err):
		return exitClosedPipe
	case err != nil:
		return in.fail(err, args)
	case in.Failed:
		return fault.Damaged.ExitStatus()
	case in.Options.exitStatus && in.Status == board.Won:
		return exitWon
	case in.Options.exitStatus && in.Status == board.Lost:
		return exitLost
	default:
		return 0
	}
}

// Tree declares every command, and runs none.
func (p Program) Tree() *cobra.Command { return newDispatcher(p, "").root }

// run turns a panic into an error: a user has no use for a stack trace.
func (in *Invocation) run(args []string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fault.New(fault.IO, "minesweeper met a fault of its own (%q)", fmt.Sprint(cause)).Then(fault.CheckDataFile)
		}
	}()
	if in.isRequestToComplete(args) {
		return in.complete(args)
	}
	return in.Dispatch(args)
}

// fail reports an error, and returns its exit status.
func (in *Invocation) fail(err error, args []string) int {
	if in.Cmd == nil {
		_ = in.apply(guessFlags(args)) // the first error is the one to report
	}
	in.PrintError(err)
	if in.Flush() != nil && in.Options.AllJSON() {
		in.printToStderr(err)
	}
	return fault.From(err).Code.ExitStatus()
}
