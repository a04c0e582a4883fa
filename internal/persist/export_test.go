package persist

import (
	"encoding/binary"
	"time"
)

const PageSize = pageSize

func (s *Store) SetTimeout(d time.Duration) { s.timeout = d }

func (tx *Tx) SetFormatVersion(version uint64) error {
	return tx.put(formatKey(), append(binary.AppendUvarint(nil, version), make([]byte, pageSize/4)...))
}

// RecordBytes is the size of every record as the file holds it.
func (tx *Tx) RecordBytes() (total int, err error) {
	for _, tag := range []byte{gameTag, indexTag, playerTag, resultTag, saveTag, standingTag} {
		records, err := tx.scan([]byte{tag}, forward, 0)
		if err != nil {
			return 0, err
		}
		for _, r := range records {
			total += elementSize + len(r.key) + len(seal(r.key, r.value, 1<<20))
		}
	}
	return total, nil
}

// Writes is how many records the transaction has written.
func (tx *Tx) Writes() (int, error) {
	err := tx.flush()
	return tx.table.(*boltTable).writes, err
}

func (tx *Tx) DeleteResult(sequence uint64) error { return tx.delete(resultKey(sequence)) }

func (tx *Tx) MiscountWins(g *Game) error {
	standing, err := tx.Standing(g.Player, g.Category)
	if err == nil {
		standing.Practice.Won++
		tx.unsummed[string(standingKey(g.Player, g.Category))] = true
	}
	return err
}

// AuditBytes checks the contents of a data file.
func AuditBytes(data []byte) (*Report, error) {
	found := rescueRecords(data)
	return audit(found.records, found.problems)
}
