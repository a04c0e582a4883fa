package repl

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"time"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// A group of lines commits once it has held the file this long, so that other
// processes get their turn, or has this many bytes of replies waiting.
const (
	groupTime  = 50 * time.Millisecond
	groupBytes = 4 << 20
)

// Batch answers each line of the standard input with a line of JSON.
func Batch(in *cli.Invocation, store *persist.Store, detach bool) error {
	b := &batch{out: in.Env.Out}
	b.blank = in.ForLines(store, &b.replies)
	b.blank.Options.JSON, b.blank.Session.Detach = true, detach
	err := b.serve(in.Ctx, newLineReader(in.Env))
	in.Status = b.blank.Status
	return err
}

// batch answers lines, and holds each reply back until its move is on disk.
type batch struct {
	blank   *cli.Invocation
	replies bytes.Buffer
	out     io.Writer
}

func (b *batch) serve(ctx context.Context, in *lineReader) error {
	var waiting []request
	for {
		next, err := in.next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if words, err := shellwords.Split(next.text); len(words) > 0 || err != nil || next.err != nil {
			waiting = append(waiting, request{words, cmp.Or(next.err, err), b.blank.Env.Now()})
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
				_ = answer(ctx, b.blank, request{err: err}) // it writes to memory
			}
		case err != nil || taken == 0:
			// After a failed group, each line alone finds out whether it is at fault.
			grouping, taken = grouping && err == nil, 1
			_ = answer(ctx, b.blank, requests[0])
		}
		requests = requests[taken:]
		if _, err := b.replies.WriteTo(b.out); err != nil {
			return cli.OutputFailure(err)
		}
	}
	return nil
}

// answerGroup runs the first requests in one transaction, and says how many it
// took. If it fails, it takes their replies back.
func (b *batch) answerGroup(ctx context.Context, requests []request) (taken int, err error) {
	session := b.blank.Session
	followed, status := maps.Clone(session.Followed), b.blank.Status
	rewind := func() {
		session.Followed, b.blank.Status = maps.Clone(followed), status
		b.replies.Reset()
	}
	err = session.Store.Group(func() error {
		rewind()
		began := time.Now()
		taken = 0
		for _, req := range requests {
			full := b.replies.Len() >= groupBytes || time.Since(began) >= groupTime
			if full || answer(ctx, b.blank, req) != nil {
				break
			}
			taken++
		}
		return nil
	})
	if err != nil {
		rewind()
	}
	return taken, err
}
