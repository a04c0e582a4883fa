package kv

import (
	"errors"
	"fmt"
)

// Why a file was not opened.
var (
	ErrNoFile   = errors.New("kv: the file does not exist")
	ErrBlank    = errors.New("kv: the file is empty")
	ErrReadOnly = errors.New("kv: the file may not be written")
	ErrForeign  = errors.New("kv: the file is another program's")
	ErrBusy     = errors.New("kv: the file stayed locked")
	ErrFolder   = errors.New("kv: the path is a folder") // inside an OpenError
)

// OpenError is the system's refusal to open, lock or read a file.
type OpenError struct{ Err error }

func (e *OpenError) Error() string { return "kv: opening: " + e.Err.Error() }
func (e *OpenError) Unwrap() error { return e.Err }

// WriteError is a commit that failed. The file is as it was, unless the commit
// is Unconfirmed: it reached the file, but its last sync failed.
type WriteError struct {
	Err         error
	Unconfirmed bool
}

func (e *WriteError) Error() string { return "kv: writing: " + e.Err.Error() }
func (e *WriteError) Unwrap() error { return e.Err }

// Flaw is damage to a file's pages.
type Flaw struct {
	Kind   FlawKind
	Page   uint64 // for the kinds that are about one
	Detail string // for Unreadable
}

// FlawKind is what is wrong.
type FlawKind uint8

// The kinds.
const (
	BadPage     FlawKind = iota
	MissingPage          // the tree leads past the end of the file
	PageInUse            // and listed as free
	BadRecord            // its checksum fails
	CutShort
	Unreadable // bbolt panicked
)

func (f Flaw) Error() string {
	return fmt.Sprintf("kv: flaw of kind %d on page %d %s", f.Kind, f.Page, f.Detail)
}
