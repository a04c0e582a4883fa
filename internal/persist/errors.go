package persist

import (
	"errors"
	"time"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

var errNoFile = errors.New("persist: the data file does not exist")

// ErrUnconfirmed is part of the error of a commit that reached the file, but
// whose last sync failed. Doing the same work again would do it twice.
var ErrUnconfirmed = errors.New("persist: the commit may not last")

// flaw is something wrong inside a data file. A command reports it through
// damaged; check lists it as it is.
type flaw struct{ i18n.Message }

func (f flaw) Error() string { return f.String() }

// describe words any error from reading a file's contents.
func describe(err error) i18n.Message {
	if f, ok := errors.AsType[flaw](err); ok {
		return f.Message
	}
	return fault.From(err).Message
}

// damaged turns a flaw into the user's error, and passes on any other.
func damaged(path string, err error) error {
	if f, ok := errors.AsType[flaw](err); ok {
		return fault.New(fault.Damaged, "the data file %q is damaged (%v); rescue its games with: minesweeper check --salvage NEWFILE", path, f.Message)
	}
	return err
}

func foreign(path string) error {
	return fault.New(fault.ForeignFile, "%q is not a minesweeper data file, so it was left alone; name another file with --db", path)
}

func tooNew(path string, version uint64) error {
	return fault.New(fault.TooNew, "the data file %q has format %d and this program reads format %d; install a newer minesweeper", path, version, formatVersion)
}

func busy(path string, waited time.Duration) error {
	return fault.New(fault.Busy, "another process kept the data file %q locked for %v; stop that process or try again", path, waited)
}

func openFailure(path string, err error) error {
	return fault.New(fault.IO, "cannot open the data file %q (%v); correct that or name another file with --db", path, fault.Reason(err))
}

func unconfirmed(path string, err error) error {
	return errors.Join(fault.New(fault.IO, "the disk did not confirm a write to the data file %q (%v); see whether the command counted with: minesweeper show", path, fault.Reason(err)), ErrUnconfirmed)
}

func writeFailure(path string, err error) error {
	return fault.New(fault.IO, "cannot write the data file %q (%v), so nothing was changed; check the free space and permissions, then try again", path, fault.Reason(err))
}
