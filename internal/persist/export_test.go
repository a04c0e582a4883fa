package persist

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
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

// Format is the version of the file's records.
func (tx *Tx) Format() int { return int(tx.format) }

// RepeatFormat1 writes a file of format 1 that holds the games and results of
// another many times over. Its totals are still those of the other.
func RepeatFormat1(data []byte, times int, path string) error {
	from, to := kv.RescueBytes(data).Records, kv.NewMemory()
	n, err := newTx(from).counters()
	if err != nil {
		return err
	}
	shifted := func(key []byte, at int, by uint64) []byte {
		key = bytes.Clone(key)
		binary.BigEndian.PutUint64(key[at:], binary.BigEndian.Uint64(key[at:])+by)
		return key
	}
	for round := range uint64(times) {
		for r := range from.All {
			switch r.Key[0] {
			case gameTag:
				r.Key = shifted(r.Key, 1, round*n.LastGame)
			case indexTag:
				r.Key = shifted(r.Key, len(r.Key)-8, round*n.LastGame)
			case format1ResultTag:
				result, _ := decodeResult(r)
				result.ID += round * n.LastGame
				r = kv.Record{Key: shifted(r.Key, 1, round*n.LastResult), Value: encode(result, resultFields)}
			}
			to.Add(r)
		}
	}
	n.LastGame, n.LastResult, n.Games = n.LastGame*uint64(times), n.LastResult*uint64(times), n.Games*times
	to.Add(kv.Record{Key: countersKey(), Value: encode(&n, countersFields)})
	return kv.Create(path, to)
}

// Stale reports whether a reader would have to add up any totals.
func (tx *Tx) Stale() (bool, error) {
	stored, err := loadAll(tx, []byte{standingTag}, standingFields)
	return slices.ContainsFunc(stored, func(s standing) bool { return s.stale }), err
}

// Keys lists the records of a file.
func Keys(data []byte) (keys [][]byte) {
	for r := range kv.RescueBytes(data).Records.All {
		keys = append(keys, r.Key)
	}
	return keys
}

// Spoil returns a file in which one record fails its checksum.
func Spoil(data, key []byte) []byte {
	data = bytes.Clone(data)
	value, _, _ := kv.RescueBytes(data).Records.Get(key)
	if len(value) > 0 {
		value[0]++ // which lies in data
		return data
	}
	return bytes.ReplaceAll(data, key, append(bytes.Clone(key[:len(key)-1]), key[len(key)-1]^0x40))
}

// AuditBytes checks the contents of a data file.
func AuditBytes(data []byte) (*Report, error) { return audit(kv.RescueBytes(data)) }

// AuditRecords checks records that are in no file.
func AuditRecords(records *kv.Memory) (*Report, error) { return audit(kv.Rescued{Records: records}) }

// Sound is the records that a salvage would write.
func (r *Report) Sound() *kv.Memory { return r.sound }

// Contents describes each player's games, saves, results and totals, without IDs and
// without the suffixes of names that clashed, in a fixed order.
func (tx *Tx) Contents() (lines []string, err error) {
	for g, err := range tx.headers([]byte{indexTag}) {
		if err != nil {
			return nil, err
		}
		v, err := tx.loadVersion(g.ID, tx.Game)
		if err != nil {
			return nil, err
		}
		saves, err := tx.savesOf(v.Game)
		if err != nil {
			return nil, err
		}
		var named []string
		for _, s := range saves {
			if s.Follows {
				named = append(named, s.firstName())
			} else {
				named = append(named, fmt.Sprint(s.firstName(), "@", s.Events))
			}
		}
		slices.Sort(named)
		lines = append(lines, fmt.Sprintln("game", g.Player, g.identity().origin, g.CreatedMS, g.Practice.Names(), g.Clock, g.Paused, g.Pauses, g.PlayedMS, g.Ended, g.Ending, named, v.history))
	}
	for r, err := range tx.EachResult(OldestFirst) {
		if err != nil {
			return nil, err
		}
		r.ID = 0
		lines = append(lines, fmt.Sprintln("result", r.Player, r.Time, r.Won))
	}
	standings, err := tx.Standings("")
	for _, s := range standings {
		for _, t := range [...]*score.Totals{&s.Ranked, &s.Practice} {
			t.Best = slices.Clone(t.Best)
			for i := range t.Best {
				t.Best[i].ID = 0
			}
		}
		lines = append(lines, fmt.Sprintf("totals %+v\n", s))
	}
	unfinished, _ := tx.scan(kv.Span{Prefix: []byte{unfinishedTag}})
	players, _ := tx.PlayerNames()
	lines = append(lines, fmt.Sprintf("unfinished %q\n", unfinished), fmt.Sprintln("players", players))
	slices.Sort(lines)
	return lines, cmp.Or(err, tx.failure)
}
