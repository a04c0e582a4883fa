package persist

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Report is what Check found. Its counts are of what is sound.
type Report struct {
	Absent                bool // there is no file yet
	Games, Saves, Results int
	Problems              []i18n.Message
	LostGames             []uint64 // known to have existed, and not sound
	LostResults           int

	sound *memoryTable
}

// Check verifies every page and checksum, replays every game against its
// stored position and result, and compares the totals. It holds the file only
// to read it, and never writes.
func (s *Store) Check() (*Report, error) {
	file, err := openLocked(s.path, false, s.timeout)
	if errors.Is(err, errNoFile) {
		return &Report{Absent: true, sound: newEmptyTable()}, nil
	}
	if err != nil {
		return nil, err
	}
	data, err := readOurs(file, s.path)
	_ = file.Close()
	if err != nil {
		return nil, err
	}

	found := rescueRecords(data)
	if err := newTx(found.records, s.path).checkFormat(); fault.Is(err, fault.TooNew) {
		return nil, err
	}
	report, err := audit(found.records, found.problems)
	if err == nil && found.stale {
		report.Problems = append(report.Problems, i18n.M("some records come from leftover pages: a game may lack its last moves, or be one that was deleted"))
	}
	return report, err
}

func readOurs(file *os.File, path string) ([]byte, error) {
	info, err := file.Stat()
	if err != nil {
		return nil, openFailure(path, err)
	}
	if isForeign(file, info.Size()) {
		return nil, foreign(path)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := io.Copy(data, io.NewSectionReader(file, 0, info.Size())); err != nil {
		return nil, openFailure(path, err)
	}
	return data.Bytes(), nil
}

// Salvage writes everything sound to a new data file.
func (r *Report) Salvage(path string) error {
	_, err := os.Lstat(path)
	if err == nil {
		err = fs.ErrExist
	} else {
		err = create(path, r.sound)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return fault.New(fault.Exists, "%q exists already; give --salvage the name of a new file", path)
	case err != nil:
		return writeFailure(path, err)
	}
	return nil
}
