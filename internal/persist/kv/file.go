package kv

import (
	"bytes"
	"fmt"
	"os"
	"runtime/debug"

	bolt "go.etcd.io/bbolt"
)

// bucketName names the one bucket, which holds every record.
const bucketName = "minesweeper"

// fillPercent packs pages tightly, since finished games never change.
const fillPercent = 0.9

// File is the table in a data file, for the length of one transaction.
// bbolt believes whatever its pages say, so the guard vets each page first.
type File struct {
	guard  *guard
	db     *bolt.DB
	tx     *bolt.Tx
	bucket *bolt.Bucket
	writes int
}

// boltOptions hands bbolt a file that is open already.
func boltOptions(file *os.File, writable bool) *bolt.Options {
	return &bolt.Options{
		OpenFile:     func(string, int, os.FileMode) (*os.File, error) { return file, nil },
		ReadOnly:     !writable,
		PageSize:     newPageSize,
		Timeout:      LockTimeout,
		NoStatistics: true,
	}
}

// Open locks the file at path, and begins a transaction. The caller must Close it.
func Open(path string, writable bool, wait Wait) (*File, error) {
	file, err := openLocked(path, writable, wait)
	if err != nil {
		return nil, err
	}
	t := &File{}
	t.guard, err = newGuard(file, writable)
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	err = catchingPanics(func() (err error) {
		// bbolt would commit a missing list of free pages as it opens the file.
		options := boltOptions(file, writable)
		options.NoFreelistSync = true
		t.db, err = bolt.Open(path, 0, options)
		if err != nil {
			return &OpenError{err}
		}
		t.db.NoFreelistSync = false
		t.tx, err = t.db.Begin(writable)
		if err != nil {
			return &OpenError{err}
		}
		t.bucket = t.tx.Bucket([]byte(bucketName))
		t.bucket.FillPercent = fillPercent
		return nil
	})
	if err != nil {
		t.Close()
		_ = file.Close()
		return nil, err
	}
	return t, nil
}

// catchingPanics runs calls into bbolt, and turns a panic or a memory fault in them
// into a Flaw: the last defence against damage that the guard has missed.
func catchingPanics(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = Flaw{Kind: Unreadable, Detail: fmt.Sprint(cause)}
		}
	}()
	return fn()
}

// Get implements Table.
func (t *File) Get(key []byte) (value []byte, found bool, err error) {
	if err := t.guard.vet(key, forward); err != nil {
		return nil, false, err
	}
	err = catchingPanics(func() error {
		if sealed := t.bucket.Get(key); sealed != nil {
			value, _ = unseal(sealed)
			found = true
		}
		return nil
	})
	return value, found, err
}

// Put implements Table.
func (t *File) Put(key, value []byte) error {
	if err := t.guard.vet(key, forward); err != nil {
		return err
	}
	t.writes++
	return catchingPanics(func() error { return t.bucket.Put(key, seal(key, value, uint64(t.tx.ID()))) })
}

// Delete implements Table.
func (t *File) Delete(key []byte) error {
	if err := t.guard.vetWithSiblings(key); err != nil {
		return err
	}
	t.writes++
	return catchingPanics(func() error { return t.bucket.Delete(key) })
}

// LostMeta reports whether one of the two meta pages is corrupt. If that was the
// newer, the last commit is missing. The next commit writes the page anew.
func (t *File) LostMeta() bool { return t.guard.meta.alone }

// Writes is how many records the transaction has put or deleted.
func (t *File) Writes() int { return t.writes }

// Scan implements Table.
func (t *File) Scan(span Span) (found []Record, err error) {
	from, dir := span.edge(), span.direction()
	if err := t.guard.vet(from, forward); err != nil {
		return nil, err
	}
	err = catchingPanics(func() error {
		cursor := t.bucket.Cursor()
		step := cursor.Next
		// LastKey is the greatest, so a seek always finds a record.
		key, sealed := cursor.Seek(from)
		if span.Backward {
			if err := t.guard.vet(key, backward); err != nil {
				return err
			}
			step = func() (key, sealed []byte) {
				// Unlike Next, Prev stops at each leaf that this transaction has emptied.
				for emptied := 0; key == nil && emptied <= t.writes; emptied++ {
					key, sealed = cursor.Prev()
				}
				return key, sealed
			}
			key, sealed = step()
		}
		for ; bytes.HasPrefix(key, span.Prefix) && (span.Limit == 0 || len(found) < span.Limit); key, sealed = step() {
			if err := t.guard.vet(key, dir); err != nil {
				return err
			}
			value, _ := unseal(sealed)
			found = append(found, Record{key, value})
		}
		return nil
	})
	return found, err
}

// Commit makes the writes durable, with both of bbolt's syncs.
func (t *File) Commit() error {
	if err := t.guard.vetFreePages(t.writes); err != nil {
		return err
	}
	return catchingPanics(func() error {
		stamp := uint64(t.tx.ID())
		err := t.tx.Commit()
		if err == nil {
			return nil
		}
		m, _ := t.guard.file.metaAt(t.guard.file.offset(pageID(stamp % metaPages)))
		return &WriteError{Err: err, Unconfirmed: m.stamp == stamp}
	})
}

// Close drops what was not committed and gives up the lock. What was committed
// is on disk already, so a failure here loses nothing.
func (t *File) Close() {
	if t.tx != nil {
		_ = catchingPanics(t.tx.Rollback)
	}
	if t.db != nil {
		_ = t.db.Close()
	}
}
