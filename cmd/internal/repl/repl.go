// Package repl runs commands that come a line at a time: a batch, and the prompt.
package repl

import (
	"context"
	"errors"
	"time"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
)

// request is a line that gets a reply: its words, or what is wrong with it.
type request struct {
	words []string
	err   error
	at    time.Time
}

// answer carries out a line, and sends on its output or its error. Its own error
// is the output's, or app.ErrSlow for a line that it left undone. blank is the
// invocation of a line that gives no flags, and keeps the last game's status.
func answer(ctx context.Context, blank *cli.Invocation, req request) error {
	in, words, err := *blank, req.words, req.err
	in.Ctx, in.At = ctx, req.at
	if len(words) > 1 && words[0] == "minesweeper" {
		words = words[1:] // pasted from the shell
	}
	if err == nil {
		err = in.Dispatch(words)
	}
	switch {
	case errors.Is(err, app.ErrSlow):
		return err
	case err != nil && ctx.Err() == nil:
		in.PrintError(err)
	default:
		blank.Status = in.Status
	}
	return in.Flush()
}
