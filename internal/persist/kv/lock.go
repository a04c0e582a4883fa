package kv

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// openLocked opens the data file and waits for its lock, which closing the file
// gives up. bbolt would poll for the lock every 50 ms; this sleeps in the
// kernel, which hands the lock on at once.
func openLocked(path string, exclusive bool, timeout time.Duration) (*os.File, error) {
	// Opening a named pipe or a device could block, or do worse.
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, ErrNoFile
	case err != nil:
		return nil, &OpenError{err}
	case info.IsDir():
		return nil, &OpenError{ErrFolder}
	case !info.Mode().IsRegular():
		return nil, ErrForeign
	}

	mode := os.O_RDONLY
	if exclusive {
		mode = os.O_RDWR
	}
	file, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return nil, &OpenError{err}
	}
	if lock(file, exclusive, false) == nil {
		return file, nil
	}

	done := make(chan struct{})
	go func() {
		defer close(done)
		err = lock(file, exclusive, true)
	}()
	select {
	case <-done:
		if err != nil {
			_ = file.Close()
			return nil, &OpenError{err}
		}
		return file, nil
	case <-time.After(timeout):
		// The wait cannot be called off, so let go as soon as it ends.
		go func() {
			<-done
			_ = file.Close()
		}()
		return nil, ErrBusy
	}
}
