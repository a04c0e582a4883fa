// Package cmd is the command line: flags in, an exit status out. It is the only
// user of cobra, and has a file for each command.
package cmd

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/render"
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

// The exit statuses of --exit-status.
const (
	exitWon  = 10
	exitLost = 11
)

// cli is a tree of commands and the state of the one that is running.
type cli struct {
	env   Env
	out   *bufio.Writer
	root  *cobra.Command
	flags globalFlags
	// session is set when the commands are the lines of a batch or a prompt loop.
	session *session

	prepared bool // the three below are those of the running command
	options  globalFlags
	settings config.Settings
	style    render.Style

	notes  []string     // for stderr, once the result is out
	status board.Status // of the last game that a command acted on
	failed bool         // the result itself reports a failure
}

// Run carries out one command line, less the program's name, and returns the
// exit status.
func Run(env Env, args []string) int {
	c := newCLI(env, env.Out)
	c.addCommandsFor(args)
	if len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd) {
		c.prepareAnyway(args)
		c.addCompletions()
	}
	// cobra would take nil for os.Args.
	c.root.SetArgs(append([]string{}, args...))

	err := c.execute()
	if err == nil {
		err = c.flush()
	}
	switch {
	case err != nil:
		c.prepareAnyway(args)
		c.printError(err)
		if failure := c.flush(); failure != nil && c.options.json {
			c.options.json = false
			c.printError(err)
		}
		return fault.From(err).Code.ExitStatus()
	case c.failed:
		return fault.Damaged.ExitStatus()
	case c.options.exitStatus && c.status == board.Won:
		return exitWon
	case c.options.exitStatus && c.status == board.Lost:
		return exitLost
	default:
		return 0
	}
}

// execute turns a panic into an error: a user has no use for a stack trace.
func (c *cli) execute() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fault.New(fault.IO, "minesweeper met a fault of its own (%q)", fmt.Sprint(cause)).Then(fault.CheckDataFile)
		}
	}()
	return c.root.Execute()
}

// Commands returns the tree of commands, for generating manual pages.
func Commands() *cobra.Command {
	c := newCLI(Env{}, io.Discard)
	c.addCommands()
	return c.root
}
