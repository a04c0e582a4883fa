package kv

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
	"time"
)

// LockTimeout is how long a transaction should wait for other processes.
const LockTimeout = 30 * time.Second

// Wait says how to wait for the lock.
type Wait struct {
	Timeout time.Duration
	// Long, if not nil, is called once the wait has lasted for Patience.
	Long     func()
	Patience time.Duration
}

// openLocked opens the data file and waits for its lock, which closing the file
// gives up. bbolt would poll for the lock every 50 ms; this sleeps in the
// kernel, which hands the lock on at once.
func openLocked(path string, exclusive bool, wait Wait) (*os.File, error) {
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

	file, err := openExisting(path, exclusive)
	if exclusive && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)) {
		return nil, ErrReadOnly
	}
	if err != nil {
		return nil, &OpenError{err}
	}
	if lock(file, exclusive, false) != nil {
		if err := awaitLock(file, exclusive, wait); err != nil {
			return nil, err
		}
	}
	return file, nil
}

// awaitLock closes the file if it fails.
func awaitLock(file *os.File, exclusive bool, wait Wait) error {
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = lock(file, exclusive, true)
	}()
	long, timeout := time.After(wait.Patience), time.After(wait.Timeout)
	for {
		select {
		case <-done:
			if err != nil {
				_ = file.Close()
				return &OpenError{err}
			}
			return nil
		case <-long:
			if wait.Long != nil {
				wait.Long()
			}
		case <-timeout:
			// The wait cannot be called off, so let go as soon as it ends.
			go func() {
				<-done
				_ = file.Close()
			}()
			return ErrBusy
		}
	}
}
