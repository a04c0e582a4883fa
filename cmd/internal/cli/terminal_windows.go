package cli

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// enableEscapes asks a console to read escape sequences, and reports whether it will.
func enableEscapes(console *os.File) bool {
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// checkReader cannot tell here whether a pipe still has a reader.
func checkReader(*os.File) error { return nil }

// isSilentPipeFailure reports whether the output's reader has gone, which on Unix
// would have ended the program without a word.
func isSilentPipeFailure(err error) bool {
	return errors.Is(err, windows.ERROR_NO_DATA) || errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}
