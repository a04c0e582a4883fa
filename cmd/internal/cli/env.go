package cli

import (
	"io"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

// Env is the world that a command runs in. It mirrors the public cmd.Env.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	Now      func() time.Time
	NewSeed  func() uint64
	Defaults []byte
	Version  string
}

// ProgramVersion is Version, or else the one in the build information.
func (env Env) ProgramVersion() string {
	if info, ok := debug.ReadBuildInfo(); env.Version == "" && ok {
		return strings.Trim(info.Main.Version, "()")
	}
	return env.Version
}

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

// OnScreen reports whether w is a terminal that can be drawn on.
func (env Env) OnScreen(w io.Writer) bool {
	_, isTerminal := terminalWidth(w)
	return isTerminal && env.Getenv("TERM") != "dumb"
}

// Typed reports whether the input comes from a terminal.
func (env Env) Typed() bool {
	in, ok := env.In.(*os.File)
	return ok && term.IsTerminal(int(in.Fd()))
}

// Interactive reports whether a person is at both ends, so that a full screen
// can be used.
func (env Env) Interactive() bool { return env.Typed() && env.OnScreen(env.Out) }

// Watched reports whether the output goes to a terminal of any kind.
func (env Env) Watched() bool {
	_, isTerminal := terminalWidth(env.Out)
	return isTerminal
}

// Screen is the terminal of an interactive invocation.
func (in *Invocation) Screen(stops <-chan struct{}) tui.Screen {
	return tui.Screen{In: in.Env.In.(*os.File), Out: in.Env.Out, Style: in.Style, Keys: in.Settings.Keys, Stops: stops}
}
