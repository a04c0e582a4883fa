package cmd

import (
	"context"
	"io"
	"runtime"
	"strings"

	"github.com/google/shlex"
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// session runs lines of input as commands, for batch and the prompt loop. It
// has a second tree of the same commands, so the grammar cannot differ.
type session struct {
	outer     *cli              // the command that reads the lines
	overrides []config.Override // its flags, which the lines inherit
	lines     *cli
	store     *persist.Store
	detach    bool
	followed  map[string]uint64 // each player's game, by folded name
}

func newSession(c *cli, cmd *cobra.Command, store *persist.Store, out io.Writer) *session {
	s := &session{outer: c, overrides: overrides(cmd.Flags()), lines: newCLI(c.env, out), store: store}
	s.followed = map[string]uint64{board.FoldName(c.settings.Player): c.options.game}
	s.lines.session = s
	s.lines.addCommands()
	return s
}

func (s *session) follow(g app.Summary) { s.followed[board.FoldName(g.Player)] = g.ID }

// allowSlowWork keeps the reading and writing of other files out of a batch's
// groups, which hold the data file.
func (c *cli) allowSlowWork() error {
	if c.session == nil {
		return nil
	}
	return c.appOn(c.session.store).AllowSlowWork()
}

// inherit adds the outer command's options to a line's.
func (s *session) inherit(line globalFlags) globalFlags {
	outer := s.outer.options
	line.config = outer.config
	// A program that waits for each line's reply must get one.
	line.quiet = outer.quiet || line.quiet && !outer.json
	line.json, line.delta = line.json || outer.json, line.delta || outer.delta
	return line
}

// splitLine splits a line into words as a shell does. A blank line or a comment
// has none.
func splitLine(line string) ([]string, error) {
	if !strings.ContainsAny(line, `"'\#`) {
		return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t\r\n\u3000", r) }), nil
	}
	escaped := line
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(line, `\`, `\\`) // there it parts a path, and escapes nothing
	}
	words, err := shlex.Split(escaped)
	if err != nil {
		return nil, fault.New(fault.Usage, "the line %q ends inside a quote or after a backslash; close it", fault.Clip(strings.TrimSpace(line)))
	}
	return words, nil
}

// run carries out one command, and leaves its error for report.
func (s *session) run(ctx context.Context, words []string) error {
	c := s.lines
	c.prepared = false
	if len(words) > 1 && words[0] == c.root.Name() {
		words = words[1:] // pasted from the shell, or from an error's advice
	}
	cmd, args, _ := c.root.Find(words)
	if cmd == c.root {
		return unknownCommand(cmd, words[0])
	}
	if !s.allows(cmd.Name()) {
		return notHere(cmd.Name())
	}

	defer resetFlags(cmd.Flags())
	if err := cmd.ParseFlags(args); err != nil {
		return flagFailure(cmd, err)
	}
	if cmd.Flags().Changed("db") || cmd.Flags().Changed("config") {
		return fault.New(fault.Usage, "--db and --config cannot change from line to line; give them to the command that reads the lines")
	}
	if c.flags.help {
		_ = c.prepare(cmd.Flags())
		return c.runHelp(cmd)
	}
	args = cmd.Flags().Args()
	if err := cmd.ValidateArgs(args); err != nil {
		return err
	}
	cmd.SetContext(ctx)
	return cmd.RunE(cmd, args)
}

func notHere(command string) error {
	return fault.New(fault.Usage, "%s cannot be run from here; run it as a command of its own", command)
}

// allows keeps out the commands that take over the input, print more than one
// reply, or need the data file to themselves.
func (s *session) allows(command string) bool {
	switch command {
	case "batch", "play", "replay", "generate", "simulate", "check", "completion":
		return false
	}
	return true
}

// report prints a line's error, if it had one, and sends its output on.
func (s *session) report(err error) error {
	c := s.lines
	if err != nil {
		if !c.prepared {
			c.options, c.style = s.inherit(globalFlags{}), s.outer.style
		}
		c.printError(err)
	}
	c.prepared = false
	return c.flush()
}
