package persist

import (
	"encoding/binary"
	"errors"
	"fmt"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// format is a version of the records. Every one can be read as it is, and only
// the current one is written.
type format uint64

const (
	format1       format = 1
	format2       format = 2
	format3       format = 3
	currentFormat        = format3
)

// upgradeFrom returns the step that rewrites a format as the next.
func upgradeFrom(older format) func(*Tx) error {
	return [currentFormat]func(*Tx) error{format1: (*Tx).upgradeFormat1, format2: (*Tx).upgradeFormat2}[older]
}

// upgradeFormat2 has nothing to rewrite: format 3 only adds kinds of record, and
// fields at the ends of records, which read as zero where they are absent.
func (*Tx) upgradeFormat2() error { return nil }

// errOlderFormat stops a transaction at its first write, for the upgrade.
var errOlderFormat = errors.New("persist: a write to a file of an older format")

// newerFormat is the error for a file that only a later release can read.
type newerFormat format

func (f newerFormat) Error() string { return fmt.Sprintf("persist: unknown format %d", uint64(f)) }

func formatRecord(f format) kv.Record {
	return kv.Record{Key: formatKey(), Value: append(binary.AppendUvarint(nil, uint64(f)), make([]byte, kv.Padding)...)}
}

// newEmptyTable returns the records of a store with no games.
func newEmptyTable() *kv.Memory {
	t := kv.NewMemory()
	t.Add(formatRecord(currentFormat))
	t.Add(kv.Record{Key: countersKey(), Value: encode(&counters{}, countersFields)})
	return t
}

// begin starts a transaction on a table of any format that this code knows.
func begin(table kv.Table) (*Tx, error) {
	tx := newTx(table)
	data, err := tx.need(formatKey())
	if err != nil {
		return nil, err
	}
	version, _ := binary.Uvarint(data)
	tx.format = format(version)
	switch {
	case tx.format > currentFormat:
		return nil, newerFormat(version)
	case tx.format == 0:
		return nil, malformed()
	}
	_, err = tx.need(countersKey())
	return tx, err
}

// upgrade brings a table to the current format.
func upgrade(table kv.Table) error {
	found, err := begin(table)
	if err != nil {
		return err
	}
	for f := found.format; f < currentFormat; f++ {
		if err := newTx(table).run(upgradeFrom(f)); err != nil {
			return err
		}
	}
	return table.Put(formatKey(), formatRecord(currentFormat).Value)
}
