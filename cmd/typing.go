package cmd

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/lines"
)

const promptSign = "> "

// typist gives the prompt its lines.
type typist interface {
	// ask shows the prompt and waits for a line. The end of ctx counts as the end
	// of the input, which is io.EOF.
	ask(ctx context.Context) (lines.Line, error)
}

// pipedTypist reads lines that no terminal echoes or edits.
type pipedTypist struct {
	in   *lines.Reader
	echo func(text string) error
	waiter
}

func (p pipedTypist) ask(ctx context.Context) (lines.Line, error) {
	if err := p.echo(promptSign); err != nil {
		return lines.Line{}, err
	}
	line, err := p.await(ctx, p.in.Next)
	return line, cmp.Or(p.echo("\n"), err)
}

// lineEditor reads lines from a terminal, with editing keys and a history. The
// terminal is raw only while it waits.
type lineEditor struct {
	in, out *os.File
	*term.Terminal
	waiter

	mutex  sync.Mutex // Ctrl-Z comes on the goroutine that reads
	cooked *term.State
}

// newLineEditor makes an editor that, at Ctrl-Z or its signal, gives the terminal
// back for as long as w is away.
func newLineEditor(ctx context.Context, in, out *os.File, w waiter) *lineEditor {
	const ctrlZ = 26
	e := &lineEditor{in: in, out: out, waiter: w}
	e.Terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{homeAndEnd{in}, out}, promptSign)
	e.away = func() {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.cook()
		fmt.Fprintln(out)
		if w.away(); ctx.Err() == nil {
			_, _ = term.MakeRaw(int(in.Fd())) // as it was a moment ago
			_, _ = e.Write(nil)               // draws the prompt and the line again
		}
	}
	e.AutoCompleteCallback = func(_ string, _ int, key rune) (string, int, bool) {
		if key == ctrlZ {
			e.away()
		}
		return "", 0, false
	}
	return e
}

// homeAndEnd respells those keys as tmux, screen and the Linux console send them,
// which package term does not know, as Ctrl-A and Ctrl-E.
type homeAndEnd struct{ keys io.Reader }

func (h homeAndEnd) Read(p []byte) (int, error) {
	n, err := h.keys.Read(p)
	return copy(p, strings.NewReplacer("\x1b[1~", "\x01", "\x1b[4~", "\x05").Replace(string(p[:n]))), err
}

func (e *lineEditor) cook() { _ = term.Restore(int(e.in.Fd()), e.cooked) }

func (e *lineEditor) ask(ctx context.Context) (line lines.Line, err error) {
	if width, height, err := term.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		_ = e.SetSize(width, height) // it fails only as the next write will
	}
	if e.cooked, err = term.MakeRaw(int(e.in.Fd())); err != nil {
		return line, fault.New(fault.IO, "cannot read the input (%v); check where it comes from", fault.Reason(err))
	}
	line, err = e.await(ctx, func() (lines.Line, error) {
		text, err := e.ReadLine()
		return lines.Line{Text: text}, err
	})
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.cook(); err != nil {
		fmt.Fprintln(e.out)
		return line, io.EOF // Ctrl-C, Ctrl-D, or a terminal that has gone
	}
	return line, nil
}

// waiter waits for a line, and goes away meanwhile at each request to stop.
type waiter struct {
	stops <-chan struct{}
	away  func()
}

// await reads a line, or gives io.EOF at the end of ctx.
func (w waiter) await(ctx context.Context, read func() (lines.Line, error)) (lines.Line, error) {
	type reading struct {
		line lines.Line
		err  error
	}
	done := make(chan reading, 1)
	go func() {
		next, err := read()
		done <- reading{next, err}
	}()
	for {
		select {
		case r := <-done:
			return r.line, r.err
		case <-w.stops:
			w.away()
		case <-ctx.Done():
			return lines.Line{}, io.EOF
		}
	}
}
