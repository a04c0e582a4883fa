package cmd

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/lines"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// A group of lines commits once it has held the file this long, so that other
// processes get their turn, or has this many bytes of replies waiting.
const (
	groupTime  = 50 * time.Millisecond
	groupBytes = 4 << 20
)

func batchCommand() (*cobra.Command, action) {
	var noSave, detach bool
	cmd := &cobra.Command{
		Use:   "batch",
		Short: i18n.Key("Read a command a line, and write a JSON reply a line"),
		Long:  i18n.Key("Read commands from standard input, one a line as typed in the shell less the program's name, and write one JSON reply for each. A reply is written once its move is on disk. An error is that line's reply, and the run goes on."),
		Example: `printf 'new expert\nreveal 8 15\nhint\n' | minesweeper batch --delta
minesweeper batch --no-save < moves.txt`,
		Args: takes(0, 0),
	}
	cmd.Flags().BoolVar(&noSave, "no-save", false, i18n.Key("keep the games in memory, and leave the data file alone"))
	cmd.Flags().BoolVar(&detach, "detach", false, i18n.Key("never change the current game"))
	return cmd, func(in *invocation, _ []string) error {
		store := persist.InMemory()
		if !noSave {
			a, err := in.app()
			if err != nil {
				return err
			}
			store = a.Store
		}
		b := &batch{out: in.env.Out}
		b.session = newSession(in, store, &b.replies)
		b.blank.options.json, b.blank.seat.detach = true, detach
		err := b.serve(in.ctx, lines.NewReader(in.stdin))
		in.status = b.status
		return err
	}
}

// batch answers lines, and holds each reply back until its move is on disk.
type batch struct {
	*session
	replies bytes.Buffer
	out     io.Writer
}

func (b *batch) serve(ctx context.Context, in *lines.Reader) error {
	var waiting []request
	for {
		next, err := in.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if words, err := lines.Split(next.Text); len(words) > 0 || err != nil || next.Err != nil {
			waiting = append(waiting, request{words, cmp.Or(next.Err, err), b.blank.env.Now()})
		}
		if in.Waiting() {
			continue
		}
		if err := b.answerAll(ctx, waiting); err != nil {
			return err
		}
		waiting = waiting[:0]
	}
}

func (b *batch) answerAll(ctx context.Context, requests []request) error {
	for grouping := true; len(requests) > 0; {
		taken, err := 0, error(nil)
		if grouping && len(requests) > 1 {
			taken, err = b.answerGroup(ctx, requests)
		}
		switch {
		case fault.Is(err, fault.Busy) || errors.Is(err, persist.ErrUnconfirmed):
			// Another try would wait as long again, or play the moves twice.
			taken = max(taken, 1)
			for range taken {
				_ = b.answer(ctx, request{err: err}) // it writes to memory
			}
		case err != nil || taken == 0:
			// After a failed group, each line alone finds out whether it is at fault.
			grouping, taken = grouping && err == nil, 1
			_ = b.answer(ctx, requests[0])
		}
		requests = requests[taken:]
		if _, err := b.replies.WriteTo(b.out); err != nil {
			return outputFailure(err)
		}
	}
	return nil
}

// answerGroup runs the first requests in one transaction, and says how many it
// took. If it fails, it takes their replies back.
func (b *batch) answerGroup(ctx context.Context, requests []request) (taken int, err error) {
	seat := b.blank.seat
	followed, status := maps.Clone(seat.followed), b.status
	rewind := func() {
		seat.followed, b.status = maps.Clone(followed), status
		b.replies.Reset()
	}
	err = seat.store.Group(func() error {
		rewind()
		began := time.Now()
		hasRoom := func() bool { return b.replies.Len() < groupBytes && time.Since(began) < groupTime }
		for taken = 0; taken < len(requests) && hasRoom() && b.answer(ctx, requests[taken]) == nil; {
			taken++
		}
		return nil
	})
	if err != nil {
		rewind()
	}
	return taken, err
}
