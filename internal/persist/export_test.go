package persist

import (
	"encoding/binary"
	"time"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

const PageSize = 4096

func (s *Store) SetTimeout(d time.Duration) { s.wait.Timeout, s.wait.Patience = d, d/10 }

func (tx *Tx) SetFormatVersion(version uint64) error {
	return tx.put(formatKey(), append(binary.AppendUvarint(nil, version), make([]byte, kv.Padding)...))
}

// RecordBytes is the size of every record as the file holds it.
func (tx *Tx) RecordBytes() (total int, err error) {
	for _, tag := range []byte{gameTag, indexTag, playerTag, resultTag, saveTag, standingTag, unfinishedTag} {
		records, err := tx.scan(kv.Span{Prefix: []byte{tag}})
		if err != nil {
			return 0, err
		}
		for _, r := range records {
			const entry, seal = 16, 3 + 4
			total += entry + len(r.Key) + len(r.Value) + seal
		}
	}
	return total, nil
}

// Writes is how many records the transaction has written.
func (tx *Tx) Writes() (int, error) {
	err := tx.flush()
	return tx.table.(*kv.File).Writes(), err
}

func (tx *Tx) DeleteResults() error { return tx.deleteAll([]byte{resultTag}) }

func (tx *Tx) RepeatResult(g *Game) error { return tx.addLatestResult(result{Result: g.result(0)}) }

func (tx *Tx) MiscountWins(g *Game) error {
	s, err := tx.changeStanding(g.Player, g.Category)
	if err == nil {
		s.Practice.Won++
	}
	return err
}

// AuditBytes checks the contents of a data file.
func AuditBytes(data []byte) (*Report, error) {
	return audit(kv.RescueBytes(data))
}
