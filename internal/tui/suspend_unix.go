//go:build !windows

package tui

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Suspend stops the job, as Ctrl-Z does, and returns when it goes on. Where no
// shell could continue it, the system drops the signal, and Suspend returns in a
// moment.
func Suspend() {
	const delivery = 200 * time.Millisecond
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(0, syscall.SIGTSTP) == nil {
		select {
		case <-continued:
		case <-time.After(delivery):
		}
	}
}
