//go:build !windows

package tui

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// StopRequests catches SIGTSTP until ctx ends, so that the game can be paused and
// the terminal restored before the receiver calls Suspend. If nobody receives
// within a second, the process stops as it is.
func StopRequests(ctx context.Context) <-chan struct{} {
	caught, requests := make(chan os.Signal, 1), make(chan struct{})
	signal.Notify(caught, syscall.SIGTSTP)
	go func() {
		defer signal.Stop(caught)
		for {
			select {
			case <-caught:
			case <-ctx.Done():
				return
			}
			select {
			case requests <- struct{}{}:
			case <-time.After(time.Second):
				Suspend(ctx, nil)
			}
		}
	}()
	return requests
}

// Suspend stops the process until it is continued, or returns at once where no
// shell could continue it. Given the terminal, it stops the whole job, as Ctrl-Z
// does, until that is in the foreground again. If ctx ends first, so does the
// process, there and then: the usual way out would touch the shell's terminal.
func Suspend(ctx context.Context, terminal *os.File) {
	job, _ := unix.Getpgid(0) // it cannot fail for this process
	if session, err := unix.Getsid(0); err != nil || session == job {
		return
	}
	if terminal == nil {
		stop(os.Getpid())
		return
	}
	const (
		ownJob   = 0
		delivery = 200 * time.Millisecond // of the signal that `kill %1` continues a job for
	)
	stop(ownJob)
	for inBackground(job, terminal) {
		select {
		case <-ctx.Done():
			signal.Reset(syscall.SIGTERM)
			_ = syscall.Kill(os.Getpid(), syscall.SIGTERM)
			select {}
		case <-time.After(delivery):
			stop(ownJob)
		}
	}
}

// stop uses SIGSTOP, because Go never gives a caught SIGTSTP its default back.
func stop(pid int) {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	if syscall.Kill(pid, syscall.SIGSTOP) == nil {
		<-continued
	}
}

func inBackground(job int, terminal *os.File) bool {
	foreground, err := unix.IoctlGetInt(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && foreground != job
}
