package cmd

import (
	"io"
	"os"

	"golang.org/x/term"
)

// The escape sequences that are used outside the full screen.
const (
	clearScreen = "\x1b[H\x1b[2J"
	clearLine   = "\r\x1b[K"
)

// terminalWidth reports whether w is a terminal, and its columns if it says.
func terminalWidth(w io.Writer) (width int, isTerminal bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	width, _, err := term.GetSize(int(file.Fd()))
	return max(width, 0), err == nil && enableEscapes(file)
}

// onScreen reports whether w is a terminal that can be drawn on.
func (env Env) onScreen(w io.Writer) bool {
	_, isTerminal := terminalWidth(w)
	return isTerminal && env.Getenv("TERM") != "dumb"
}

// interactive reports whether a person is at both ends, so that a full screen
// can be used.
func (env Env) interactive() bool {
	in, ok := env.In.(*os.File)
	return ok && term.IsTerminal(int(in.Fd())) && env.onScreen(env.Out)
}
