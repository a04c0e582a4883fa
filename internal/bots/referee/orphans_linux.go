package referee

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// dieWithParent ends a bot even if the referee is killed outright.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// adoptOrphans makes us the parent of each descendant whose own parent dies, so
// that one that left its bot's process group can still be found and killed.
func adoptOrphans() (killThem func()) {
	spared := detachedChildren()
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, groups are still killed
	return func() {
		// Each that dies leaves us its own children.
		for again := true; again; {
			again = false
			for _, pid := range detachedChildren() {
				if !slices.Contains(spared, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
					waitFor(pid)
					again = true
				}
			}
		}
		_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0)
	}
}

// detachedChildren lists our children in other sessions than ours, which is where
// every process of a bot's is.
func detachedChildren() (pids []int) {
	if errors.Is(unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil), unix.ECHILD) {
		return nil // which saves reading about every process of the machine
	}
	self := os.Getpid()
	ourSession, _ := unix.Getsid(0)
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat")
		afterName := stat[bytes.LastIndexByte(stat, ')')+1:]
		var state string
		var parent, group, session int
		if _, err := fmt.Sscan(string(afterName), &state, &parent, &group, &session); err == nil && parent == self && session != ourSession {
			pids = append(pids, pid)
		}
	}
	return pids
}
