//go:build unix

package referee

import (
	"errors"
	"os/exec"
	"syscall"
)

// processGroup is a process and those that it starts.
type processGroup struct{ id int }

// startGroup starts a command in a session of its own, where it cannot reach the
// terminal, and where Ctrl-C does not look like its crash.
func startGroup(cmd *exec.Cmd) (processGroup, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	dieWithParent(cmd.SysProcAttr)
	if err := cmd.Start(); err != nil {
		return processGroup{}, err
	}
	return processGroup{cmd.Process.Pid}, nil
}

func (g processGroup) kill() { _ = syscall.Kill(-g.id, syscall.SIGKILL) } // it fails if none is left

// reap waits for the members that became our children when their parents died.
func (g processGroup) reap() {
	for waitFor(-g.id) {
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
