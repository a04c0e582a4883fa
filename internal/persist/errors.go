package persist

import (
	"errors"
	"io/fs"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// ErrUnconfirmed is part of the error of a commit that reached the file, but
// whose last sync failed. Doing the same work again would do it twice.
var ErrUnconfirmed = errors.New("persist: the commit may not last")

// ErrReadOnly is part of the error of a write to a file that can only be read.
var ErrReadOnly = kv.ErrReadOnly

// flaw is something wrong with a file's records, as a kv.Flaw is with its pages.
// A command reports either as damage; check lists them as they are.
type flaw struct{ i18n.Message }

func (f flaw) Error() string { return f.String() }

// describe words any error from reading a file's contents.
func describe(err error) i18n.Message {
	if message, ok := damageIn(err); ok {
		return message
	}
	return fault.From(err).Message
}

func damageIn(err error) (i18n.Message, bool) {
	if f, ok := errors.AsType[kv.Flaw](err); ok {
		return describePages(f), true
	}
	f, ok := errors.AsType[flaw](err)
	return f.Message, ok
}

func describePages(f kv.Flaw) i18n.Message {
	switch f.Kind {
	case kv.BadPage:
		return i18n.M("page %d is corrupt", f.Page)
	case kv.MissingPage:
		return i18n.M("page %d is missing", f.Page)
	case kv.PageInUse:
		return i18n.M("page %d is both in use and free", f.Page)
	case kv.BadRecord:
		return i18n.M("a record on page %d fails its checksum", f.Page)
	case kv.CutShort:
		return i18n.M("it is cut short")
	default:
		return i18n.M("its pages cannot be read: %q", f.Detail)
	}
}

// worded turns a failure of the file into the user's error, and passes on any other.
func (s *Store) worded(err error) error {
	if _, done := errors.AsType[*fault.Error](err); done || err == nil {
		return err
	}
	if damage, ok := damageIn(err); ok {
		return fault.New(fault.Damaged, "the data file %q is damaged (%v)", s.path, damage).Then(fault.Salvage)
	}
	if version, ok := errors.AsType[newerFormat](err); ok {
		return fault.New(fault.TooNew, "the data file %q has format %d and this program reads format %d; install a newer minesweeper", s.path, uint64(version), uint64(currentFormat))
	}
	if failed, ok := errors.AsType[*kv.OpenError](err); ok {
		return openFailure(s.path, failed.Err)
	}
	failed, writing := errors.AsType[*kv.WriteError](err)
	switch {
	case writing && failed.Unconfirmed:
		return fault.New(fault.IO, "the disk did not confirm a write to the data file %q (%v)", s.path, fault.Reason(failed.Err)).Then(fault.ShowGame).Wrapping(ErrUnconfirmed)
	case writing:
		return writeFailure(s.path, failed.Err)
	case errors.Is(err, ErrReadOnly):
		return fault.New(fault.IO, "the data file %q is read-only, so nothing was changed", s.path).Then(fault.CopyDataFile).Wrapping(ErrReadOnly)
	case errors.Is(err, kv.ErrNoFile), errors.Is(err, kv.ErrBlank):
		return openFailure(s.path, fs.ErrNotExist)
	case errors.Is(err, kv.ErrForeign):
		return fault.New(fault.ForeignFile, "%q is not a minesweeper data file, so it was left alone", s.path).Then(fault.OtherDataFile)
	case errors.Is(err, kv.ErrBusy):
		return fault.New(fault.Busy, "another process kept the data file %q locked for %v; stop that process or try again", s.path, s.wait.Timeout)
	}
	return err
}

func openFailure(path string, err error) error {
	reason := fault.Reason(err)
	if errors.Is(err, kv.ErrFolder) {
		reason = i18n.M("it is a folder")
	}
	return fault.New(fault.IO, "cannot open the data file %q (%v)", path, reason).Then(fault.CorrectDataFile)
}

func writeFailure(path string, err error) error {
	return fault.New(fault.IO, "cannot write the data file %q (%v), so nothing was changed; check the free space and permissions, then try again", path, fault.Reason(err)).
		Wrapping(&kv.WriteError{Err: err})
}

// AfterImporting rewords the failure of an import that had already stored some games.
func (s *Store) AfterImporting(games int, err error) error {
	kept := i18n.Count(games, "%d game was imported and is kept", "%d games were imported and are kept")
	if failed, ok := errors.AsType[*kv.WriteError](err); ok {
		return fault.New(fault.IO, "%v, but then the data file %q could not be written (%v); check the free space, and import again for the rest", kept, s.path, fault.Reason(failed.Err)).Wrapping(err)
	}
	failure := fault.From(err)
	return fault.New(failure.Code, "%v, and importing again adds the rest, but then: %v", kept, failure.Message).Then(failure.Next).Wrapping(err)
}
