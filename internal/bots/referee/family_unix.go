//go:build unix

package referee

import (
	"errors"
	"os/exec"
	"syscall"
)

// family is a process and those that it starts: a process group.
type family struct{ group int }

// startFamily starts a command in a session of its own, where it cannot reach the
// terminal, and where Ctrl-C does not look like its crash.
func startFamily(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return family{}, err
	}
	return family{cmd.Process.Pid}, nil
}

func (f family) kill() { _ = syscall.Kill(-f.group, syscall.SIGKILL) } // it fails if none is left

// reap waits for the members that became our children when their parents died.
func (f family) reap() {
	for waitFor(-f.group) {
		continue
	}
}

// waitFor waits for a child to end, and reports whether there was one.
func waitFor(pid int) bool {
	for {
		if _, err := syscall.Wait4(pid, nil, 0, nil); !errors.Is(err, syscall.EINTR) {
			return err == nil
		}
	}
}
