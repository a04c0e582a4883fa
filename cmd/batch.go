package cmd

import (
	"bytes"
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

func (b *batch) serve(ctx context.Context) error {
	in := newLineReader(b.outer.env.In)
	var waiting []line
	for {
		next, err := in.next()
		if errors.Is(err, io.EOF) {
			b.outer.status = b.lines.status
			return nil
		}
		if err != nil {
			return err
		}
		if waiting = append(waiting, next); in.waiting() {
			continue
		}
		if err := b.answerAll(ctx, waiting); err != nil {
			return err
		}
		waiting = waiting[:0]
	}
}

func (b *batch) answerAll(ctx context.Context, lines []line) error {
	for grouping := true; len(lines) > 0; {
		answered, err := 0, error(nil)
		if grouping && len(lines) > 1 {
			answered, err = b.answerGroup(ctx, lines)
		}
		switch {
		case fault.Is(err, fault.Busy):
			b.answer(ctx, line{err: err})
		case answered == 0:
			// After a failed group, each line alone finds out whether it is at fault.
			grouping = grouping && err == nil
			b.answer(ctx, lines[0])
		}
		lines = lines[max(answered, 1):]
		if _, err := b.replies.WriteTo(b.outer.env.Out); err != nil {
			return outputFailure(err)
		}
	}
	return nil
}

// answerGroup answers the first lines in one transaction, and says how many. If
// it fails, none of them has happened.
func (b *batch) answerGroup(ctx context.Context, lines []line) (answered int, err error) {
	followed, status := maps.Clone(b.followed), b.lines.status
	rewind := func() {
		answered, b.followed, b.lines.status = 0, maps.Clone(followed), status
		b.replies.Reset()
	}
	err = b.store.Group(func() error {
		rewind()
		began := time.Now()
		for answered < len(lines) && b.replies.Len() < groupBytes && time.Since(began) < groupTime && b.answer(ctx, lines[answered]) {
			answered++
		}
		return nil
	})
	if err != nil {
		rewind()
	}
	return answered, err
}

// answer runs a line, unless it is too slow to be part of a group.
func (b *batch) answer(ctx context.Context, l line) (done bool) {
	words, err := splitLine(l.text)
	if l.err != nil {
		err = l.err
	} else if len(words) > 0 {
		err = b.run(ctx, words)
	}
	if errors.Is(err, app.ErrSlow) {
		return false
	}
	_ = b.report(err) // it writes to memory
	return true
}
