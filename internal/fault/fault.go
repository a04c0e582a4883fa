// Package fault is the one kind of error that reaches a user: a stable code
// for scripts, and a cause and a next step that are put into words at the edge.
package fault

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Code names a kind of failure. Scripts see it as error.code.
type Code string

// The machine or the data file failed.
const (
	IO          Code = "io"
	Damaged     Code = "damaged"
	ForeignFile Code = "foreign_file"
	TooNew      Code = "too_new"
)

// The input is wrong.
const (
	Usage      Code = "usage"
	OffBoard   Code = "off_board"
	BadBoard   Code = "bad_board"
	BadConfig  Code = "bad_config"
	BadFile    Code = "bad_file"
	TooLarge   Code = "too_large"
	Impossible Code = "impossible"
)

// The request is not possible in this state.
const (
	NoGame        Code = "no_game"
	NotFound      Code = "not_found"
	Exists        Code = "exists"
	GameOver      Code = "game_over"
	NotStarted    Code = "not_started"
	NotFinished   Code = "not_finished"
	NothingToUndo Code = "nothing_to_undo"
)

// Busy means that the data file stayed locked.
const Busy Code = "busy"

// ExitStatus is the process's exit status for a failure of this kind.
func (c Code) ExitStatus() int {
	switch c {
	case Usage, OffBoard, BadBoard, BadConfig, BadFile, TooLarge, Impossible:
		return 2
	case NoGame, NotFound, Exists, GameOver, NotStarted, NotFinished, NothingToUndo:
		return 3
	case Busy:
		return 4
	default:
		return 1
	}
}

// Error is a failure, told on one line as "cause; next step". A next step that
// takes a command, a flag or a key is left out of the Message, and given as Next.
type Error struct {
	Code    Code
	Message i18n.Message
	Next    Step
	Mines   int         // for FewerMines
	Name    string      // for LoadOrReplace
	Cut     board.Sides // for NameCut
	Board   *board.View // as it was read from a picture, to be shown with the error

	cause error
}

// New makes an Error. The format must be a literal, as for i18n.M.
func New(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Message: i18n.M(format, args...)}
}

// Then sets the next step, and returns e.
func (e *Error) Then(next Step) *Error {
	e.Next = next
	return e
}

// Showing sets the board that was read, and returns e.
func (e *Error) Showing(v board.View) *Error {
	e.Board = &v
	return e
}

// Wrapping sets the error that led to e, and returns e.
func (e *Error) Wrapping(cause error) *Error {
	e.cause = cause
	return e
}

func (e *Error) Error() string { return e.Message.String() }

// Unwrap returns the error that led to e, if any.
func (e *Error) Unwrap() error { return e.cause }

// From returns err as an Error. One that it does not know is the machine's: IO.
func From(err error) *Error {
	if e := known(err); e != nil {
		return e
	}
	return &Error{Code: IO, Message: i18n.M("the system reported: %s", err.Error()), cause: err}
}

// Is reports whether err is a failure that From knows, and gives this code.
func Is(err error, code Code) bool {
	e := known(err)
	return e != nil && e.Code == code
}

func known(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	if e := fromBoard(err); e != nil {
		return e.Wrapping(err)
	}
	return nil
}

// Reason words an operating system's error without the operation and the
// path, for a message that names the file itself.
func Reason(err error) i18n.Message {
	const invalidName = syscall.Errno(123) // on Windows, as for a wildcard that matched nothing
	switch {
	case errors.Is(err, fs.ErrNotExist), runtime.GOOS == "windows" && errors.Is(err, invalidName):
		return i18n.M("no such file or folder")
	case errors.Is(err, fs.ErrPermission):
		return i18n.M("permission denied")
	}
	if e := known(err); e != nil {
		return e.Message
	}
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	} else if link, ok := errors.AsType[*os.LinkError](err); ok {
		err = link.Err
	}
	return i18n.M("%s", err.Error())
}
