// Package cmd is the command line: flags in, an exit status out. It is the only
// user of cobra, and has a file for each command.
package cmd

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/lines"
	"github.com/minesweeper/minesweeper/internal/ui/render"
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

// Run carries out one command line, less the program's name, and returns the
// exit status.
func Run(env Env, args []string) int {
	if len(args) == 0 && mousetrap.StartedByExplorer() {
		args = []string{"play"} // the window would close on the help at once
	}
	sh := newShell(env, args)
	err := sh.execute()
	in := sh.running
	if in == nil {
		in = sh.guessInvocation()
	}
	if err == nil {
		err = in.flush()
	}
	switch {
	case err != nil:
		if in.printError(err); in.flush() != nil && in.options.json {
			in.complain(err)
		}
		return fault.From(err).Code.ExitStatus()
	case in.failed:
		return fault.Damaged.ExitStatus()
	case in.options.exitStatus && in.status == board.Won:
		return exitWon
	case in.options.exitStatus && in.status == board.Lost:
		return exitLost
	default:
		return 0
	}
}

// Commands returns the tree of commands, for generating manual pages.
func Commands() *cobra.Command { return newShell(Env{Out: io.Discard}, nil).root }

// shell runs the command line that started the program.
type shell struct {
	*tree
	env     Env
	args    []string
	out     *bufio.Writer
	running *invocation // nil until the command line has parsed
}

func newShell(env Env, args []string) *shell {
	var first string
	if len(args) > 0 {
		first = args[0]
	}
	sh := &shell{tree: newTree(first), env: env, args: args, out: bufio.NewWriter(env.Out)}
	for cmd, e := range sh.entries {
		cmd.RunE = func(_ *cobra.Command, args []string) error { return sh.run(e, args) }
	}
	sh.root.SetOut(sh.out)
	sh.root.SetErr(env.Err)
	sh.root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		sh.running, _ = sh.invoke(cmd) // help must work even when the settings are broken
		printHelp(sh.running, cmd)
	})
	if strings.HasPrefix(first, cobra.ShellCompRequestCmd) {
		addCompletions(sh)
	}
	return sh
}

// execute turns a panic into an error: a user has no use for a stack trace.
func (sh *shell) execute() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fault.New(fault.IO, "minesweeper met a fault of its own (%q)", fmt.Sprint(cause)).Then(fault.CheckDataFile)
		}
	}()
	// cobra would take nil for os.Args.
	sh.root.SetArgs(append([]string{}, sh.args...))
	return sh.root.Execute()
}

func (sh *shell) run(e entry, args []string) (err error) {
	if sh.running, err = sh.invoke(e.cobra); err != nil && !e.is(anySettings) {
		return err
	}
	if sh.flags.json && !e.is(printsJSON) {
		return noJSON(e.name)
	}
	return e.act(sh.running, args)
}

// invoke makes the invocation of a command whose flags have been parsed.
func (sh *shell) invoke(cmd *cobra.Command) (*invocation, error) {
	in, err := sh.newInvocation(sh.flags, overrides(cmd.Flags()))
	in.cmd = cmd
	return in, err
}

func (sh *shell) newInvocation(options globalFlags, given []config.Override) (*invocation, error) {
	settings, style, err := configure(sh.env, options.config, given)
	style.Shell = render.Shell{Program: "minesweeper ", ByID: options.game != 0, Game: options.game}
	for _, o := range given {
		if o.Key == "player" || o.Key == "db" {
			style.Shell.Flags += " " + o.Flag + " " + lines.Quote(o.Value)
		}
	}
	if options.config != "" {
		style.Shell.Flags += " --config " + lines.Quote(options.config)
	}
	return &invocation{
		ctx: context.Background(), env: sh.env, options: options, settings: settings, style: style,
		seat: &seat{followed: map[string]uint64{}}, stdin: sh.env.In, out: sh.out,
	}, err
}

// guessInvocation finds out how to word things for a command line that may not
// parse.
func (sh *shell) guessInvocation() *invocation {
	var options globalFlags
	var given []config.Override
	for i, arg := range sh.args {
		name, argument, joined := strings.Cut(arg, "=")
		if !joined && i+1 < len(sh.args) {
			argument = sh.args[i+1]
		}
		switch {
		case arg == "--json":
			options.json = true
		case name == "--json":
			options.json, _ = strconv.ParseBool(argument)
		case name == "--config":
			options.config = argument
		case name == "--lang":
			given = []config.Override{{Key: "lang", Flag: name, Value: argument}}
		}
	}
	// Whatever is wrong with the settings, the first error is the one to report.
	in, _ := sh.newInvocation(options, given)
	return in
}
