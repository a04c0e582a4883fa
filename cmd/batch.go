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

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// A group of lines commits once it has held the file this long, so that other
// processes get their turn, or has this many bytes of replies waiting.
const (
	groupTime  = 50 * time.Millisecond
	groupBytes = 4 << 20
)

func newBatchCommand(c *cli) *cobra.Command {
	var noSave, detach bool
	cmd := &cobra.Command{
		Use:   "batch",
		Short: i18n.Key("Read a command a line, and write a JSON reply a line"),
		Long:  i18n.Key("Read commands from standard input, one a line as typed in the shell less the program's name, and write one JSON reply for each. A reply is written once its move is on disk. An error is that line's reply, and the run goes on."),
		Example: `printf 'new expert\nreveal 8 15\nhint\n' | minesweeper batch --delta
minesweeper batch --no-save < moves.txt`,
		Args: takes(0, 0),
		RunE: c.run(func(cmd *cobra.Command, _ []string) error {
			c.options.json = true
			store := persist.InMemory()
			if !noSave {
				a, err := c.app()
				if err != nil {
					return err
				}
				store = a.Store
			}
			b := &batch{}
			b.session = newSession(c, cmd, store, &b.replies)
			b.detach = detach
			return b.serve(cmd.Context())
		}),
	}
	cmd.Flags().BoolVar(&noSave, "no-save", false, i18n.Key("keep the games in memory, and touch no file"))
	cmd.Flags().BoolVar(&detach, "detach", false, i18n.Key("never change the current game"))
	return cmd
}

// batch answers lines, and holds each reply back until its move is on disk.
type batch struct {
	*session
	replies bytes.Buffer
}

// request is a line that gets a reply: its words, or what is wrong with it.
type request struct {
	words []string
	err   error
}

func (b *batch) serve(ctx context.Context) error {
	in := newLineReader(b.outer.env.In)
	var waiting []request
	for {
		next, err := in.next()
		if errors.Is(err, io.EOF) {
			b.outer.status = b.lines.status
			return nil
		}
		if err != nil {
			return err
		}
		if words, err := splitLine(next.text); len(words) > 0 || err != nil || next.err != nil {
			waiting = append(waiting, request{words, cmp.Or(next.err, err)})
		}
		if in.waiting() {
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
				b.answer(ctx, request{err: err})
			}
		case err != nil || taken == 0:
			// After a failed group, each line alone finds out whether it is at fault.
			grouping, taken = grouping && err == nil, 1
			b.answer(ctx, requests[0])
		}
		requests = requests[taken:]
		if _, err := b.replies.WriteTo(b.outer.env.Out); err != nil {
			return outputFailure(err)
		}
	}
	return nil
}

// answerGroup runs the first requests in one transaction, and says how many it
// took. If it fails, it takes their replies back.
func (b *batch) answerGroup(ctx context.Context, requests []request) (taken int, err error) {
	followed, status := maps.Clone(b.followed), b.lines.status
	rewind := func() {
		b.followed, b.lines.status = maps.Clone(followed), status
		b.replies.Reset()
	}
	err = b.store.Group(func() error {
		rewind()
		began := time.Now()
		hasRoom := func() bool { return b.replies.Len() < groupBytes && time.Since(began) < groupTime }
		for taken = 0; taken < len(requests) && hasRoom() && b.answer(ctx, requests[taken]); {
			taken++
		}
		return nil
	})
	if err != nil {
		rewind()
	}
	return taken, err
}

// answer runs a request, unless it is too slow to be part of a group.
func (b *batch) answer(ctx context.Context, r request) (done bool) {
	if r.err == nil {
		r.err = b.run(ctx, r.words)
	}
	if errors.Is(r.err, app.ErrSlow) {
		return false
	}
	_ = b.report(r.err) // it writes to memory
	return true
}
