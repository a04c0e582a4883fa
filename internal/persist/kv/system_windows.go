package kv

import (
	"cmp"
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

// openExisting differs from os.OpenFile in sharing the right to delete, which
// publish still holds for a moment after the file has its name.
func openExisting(path string, writable bool) (*os.File, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	access := uint32(windows.GENERIC_READ)
	if writable {
		access |= windows.GENERIC_WRITE
	}
	const sharing = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	handle, err := windows.CreateFile(name, access, sharing, nil, windows.OPEN_EXISTING, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(handle), path), nil
}

// publish gives a draft a name that must be free. It moves the draft, because a
// link could not be removed while another process has the file open.
func publish(draft, path string) error {
	from, fromErr := windows.UTF16PtrFromString(draft)
	to, toErr := windows.UTF16PtrFromString(path)
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	return windows.MoveFileEx(from, to, windows.MOVEFILE_WRITE_THROUGH)
}
