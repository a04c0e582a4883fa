package persist

import (
	"errors"
	"io/fs"
	"os"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// Report is what Check found. Its counts are of what is sound.
type Report struct {
	Absent                bool // there is no file yet
	Games, Saves, Results int
	Problems              []i18n.Message
	LostGames             []uint64 // known to have existed, and not sound
	LostResults           int

	sound  *kv.Memory
	usable bool // a command would meet none of the problems
}

// Check verifies every page and checksum, replays every game against its
// stored position and result, and compares the totals. It holds the file only
// to read it, and never writes.
func (s *Store) Check() (*Report, error) {
	found, err := kv.Rescue(s.path, s.wait)
	if errors.Is(err, kv.ErrBlank) {
		s.warn(EmptyFile)
	}
	if errors.Is(err, kv.ErrNoFile) || errors.Is(err, kv.ErrBlank) {
		return &Report{Absent: true, sound: newEmptyTable()}, nil
	}
	if err != nil {
		return nil, s.worded(err)
	}
	// Any other fault in the format's record is the audit's to report.
	_, err = begin(found.Records)
	if _, newer := errors.AsType[newerFormat](err); newer {
		return nil, s.worded(err)
	}
	return audit(found)
}

// IsDataFile reports whether path should be read as a data file. It may yet
// prove to be damaged, or another program's.
func IsDataFile(path string) bool { return kv.IsBolt(path) }

// Salvage writes everything sound to a new data file.
func (r *Report) Salvage(path string) error {
	_, err := os.Lstat(path)
	if err == nil {
		err = fs.ErrExist
	} else {
		err = kv.Create(path, r.sound)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return fault.New(fault.Exists, "%q exists already", path).Then(fault.NameNewFile)
	case err != nil:
		return writeFailure(path, err)
	}
	return nil
}
