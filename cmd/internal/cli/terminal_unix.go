//go:build !windows

package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// enableEscapes has nothing to do: these terminals all read escape sequences.
func enableEscapes(*os.File) bool { return true }

// checkReader fails if a file is a pipe that nobody reads any more.
func checkReader(file *os.File) error {
	state := []unix.PollFd{{Fd: int32(file.Fd()), Events: unix.POLLOUT}}
	if _, err := unix.Poll(state, 0); err == nil && state[0].Revents&(unix.POLLERR|unix.POLLHUP) != 0 {
		return unix.EPIPE
	}
	return nil
}

// isSilentPipeFailure is never so here, where SIGPIPE ends the program first.
func isSilentPipeFailure(error) bool { return false }
