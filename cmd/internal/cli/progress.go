package cli

import (
	"fmt"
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
