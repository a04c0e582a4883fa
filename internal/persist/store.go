// Package persist keeps games, saves and results in a bbolt file, and is the
// only package that knows the file's records (docs/dev/data-format.md).
//
// The file is opened, locked and closed for each transaction, so that any
// number of processes can share it.
package persist

import (
	"errors"
	"io/fs"
	"sync/atomic"
	"time"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// Store is a data file, or its stand-in in memory. Goroutines can share a file's
// Store as processes share the file, as long as none of them calls Group.
type Store struct {
	// Warn, if not nil, hears of what the user should know although nothing failed.
	Warn func(Warning)

	path   string
	wait   kv.Wait
	warned atomic.Bool // of the state of the file
	memory *kv.Memory  // in place of the file
	group  *Tx         // the transaction that Group holds open
}

// Warning is news of a data file.
type Warning struct {
	Kind WarningKind
	Path string
}

// WarningKind is what a Warning says.
type WarningKind uint8

// The kinds. LockWait comes with each wait, and the others once for a Store.
const (
	LockWait    WarningKind = iota // another process has held the file for a second
	BadMetaPage                    // the last command may be missing; the next write mends the page
	EmptyFile                      // it is taken for a new data file
)

// Open returns the store in the file at path. The file is not touched until a
// transaction, and is created by the first one that writes.
func Open(path string) *Store {
	s := &Store{path: path}
	s.wait = kv.Wait{Timeout: kv.LockTimeout, Patience: time.Second, Long: func() { s.warn(LockWait) }}
	return s
}

func (s *Store) warn(kind WarningKind) {
	if s.Warn != nil && (kind == LockWait || !s.warned.Swap(true)) {
		s.Warn(Warning{kind, s.path})
	}
}

// InMemory returns an empty store that touches no file.
func InMemory() *Store { return &Store{memory: newEmptyTable()} }

// View runs fn on a consistent state of the store. It must not write.
func (s *Store) View(fn func(*Tx) error) error { return s.transact(false, fn) }

// Update runs fn and, unless it fails, commits what it wrote: all of it is on
// disk when Update returns nil. fn may run again, and the last run counts. It
// must refuse a request before it changes anything, since a Group goes on
// after a refusal.
func (s *Store) Update(fn func(*Tx) error) error { return s.transact(true, fn) }

// Group is Update for an fn that itself calls View and Update: they all share
// one transaction, and so one wait for the disk.
func (s *Store) Group(fn func() error) error {
	return s.Update(func(tx *Tx) error {
		s.group = tx
		defer func() { s.group = nil }()
		if err := fn(); err != nil {
			return err
		}
		return tx.failure
	})
}

// Grouped reports whether a Group is holding the file.
func (s *Store) Grouped() bool { return s.group != nil }

func (s *Store) transact(writable bool, fn func(*Tx) error) error {
	switch {
	case s.group != nil:
		return s.worded(fn(s.group))
	case s.memory != nil:
		return s.worded(newTx(s.memory).run(fn))
	}
	err := s.transactOnFile(writable, fn)
	blank := errors.Is(err, kv.ErrBlank)
	if blank {
		s.warn(EmptyFile)
	} else if !errors.Is(err, kv.ErrNoFile) {
		return s.worded(err)
	}

	// A trial on an empty store shows whether the file is needed at all.
	trial := newTx(newEmptyTable())
	if err := trial.run(fn); err != nil || !trial.wrote {
		return s.worded(err)
	}
	if blank {
		if err := kv.Fill(s.path, newEmptyTable(), s.wait); err != nil {
			return s.worded(err)
		}
	} else if err := kv.Create(s.path, newEmptyTable()); err != nil && !errors.Is(err, fs.ErrExist) {
		return writeFailure(s.path, err)
	}
	return s.worded(s.transactOnFile(writable, fn))
}

func (s *Store) transactOnFile(writable bool, fn func(*Tx) error) error {
	file, err := kv.Open(s.path, writable, s.wait)
	readOnly := errors.Is(err, kv.ErrReadOnly)
	if readOnly {
		// fn may turn out not to write.
		file, err = kv.Open(s.path, false, s.wait)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	if file.LostMeta() {
		s.warn(BadMetaPage)
	}

	tx, err := begin(file)
	if err != nil {
		return err
	}
	tx.readOnly = readOnly
	err = tx.run(fn)
	if errors.Is(tx.failure, errOlderFormat) {
		// fn has turned out to write. The upgrade is committed with it, or not at all.
		if err := upgrade(file); err != nil {
			return err
		}
		tx = newTx(file)
		err = tx.run(fn)
	}
	if err != nil || !tx.wrote {
		return err
	}
	return file.Commit()
}
