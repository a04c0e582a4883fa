package persist

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// ErrBadSource is part of a merge's error if the fault is in the other file.
var ErrBadSource = errors.New("persist: the file to merge cannot be read")

// source is the file to merge: a verified copy in memory, in the current format.
type source struct {
	*Tx
	ids     []uint64 // of its games, deleted games and results
	results map[uint64]*result
	kept    map[gameIdentity]bool // for each deleted game, whether another that began as it did is there
}

func (s *Store) readSource(path string) (*source, error) {
	other := Open(path)
	other.Warn = s.Warn
	report, err := other.Check()
	switch {
	case err != nil:
		return nil, fault.From(err).Then(fault.NoStep).Wrapping(ErrBadSource) // its steps are about the file in use
	case !report.usable && !report.Absent:
		return nil, fault.New(fault.Damaged, "the data file %q is damaged (%v), so nothing was merged; salvage it, and merge the new file", path, report.Problems[0]).Wrapping(ErrBadSource)
	case len(report.Problems) > 0:
		other.warn(BadMetaPage)
	}

	from := &source{Tx: newTx(report.sound), results: map[uint64]*result{}, kept: map[gameIdentity]bool{}}
	for record := range report.sound.All {
		switch record.Key[0] {
		case indexTag, deletedTag:
			from.ids = append(from.ids, trailingID(record.Key))
		case resultTag:
			r, err := decodeResult(record)
			if err != nil {
				return nil, err
			}
			from.ids, from.results[r.ID] = append(from.ids, r.ID), r
		}
	}
	slices.Sort(from.ids)
	from.ids = slices.Compact(from.ids)
	return from, from.findKept()
}

func (s *source) findKept() error {
	for g, err := range s.deleted() {
		if err != nil {
			return err
		}
		s.kept[g.identity()] = false
	}
	for g, err := range s.headers([]byte{indexTag}) {
		if err != nil || len(s.kept) == 0 {
			return err
		}
		if _, deleted := s.kept[g.identity()]; deleted {
			s.kept[g.identity()] = true
		}
	}
	return nil
}
