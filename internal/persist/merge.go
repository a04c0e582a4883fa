package persist

import (
	"cmp"
	"context"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// One transaction merges at most this many games, or this much of their boards
// (in words) and logs (in events).
const (
	gamesPerMerge = 2000
	sizePerMerge  = 500_000
)

// Merged is what Merge took from another file.
type Merged struct {
	IDs        []uint64 // of the games that were added, or carried on
	CarriedOn  int      // of those, the ones that were here at an earlier move
	Added      int      // those games, and the results that came without one
	Results    int
	Saves      int
	Duplicates int // games that were here already, or had been deleted here
	Renamed    []RenamedSave
}

func (m *Merged) add(more Merged) {
	m.IDs, m.Renamed = append(m.IDs, more.IDs...), append(m.Renamed, more.Renamed...)
	m.CarriedOn += more.CarriedOn
	m.Added += more.Added
	m.Results += more.Results
	m.Saves += more.Saves
	m.Duplicates += more.Duplicates
}

// Merge adds whatever another data file has and this one lacks. It only reads the
// other, and writes to this one a part at a time: after an error Merged says what
// is in, and merging again adds the rest. progress may be nil.
func (s *Store) Merge(ctx context.Context, path string, progress func(done, total int)) (merged Merged, err error) {
	source, err := s.readSource(path)
	if err != nil {
		return merged, err
	}
	// The totals are right even if this fails.
	defer func() { _ = s.SettleTotals() }()
	var known *survey
	for done, last := 0, false; !last; last = done == len(source.ids) {
		if err := ctx.Err(); err != nil {
			return merged, err
		}
		var m merger
		var taken int
		err := s.Update(func(tx *Tx) (err error) {
			// A run that is not committed must not leave its survey behind.
			m, known = merger{tx: tx, source: source, known: known}, nil
			taken, err = m.mergePart(source.ids[done:])
			return err
		})
		if err != nil && merged.Added > 0 {
			failure := fault.From(err)
			err = fault.New(failure.Code, "%d games were merged, and merging again adds the rest, but then: %v", merged.Added, failure.Message).Then(failure.Next).Wrapping(err)
		}
		if err != nil {
			return merged, err
		}
		merged.add(m.Merged)
		if done, known = done+taken, m.known; progress != nil {
			progress(done, len(source.ids))
		}
	}
	return merged, nil
}

// merger is one transaction of a merge.
type merger struct {
	Merged
	tx     *Tx
	source *source
	known  *survey
	size   int
}

// mergePart merges some of the source's games, from the first, and says how many.
func (m *merger) mergePart(ids []uint64) (taken int, err error) {
	n, err := m.tx.counters()
	if err == nil && (m.known == nil || m.known.merges != n.Merges) {
		m.known, err = m.tx.survey(n.Merges)
	}
	for ; err == nil && taken < min(len(ids), gamesPerMerge) && m.size < sizePerMerge; taken++ {
		err = m.mergeID(ids[taken])
	}
	if err == nil && taken == len(ids) {
		err = m.mergePlayers()
	}
	if err = cmp.Or(err, m.tx.writeGames()); err != nil || !m.tx.wrote {
		return taken, err
	}
	m.known.merges++
	return taken, m.tx.count(func(n *counters) { n.Merges++ })
}
