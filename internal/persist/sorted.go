package persist

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// sortingWrites runs fn, which adds many records, and hands them to the table in the
// order of their keys. bbolt splits pages only as it commits, so in any other order
// they would cost the square of their number.
func (tx *Tx) sortingWrites(fn func() error) error {
	sorted := sortedWrites{tx.table, kv.NewMemory()}
	tx.table = sorted
	defer func() { tx.table = sorted.table }()
	if err := fn(); err != nil {
		return err
	}
	return cmp.Or(tx.flush(), tx.fail(sorted.handOver(nil)))
}

// sortedWrites is a table that holds its puts back.
type sortedWrites struct {
	table kv.Table
	held  *kv.Memory
}

func (t sortedWrites) Get(key []byte) ([]byte, bool, error) {
	if value, found, _ := t.held.Get(key); found {
		return value, true, nil
	}
	return t.table.Get(key)
}

func (t sortedWrites) Put(key, value []byte) error { return t.held.Put(key, value) }

func (t sortedWrites) Delete(key []byte) error {
	return cmp.Or(t.held.Delete(key), t.table.Delete(key))
}

func (t sortedWrites) Scan(span kv.Span) ([]kv.Record, error) {
	if err := t.handOver(span.Prefix); err != nil {
		return nil, err
	}
	return t.table.Scan(span)
}

// handOver puts the held records that have a prefix.
func (t sortedWrites) handOver(prefix []byte) error {
	records, err := t.held.Scan(kv.Span{Prefix: prefix})
	for i := 0; err == nil && i < len(records); i++ {
		err = cmp.Or(t.table.Put(records[i].Key, records[i].Value), t.held.Delete(records[i].Key))
	}
	return err
}
