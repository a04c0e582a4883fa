package persist

import (
	"cmp"
	"iter"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// A removed result counts nowhere. It is kept only so that a merge knows it, and
// does not bring it back. An import does not look at it.

// RemoveResult takes the result of a player's game out of the statistics, and
// reports whether there was one. The game must have been deleted. It scans the history.
func (tx *Tx) RemoveResult(player string, id uint64) (removed bool, err error) {
	r, err := tx.resultOfGame(id)
	if r == nil || board.FoldName(r.Player) != board.FoldName(player) {
		return false, err
	}
	r.details = score.Details{}
	err = cmp.Or(tx.deleteResult(r), tx.putRemoved(r), tx.count(func(n *counters) { n.RemovedResults++ }))
	if err != nil {
		return false, err
	}
	g, err := tx.deletedGame(id)
	if g == nil {
		return true, err
	}
	g.untouched = false // so that its deletion is the user's, even if a merge brought it deleted
	return true, tx.putDeleted(g)
}

// resultOfGame returns the result with an ID, or nil.
func (tx *Tx) resultOfGame(id uint64) (*result, error) {
	for r, err := range tx.results(NewestFirst) {
		if err != nil || r.ID == id {
			return r, err
		}
	}
	return nil, nil
}

func (tx *Tx) putRemoved(r *result) error {
	return tx.put(removedKey(r.Player, r.ID), encode(r, resultFields))
}

// removedResults yields those whose keys have a prefix.
func (tx *Tx) removedResults(prefix []byte) iter.Seq2[*result, error] {
	return mapRecords(tx, kv.Span{Prefix: prefix}, func(record kv.Record) (*result, error) { return decode(record.Value, resultFields) })
}
