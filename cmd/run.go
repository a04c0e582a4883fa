// Package cmd is the command line. It has the table of commands, and a file for
// each that declares its words and flags, and calls a use case.
package cmd

import (
	"io"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
)

// Env is the world that a command runs in.
type Env struct {
	In       io.Reader
	Out, Err io.Writer
	Getenv   func(string) string
	Now      func() time.Time
	NewSeed  func() uint64
	Defaults []byte // the default settings, as YAML
	Version  string // "" takes it from the build information
}

// Run carries out one command line, less the program's name, and returns the
// exit status.
func Run(env Env, args []string) int {
	if len(args) == 0 && mousetrap.StartedByExplorer() {
		args = []string{"play"} // the window would close on the help at once
	}
	return program().Run(cli.Env(env), args)
}

// Commands returns the tree of commands, for generating manual pages.
func Commands() *cobra.Command { return program().Tree() }
