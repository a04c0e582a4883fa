package tui

import (
	"context"
	"os"
)

// StopRequests never sends: Windows has no job control.
func StopRequests(context.Context) <-chan struct{} { return nil }

// Suspend does nothing.
func Suspend(context.Context, *os.File) {}
