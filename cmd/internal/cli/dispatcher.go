package cli

import (
	"cmp"
	"runtime"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// dispatcher is the table of commands as cobra parses it. It serves the shell, a
// batch and the prompt alike, so their grammars cannot differ.
type dispatcher struct {
	program Program
	root    *cobra.Command
	flags   Options // as last parsed
	entries map[*cobra.Command]entry
}

// entry is a command that has been declared.
type entry struct {
	Command
	act Action
}

// configureCobra guards the switches that cobra has only as globals.
var configureCobra sync.Once

// newDispatcher declares the commands that a command line with this first word
// needs. A move needs only its own, and the rest would add a few percent to its cost.
func newDispatcher(p Program, firstWord string) *dispatcher {
	configureCobra.Do(func() {
		cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
	})
	d := &dispatcher{program: p, entries: map[*cobra.Command]entry{}}
	d.root = d.declare(p.Root)
	d.flags.register(d.root.PersistentFlags())

	for _, g := range p.Groups {
		if i := slices.IndexFunc(g.Commands, func(c Command) bool { return c.Name == firstWord && c.Takes == Cells }); i >= 0 {
			d.root.AddCommand(d.declare(g.Commands[i]))
			return d
		}
	}
	for _, g := range p.Groups {
		d.root.AddGroup(&cobra.Group{ID: g.Title, Title: g.Title})
		for _, c := range g.Commands {
			cmd := d.declare(c)
			cmd.GroupID = g.Title
			d.root.AddCommand(cmd)
			if c.Takes == ACommand {
				d.root.SetHelpCommand(cmd)
			}
		}
	}
	return d
}

func (d *dispatcher) declare(c Command) *cobra.Command {
	cmd, act := c.Declare()
	cmd.Run = func(*cobra.Command, []string) {} // or cobra takes it for a mere topic of help
	d.entries[cmd] = entry{c, act}
	return cmd
}

// Dispatch carries out the command that the words name. Its error is app.ErrSlow
// for a line that it left undone.
func (in *Invocation) Dispatch(words []string) error {
	d := in.dispatcher
	cmd, args, _ := d.root.Find(words)
	e, inBatch := d.entries[cmd], in.Options.JSON
	if err := in.admit(cmd, words); err != nil {
		return err
	}
	defer resetFlags(cmd.Flags())
	if err := cmd.ParseFlags(args); err != nil {
		return flagFailure(cmd, e.Takes, err)
	}
	in.Cmd, args = cmd, cmd.Flags().Args()
	if runtime.GOOS == "windows" && (e.Takes == AFile || e.Takes == AGame) {
		args = expandWildcards(args)
	}
	if in.isLine && (cmd.Flags().Changed("db") || cmd.Flags().Changed("config")) {
		return fault.New(fault.Usage, "--db and --config cannot change from line to line; give them to the command that reads the lines")
	}
	if inBatch && d.flags.get != "" {
		return noGetInBatch()
	}

	badSettings := in.apply(d.flags, overrides(cmd.Flags()))
	badArguments := cmd.ValidateArgs(args)
	switch {
	case d.flags.help && inBatch:
		return notHere("help")
	case d.flags.help:
		in.PrintHelp(cmd)
		return nil
	case badArguments != nil:
		return badArguments
	case badSettings != nil && !e.Is(AnySettings):
		return badSettings
	case in.Options.JSON && !e.Is(PrintsJSON):
		return NoJSON(e.Name)
	}
	if err := cmp.Or(in.readGameVariable(e.Command), in.selectFields(e.Replies, args)); err != nil {
		return err
	}
	return e.act(in, args)
}

// selectFields checks --get before the command can change anything.
func (in *Invocation) selectFields(replies Replies, args []string) (err error) {
	switch {
	case in.Options.get == "":
		return nil
	case replies == nil:
		return noGetInBatch()
	}
	in.selection, err = replies(in, args).Select(in.Options.get)
	return err
}

// admit refuses a line whose command cannot run as one, or cannot run now.
func (in *Invocation) admit(cmd *cobra.Command, words []string) error {
	switch e := in.dispatcher.entries[cmd]; {
	case !in.isLine:
		return nil
	case !cmd.HasParent():
		return UnknownCommand(cmd, words[0])
	case !e.Is(AsLine) || in.Options.JSON && !e.Is(PrintsJSON):
		return notHere(e.Name)
	case !e.Is(Quick):
		return in.AppForFiles().AllowSlow()
	default:
		return nil
	}
}

// Commands lists the commands in the order of the help.
func (in *Invocation) Commands() (all []Command) {
	for _, g := range in.dispatcher.program.Groups {
		all = append(all, g.Commands...)
	}
	return all
}
