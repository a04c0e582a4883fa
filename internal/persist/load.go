package persist

import (
	"iter"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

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
