package persist

import (
	"bytes"
	"errors"
	"iter"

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

// load reads a record, and returns nil if there is none.
func load[T any](tx *Tx, key []byte, fields func(*codec, *T)) (*T, error) {
	data, found, err := tx.get(key)
	if err != nil || !found {
		return nil, err
	}
	value, err := decode(data, fields)
	return value, tx.fail(err)
}

// loadOrZero is load for a record whose absence means zero.
func loadOrZero[T any](tx *Tx, key []byte, fields func(*codec, *T)) (zero T, err error) {
	value, err := load(tx, key, fields)
	if value == nil {
		return zero, err
	}
	return *value, nil
}

// loadAll reads every record with a prefix, in the order of the keys.
func loadAll[T any](tx *Tx, prefix []byte, fields func(*codec, *T)) ([]T, error) {
	return collect(mapRecords(tx, kv.Span{Prefix: prefix}, func(r kv.Record) (zero T, err error) {
		value, err := decode(r.Value, fields)
		if err != nil {
			return zero, err
		}
		return *value, nil
	}))
}

// mapRecords yields what read makes of each record in a span, in memory that does
// not grow with the span. An error is the last thing that it yields.
func mapRecords[T any](tx *Tx, span kv.Span, read func(kv.Record) (T, error)) iter.Seq2[T, error] {
	const firstScan, largestScan = 64, 1024
	return func(yield func(T, error) bool) {
		var value T
		rest := span
		for rest.Limit = firstScan; ; rest.Limit = min(2*rest.Limit, largestScan) {
			records, err := tx.scan(rest)
			for i := 0; err == nil && i < len(records); i++ {
				if value, err = read(records[i]); err == nil && !yield(value, nil) {
					return
				}
			}
			if err != nil {
				yield(value, tx.fail(err))
				return
			}
			if len(records) < rest.Limit {
				return
			}
			rest.Past = records[len(records)-1].Key
		}
	}
}

func collect[T any](values iter.Seq2[T, error]) (all []T, err error) {
	for value, err := range values {
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, nil
}

// firstID returns the ID that ends the first key with a prefix, or 0.
func (tx *Tx) firstID(prefix []byte) (uint64, error) {
	entries, err := tx.scan(kv.Span{Prefix: prefix, Limit: 1})
	if len(entries) == 0 {
		return 0, err
	}
	return trailingID(entries[0].Key), err
}
