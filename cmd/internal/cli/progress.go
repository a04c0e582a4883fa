package cli

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Progress draws a bar on a terminal's stderr, for work that proves slow.
type Progress struct {
	in    *Invocation
	title string

	mutex sync.Mutex
	next  time.Time // the earliest time to draw
	drawn bool
}

// NewProgress returns a bar that stays away unless the work takes a while.
func NewProgress(in *Invocation, title string) *Progress {
	const patience = 200 * time.Millisecond
	return &Progress{in: in, title: title, next: time.Now().Add(patience)}
}

// Show draws the empty bar at once.
func (p *Progress) Show(total int) {
	p.next = time.Time{}
	p.Report(0, total)
}

// Report says how far the work has come. Any goroutine may call it.
func (p *Progress) Report(done, total int) {
	const interval = 100 * time.Millisecond
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now, in := time.Now(), p.in
	if now.Before(p.next) {
		return
	}
	p.next = now.Add(interval)
	if !in.Options.Quiet && in.Env.OnScreen(in.Env.Err) {
		fmt.Fprint(in.Env.Err, clearLine, in.Style.ProgressBar(in.Style.Text(p.title), done, total))
		p.drawn = true
	}
}

// Erase takes the bar away, so that a result can be printed.
func (p *Progress) Erase() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.drawn {
		fmt.Fprint(p.in.Env.Err, clearLine)
		p.drawn = false
	}
}

// NewLayingProgress is the bar for a no-guess layout.
func NewLayingProgress(in *Invocation) *Progress { return NewProgress(in, i18n.Key("Laying mines")) }

// NewReviewingProgress is the bar for a review of many games.
func NewReviewingProgress(in *Invocation) *Progress {
	return NewProgress(in, i18n.Key("Reviewing games"))
}

// RowPrinter prints a run's CSV as its games end. The header waits for the first
// row, so that a run that cannot begin prints nothing.
type RowPrinter struct {
	in       *Invocation
	bar      *Progress
	header   string // "" once it is out
	onScreen bool
}

// NewRowPrinter returns a RowPrinter that keeps the bar out of its rows.
func NewRowPrinter(in *Invocation, bar *Progress, header string) *RowPrinter {
	return &RowPrinter{in, bar, header + "\n", in.Env.OnScreen(in.Env.Out)}
}

// Print writes some rows, or with nil only a header that is still due.
func (p *RowPrinter) Print(write func(io.Writer) error) (err error) {
	if p.in.Options.Quiet {
		return nil
	}
	if p.header != "" {
		fmt.Fprint(p.in.Out, p.header)
		p.header = ""
	}
	if p.onScreen {
		p.bar.Erase()
	}
	if write != nil {
		err = write(p.in.Out)
	}
	if p.onScreen && err == nil {
		err = p.in.Out.Flush()
	}
	return OutputFailure(err)
}
