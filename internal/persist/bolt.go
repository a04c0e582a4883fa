package persist

import (
	"bytes"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// bucketName names the one bucket, which holds every record.
const bucketName = "minesweeper"

// fillPercent packs pages tightly, since finished games never change.
const fillPercent = 0.9

// boltTable is the table in a data file, for the length of one transaction.
// bbolt believes whatever its pages say, so the guard vets each page first.
type boltTable struct {
	path   string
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
		PageSize:     pageSize,
		Timeout:      lockTimeout,
		NoStatistics: true,
	}
}

func openBoltTable(path string, writable bool, timeout time.Duration) (*boltTable, error) {
	file, err := openLocked(path, writable, timeout)
	if err != nil {
		return nil, err
	}
	t := &boltTable{path: path}
	if t.guard, err = newGuard(file, path); err != nil {
		_ = file.Close()
		return nil, damaged(path, err)
	}
	err = contained(func() (err error) {
		if t.db, err = bolt.Open(path, 0, boltOptions(file, writable)); err != nil {
			return openFailure(path, err)
		}
		if t.tx, err = t.db.Begin(writable); err != nil {
			return openFailure(path, err)
		}
		t.bucket = t.tx.Bucket([]byte(bucketName))
		t.bucket.FillPercent = fillPercent
		return nil
	})
	if err != nil {
		t.close()
		_ = file.Close()
		return nil, damaged(path, err)
	}
	return t, nil
}

// contained runs calls into bbolt, and turns a panic or a memory fault in them
// into a flaw: the last defence against damage that the guard has missed.
func contained(fn func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = flaw{i18n.M("its pages cannot be read: %q", fmt.Sprint(cause))}
		}
	}()
	return fn()
}

func (t *boltTable) get(key []byte) (value []byte, found bool, err error) {
	if err := t.guard.vet(key, forward); err != nil {
		return nil, false, err
	}
	err = contained(func() error {
		if sealed := t.bucket.Get(key); sealed != nil {
			value, _ = unseal(sealed)
			found = true
		}
		return nil
	})
	return value, found, err
}

func (t *boltTable) put(key, value []byte) error {
	if err := t.guard.vet(key, forward); err != nil {
		return err
	}
	t.writes++
	return contained(func() error { return t.bucket.Put(key, seal(key, value, uint64(t.tx.ID()))) })
}

func (t *boltTable) delete(key []byte) error {
	if err := t.guard.vetWithSiblings(key); err != nil {
		return err
	}
	t.writes++
	return contained(func() error { return t.bucket.Delete(key) })
}

func (t *boltTable) scan(prefix []byte, dir direction, limit int) (found []record, err error) {
	from := prefix
	if dir == backward {
		from = after(prefix)
	}
	if err := t.guard.vet(from, forward); err != nil {
		return nil, err
	}
	err = contained(func() error {
		cursor := t.bucket.Cursor()
		step := cursor.Next
		// The counters' key is the greatest, so a seek always finds a record.
		key, sealed := cursor.Seek(from)
		if dir == backward {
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
		for ; bytes.HasPrefix(key, prefix) && (limit == 0 || len(found) < limit); key, sealed = step() {
			if err := t.guard.vet(key, dir); err != nil {
				return err
			}
			value, _ := unseal(sealed)
			found = append(found, record{key, value})
		}
		return nil
	})
	return found, err
}

// commit makes the writes durable, with both of bbolt's syncs.
func (t *boltTable) commit() error {
	if err := t.guard.vetFreePages(t.writes); err != nil {
		return damaged(t.path, err)
	}
	return damaged(t.path, contained(func() error {
		stamp := uint64(t.tx.ID())
		err := t.tx.Commit()
		if err == nil {
			return nil
		}
		if m, _ := t.guard.file.readMeta(pageID(stamp % metaPages)); m.stamp == stamp {
			return unconfirmed(t.path, err)
		}
		return writeFailure(t.path, err)
	}))
}

// close drops what was not committed and gives up the lock. What was committed
// is on disk already, so a failure here loses nothing.
func (t *boltTable) close() {
	if t.tx != nil {
		_ = contained(t.tx.Rollback)
	}
	if t.db != nil {
		_ = t.db.Close()
	}
}
