package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// owner is whose standing a result belongs to.
type owner struct {
	player string // folded
	score.Category
}

func ownerOf(player string, category score.Category) owner {
	return owner{board.FoldName(player), category}
}

// addUpStale adds up the stale standings again, in one pass over the results.
func (tx *Tx) addUpStale() error {
	stale := map[owner]*standing{}
	for _, s := range tx.standings {
		if s.stale {
			s.Standing, s.stale = score.Standing{Player: s.Player, Category: s.Category}, false
			stale[ownerOf(s.Player, s.Category)] = s
		}
	}
	if len(stale) == 0 {
		return nil
	}
	for r, err := range tx.results(OldestFirst) {
		if err != nil {
			return err
		}
		if s := stale[ownerOf(r.Player, r.Category)]; s != nil {
			s.Of(r.Practice).Add(r.Result)
		}
	}
	return nil
}

// SettleTotals adds up the totals that imports have changed, in one pass over the
// results. Without it they are still right, but slow to read.
func (s *Store) SettleTotals() error { return s.Update((*Tx).settleTotals) }

func (tx *Tx) settleTotals() error {
	if tx.format == format1 {
		return nil // nothing has been imported
	}
	for s, err := range mapRecords(tx, kv.Span{Prefix: []byte{standingTag}}, tx.holdStanding) {
		if err != nil {
			return err
		}
		s.changed = s.changed || s.stale
	}
	return tx.addUpStale()
}
