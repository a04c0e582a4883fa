package cli

import (
	"io"
	"runtime/debug"
	"strings"
	"time"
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
