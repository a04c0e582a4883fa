package cmd

import (
	"fmt"
	"sync"
	"time"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// progress draws a bar on a terminal's stderr, for work that proves slow.
type progress struct {
	in    *invocation
	title string

	mutex sync.Mutex
	next  time.Time // the earliest time to draw
	drawn bool
}

func newProgress(in *invocation, title string) *progress {
	const patience = 200 * time.Millisecond
	return &progress{in: in, title: title, next: time.Now().Add(patience)}
}

func (p *progress) report(done, total int) {
	const interval = 100 * time.Millisecond
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now, in := time.Now(), p.in
	if now.Before(p.next) {
		return
	}
	if p.next = now.Add(interval); !in.options.quiet && in.env.onScreen(in.env.Err) {
		fmt.Fprint(in.env.Err, clearLine, in.style.ProgressBar(in.style.Text(p.title), done, total))
		p.drawn = true
	}
}

// erase takes the bar away, so that a result can be printed.
func (p *progress) erase() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.drawn {
		fmt.Fprint(p.in.env.Err, clearLine)
		p.drawn = false
	}
}

func newLayingProgress(in *invocation) *progress { return newProgress(in, i18n.Key("Laying mines")) }
