//go:build unix && !linux

package referee

import "syscall"

// These systems cannot follow a process that leaves its group, nor all of them
// tie a child's life to its parent's.

func dieWithParent(*syscall.SysProcAttr) {}

func adoptOrphans() (killThem func()) { return func() {} }
