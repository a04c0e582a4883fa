//go:build !windows

package kv

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// lock takes the same flock that bbolt asks for next, and so finds it held.
func lock(file *os.File, exclusive, wait bool) error {
	how := syscall.LOCK_SH
	if exclusive {
		how = syscall.LOCK_EX
	}
	if !wait {
		how |= syscall.LOCK_NB
	}
	for {
		if err := syscall.Flock(int(file.Fd()), how); !errors.Is(err, syscall.EINTR) {
			return err
		}
	}
}

func openExisting(path string, writable bool) (*os.File, error) {
	if writable {
		return os.OpenFile(path, os.O_RDWR, 0)
	}
	return os.Open(path)
}

// publish gives a draft a name that must be free.
func publish(draft, path string) error {
	// Not every folder can be opened, locked or synced, and the file is whole without that.
	folder, _ := os.Open(filepath.Dir(path))
	defer func() {
		_ = folder.Sync()
		_ = folder.Close()
	}()
	if os.Link(draft, path) == nil {
		return nil
	}
	// Some file systems, such as FAT, have no links. The lock keeps two first users apart.
	_ = lock(folder, true, true)
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return os.Rename(draft, path)
}
