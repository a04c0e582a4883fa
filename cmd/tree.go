package cmd

import (
	"slices"
	"sync"

	"github.com/spf13/cobra"
)

// tree is the table of commands as cobra parses it. The shell has one, and so
// has each batch or prompt, so their grammars cannot differ.
type tree struct {
	root    *cobra.Command
	flags   globalFlags // as last parsed
	entries map[*cobra.Command]entry
}

// entry is a command in a tree.
type entry struct {
	command
	cobra *cobra.Command
	act   action
}

// configureCobra guards the switches that cobra has only as globals.
var configureCobra sync.Once

// newTree declares the commands that a command line with this first word needs.
// A move needs only its own, and the rest would add a few percent to its cost.
func newTree(firstWord string) *tree {
	configureCobra.Do(func() {
		cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
		cobra.MousetrapHelpText = "" // or a start from Explorer waits five seconds, and exits
	})
	t := &tree{entries: map[*cobra.Command]entry{}}
	t.root = t.declare(command{declare: rootCommand, traits: printsJSON})
	t.root.SetFlagErrorFunc(t.flagFailure)
	t.flags.register(t.root.PersistentFlags())

	table := groups()
	for _, g := range table {
		if i := slices.IndexFunc(g.commands, func(c command) bool { return c.name == firstWord && c.takes == cells }); i >= 0 {
			t.root.AddCommand(t.declare(g.commands[i]))
			return t
		}
	}
	for _, g := range table {
		t.root.AddGroup(&cobra.Group{ID: g.title, Title: g.title})
		for _, c := range g.commands {
			cmd := t.declare(c)
			cmd.GroupID = g.title
			if t.root.AddCommand(cmd); c.takes == aCommand {
				t.root.SetHelpCommand(cmd)
			}
		}
	}
	return t
}

func (t *tree) declare(c command) *cobra.Command {
	cmd, act := c.declare()
	t.entries[cmd] = entry{c, cmd, act}
	return cmd
}
