package persist

import (
	"bytes"
	"errors"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// Tx is one transaction. It hands out one *Game for each game and writes the
// changed ones once, at the end, however many moves they took.
type Tx struct {
	table       kv.Table
	format      format // of the records in the table
	readOnly    bool   // the file may not be written
	games       map[uint64]*Game
	unsaved     []*Game
	standings   map[string]*standing // by key
	settleLater bool                 // stale standings are stored as they are
	wrote       bool
	failure     error // the first fault in the file; nothing commits after one
}

func newTx(t kv.Table) *Tx {
	return &Tx{table: t, format: currentFormat, games: map[uint64]*Game{}, standings: map[string]*standing{}}
}

func (tx *Tx) run(fn func(*Tx) error) error {
	err := fn(tx)
	if err == nil {
		err = errors.Join(tx.failure, tx.flush())
	}
	return err
}

// flush writes what has been changed in memory.
func (tx *Tx) flush() error {
	if err := tx.writeGames(); err != nil {
		return err
	}
	return tx.writeStandings()
}

func (tx *Tx) writeGames() error {
	for _, g := range tx.unsaved {
		if err := tx.writeGame(g); err != nil {
			return err
		}
	}
	tx.unsaved = nil
	return nil
}

// fail remembers a fault in the file, and returns it. Since nothing commits after
// one, a run of writes may check for errors once, at its end.
func (tx *Tx) fail(err error) error {
	if tx.failure == nil {
		tx.failure = err
	}
	return err
}

func (tx *Tx) get(key []byte) ([]byte, bool, error) {
	value, found, err := tx.table.Get(key)
	return value, found, tx.fail(err)
}

func (tx *Tx) has(key []byte) (bool, error) {
	_, found, err := tx.get(key)
	return found, err
}

// need gets a record that other records say must exist.
func (tx *Tx) need(key []byte) ([]byte, error) {
	value, found, err := tx.get(key)
	if err == nil && !found {
		err = tx.fail(missing())
	}
	return value, err
}

func missing() error { return flaw{i18n.M("a record is missing")} }

// beginWrite refuses a read-only file, and keeps records of the current format
// out of an older one.
func (tx *Tx) beginWrite() error {
	if tx.readOnly {
		return tx.fail(ErrReadOnly)
	}
	if tx.format != currentFormat {
		return tx.fail(errOlderFormat)
	}
	tx.wrote = true
	return nil
}

func (tx *Tx) put(key, value []byte) error {
	if err := tx.beginWrite(); err != nil {
		return err
	}
	return tx.fail(tx.table.Put(key, value))
}

// putIfChanged leaves a page clean when the record is as it was.
func (tx *Tx) putIfChanged(key, value []byte) error {
	old, found, err := tx.get(key)
	if err != nil || found && bytes.Equal(old, value) {
		return err
	}
	return tx.put(key, bytes.Clone(value))
}

func (tx *Tx) delete(key []byte) error {
	if err := tx.beginWrite(); err != nil {
		return err
	}
	return tx.fail(tx.table.Delete(key))
}

func (tx *Tx) scan(span kv.Span) ([]kv.Record, error) {
	found, err := tx.table.Scan(span)
	return found, tx.fail(err)
}

// deleteAll deletes every record with a prefix.
func (tx *Tx) deleteAll(prefix []byte) error {
	records, err := tx.scan(kv.Span{Prefix: prefix})
	for i := 0; err == nil && i < len(records); i++ {
		err = tx.delete(records[i].Key)
	}
	return err
}
