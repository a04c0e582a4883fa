package cmd

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// The escape sequences that are used outside the full screen.
const (
	clearScreen = "\x1b[H\x1b[2J"
	clearLine   = "\r\x1b[K"
)

// terminalWidth reports whether w is a terminal, and its columns if it says.
func terminalWidth(w io.Writer) (width int, isTerminal bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	return max(width, 0), err == nil && enableEscapes(file)
}

// onScreen reports whether w is a terminal that can be drawn on.
func (c *cli) onScreen(w io.Writer) bool {
	_, isTerminal := terminalWidth(w)
	return isTerminal && c.env.Getenv("TERM") != "dumb"
}

// interactive reports whether a person is at both ends, so that a full screen
// can be used.
func (c *cli) interactive() bool {
	in, ok := c.env.In.(*os.File)
	return ok && term.IsTerminal(int(in.Fd())) && c.onScreen(c.env.Out)
}

// progress draws a bar on a terminal's stderr, for work that proves slow.
type progress struct {
	cli   *cli
	title string

	mutex sync.Mutex
	next  time.Time // the earliest time to draw
	drawn bool
}

func (c *cli) newProgress(title string) *progress {
	const patience = 200 * time.Millisecond
	return &progress{cli: c, title: title, next: time.Now().Add(patience)}
}

func (p *progress) report(done, total int) {
	const interval = 100 * time.Millisecond
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now, c := time.Now(), p.cli
	if now.Before(p.next) {
		return
	}
	if p.next = now.Add(interval); !c.options.quiet && c.onScreen(c.env.Err) {
		fmt.Fprint(c.env.Err, clearLine, c.style.ProgressBar(c.style.Text(p.title), done, total))
		p.drawn = true
	}
}

// erase takes the bar away, so that a result can be printed.
func (p *progress) erase() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.drawn {
		fmt.Fprint(p.cli.env.Err, clearLine)
		p.drawn = false
	}
}
