package cmd

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// session runs lines of input as commands, for batch and the prompt.
type session struct {
	*tree
	// blank is the invocation of a line that gives no flags of its own.
	blank     invocation
	overrides []config.Override // the outer command's, which the lines inherit
	status    board.Status      // of the last game that a line acted on
}

// newSession makes a session whose lines inherit the flags of the outer command.
func newSession(outer *invocation, store *persist.Store, out io.Writer) *session {
	s := &session{tree: newTree(""), overrides: overrides(outer.cmd.Flags())}
	s.blank = invocation{
		env: outer.env, options: outer.options, settings: outer.settings, style: outer.style, out: bufio.NewWriter(out),
		seat: &seat{store: store, followed: map[string]uint64{board.FoldName(outer.settings.Player): outer.options.game}},
	}
	// A line needs neither the program's name nor the flags that it inherits.
	s.blank.options.game, s.blank.style.Shell = 0, render.Shell{}
	return s
}

// request is a line that gets a reply: its words, or what is wrong with it.
type request struct {
	words []string
	err   error
	at    time.Time
}

// answer carries out a line, and sends on its output or its error. Its own error
// is the output's, or app.ErrSlow for a line that it left undone.
func (s *session) answer(ctx context.Context, r request) error {
	in := s.blank
	in.ctx, in.at = ctx, r.at
	if r.err == nil {
		r.err = s.run(&in, r.words)
	}
	switch {
	case errors.Is(r.err, app.ErrSlow):
		return r.err
	case r.err != nil && ctx.Err() == nil:
		in.printError(r.err)
	case in.acted:
		s.status = in.status
	}
	return in.flush()
}

func (s *session) run(in *invocation, words []string) error {
	if len(words) > 1 && words[0] == s.root.Name() {
		words = words[1:] // pasted from the shell
	}
	cmd, args, _ := s.root.Find(words)
	e := s.entries[cmd]
	switch {
	case cmd == s.root:
		return unknownCommand(cmd, words[0])
	case !e.is(asLine) || in.options.json && !e.is(printsJSON):
		return notHere(e.name)
	case !e.is(quick) && in.seat.store.Grouped():
		return app.ErrSlow
	}

	defer resetFlags(cmd.Flags())
	if err := cmd.ParseFlags(args); err != nil {
		return s.flagFailure(cmd, err)
	}
	args = cmd.Flags().Args()
	if err := s.apply(in, cmd); err != nil {
		return err
	}
	switch {
	case s.flags.help && s.blank.options.json:
		return notHere("help")
	case s.flags.help:
		return runHelp(in, cmd)
	case in.options.json && !e.is(printsJSON):
		return noJSON(e.name)
	}
	if err := cmd.ValidateArgs(args); err != nil {
		return err
	}
	return e.act(in, args)
}

// apply adds a line's own flags to those that it inherits.
func (s *session) apply(in *invocation, cmd *cobra.Command) (err error) {
	if cmd.Flags().Changed("db") || cmd.Flags().Changed("config") {
		return fault.New(fault.Usage, "--db and --config cannot change from line to line; give them to the command that reads the lines")
	}
	line, o := s.flags, &in.options
	// A program that waits for each line's reply must get one.
	o.quiet = o.quiet || line.quiet && !o.json
	o.json, o.delta, o.game = o.json || line.json, o.delta || line.delta, line.game

	if given := overrides(cmd.Flags()); len(given) > 0 {
		given = append(slices.DeleteFunc(slices.Clone(s.overrides), func(outer config.Override) bool {
			return slices.ContainsFunc(given, func(o config.Override) bool { return o.Key == outer.Key })
		}), given...)
		in.settings, in.style, err = configure(in.env, o.config, given)
	}
	in.cmd, in.style.Shell = cmd, render.Shell{ByID: o.game != 0, Game: o.game}
	return err
}

func notHere(command string) error {
	return fault.New(fault.Usage, "%s cannot be run from here; run it as a command of its own", command)
}
