package kv

import (
	"os"

	"golang.org/x/sys/windows"
)

// lock locks one byte far past the end of the file. Windows locks do not nest,
// so it is not the byte that bbolt locks next.
func lock(file *os.File, exclusive, wait bool) error {
	var flags uint32
	if exclusive {
		flags |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	if !wait {
		flags |= windows.LOCKFILE_FAIL_IMMEDIATELY
	}
	return windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: 1 << 30})
}

// syncFolder has nothing to do: Windows cannot sync a folder.
func syncFolder(string) error { return nil }
