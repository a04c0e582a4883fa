package repl

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"golang.org/x/term"
)

const promptSign = "> "

// lineSource gives the prompt its lines.
type lineSource interface {
	// ask shows the prompt and waits for a line. The end of ctx counts as the end
	// of the input, which is io.EOF.
	ask(ctx context.Context) (line, error)
}

// pipedLines reads lines that no terminal echoes or edits.
type pipedLines struct {
	in   *lineReader
	echo func(text string) error
	suspender
}

func (p pipedLines) ask(ctx context.Context) (line, error) {
	if err := p.echo(promptSign); err != nil {
		return line{}, err
	}
	next, err := p.await(ctx, p.in.next)
	return next, cmp.Or(p.echo("\n"), err)
}

// lineEditor reads lines from a terminal, with editing keys and a history. The
// terminal is raw only while it waits.
type lineEditor struct {
	in, out *os.File
	*term.Terminal
	suspender

	mutex  sync.Mutex // Ctrl-Z comes on the goroutine that reads
	before *term.State
}

// newLineEditor makes an editor that, at Ctrl-Z or its signal, gives the terminal
// back for as long as the program is suspended.
func newLineEditor(ctx context.Context, in, out *os.File, w suspender) *lineEditor {
	const ctrlZ = 26
	e := &lineEditor{in: in, out: out, suspender: w}
	e.Terminal = term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{homeAndEnd{in}, out}, promptSign)
	e.suspend = func() {
		e.mutex.Lock()
		defer e.mutex.Unlock()
		e.restore()
		fmt.Fprintln(out)
		w.suspend()
		if ctx.Err() == nil {
			_, _ = term.MakeRaw(int(in.Fd())) // as it was a moment ago
			_, _ = e.Write(nil)               // draws the prompt and the line again
		}
	}
	e.AutoCompleteCallback = func(_ string, _ int, key rune) (string, int, bool) {
		if key == ctrlZ {
			e.suspend()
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

func (e *lineEditor) restore() { _ = term.Restore(int(e.in.Fd()), e.before) }

func (e *lineEditor) ask(ctx context.Context) (next line, err error) {
	if width, height, err := term.GetSize(int(e.out.Fd())); err == nil && width > 0 {
		_ = e.SetSize(width, height) // it fails only as the next write will
	}
	if e.before, err = term.MakeRaw(int(e.in.Fd())); err != nil {
		return next, inputFailure(err)
	}
	next, err = e.await(ctx, func() (line, error) {
		text, err := e.ReadLine()
		return line{text: text}, err
	})
	e.mutex.Lock()
	defer e.mutex.Unlock()
	e.restore()
	if err != nil {
		fmt.Fprintln(e.out)
		return next, io.EOF // Ctrl-C, Ctrl-D, or a terminal that has gone
	}
	return next, nil
}

// suspender suspends the program at each request to stop that comes while it waits for a line.
type suspender struct {
	stops   <-chan struct{}
	suspend func()
}

// await reads a line, or gives io.EOF at the end of ctx.
func (w suspender) await(ctx context.Context, read func() (line, error)) (line, error) {
	type reading struct {
		line line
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
			w.suspend()
		case <-ctx.Done():
			return line{}, io.EOF
		}
	}
}
