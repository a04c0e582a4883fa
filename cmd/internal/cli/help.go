package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// PrintHelp explains a command.
func (in *Invocation) PrintHelp(cmd *cobra.Command) {
	s, w := in.Style, in.Out
	heading := func(title string) { fmt.Fprintf(w, "\n%s\n", s.Paint(render.Bold, s.T("%s:", s.Text(title)))) }

	about := s.Text(cmd.Short)
	if cmd.Long != "" {
		about = s.Text(cmd.Long)
	}
	fmt.Fprintln(w, strings.Join(render.Wrap(about, render.UsualWidth), "\n"))
	heading(i18n.Key("Usage"))
	if cmd.HasParent() {
		fmt.Fprintln(w, "  minesweeper", cmd.Use, s.T("[flags]"))
		for _, alias := range cmd.Aliases {
			fmt.Fprintln(w, "  minesweeper", strings.Replace(cmd.Use, cmd.Name(), alias, 1), s.T("[flags]"))
		}
	} else {
		fmt.Fprintln(w, "  minesweeper COMMAND", s.T("[flags]"))
	}
	heading(i18n.Key("Examples"))
	for example := range strings.SplitSeq(cmd.Example, "\n") {
		fmt.Fprintln(w, " ", example)
	}
	for _, group := range cmd.Groups() {
		heading(group.Title)
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID {
				fmt.Fprintf(w, "  %-12s%s\n", sub.Name(), s.Text(sub.Short))
			}
		}
	}
	if own := cmd.LocalNonPersistentFlags(); own.HasAvailableFlags() {
		heading(i18n.Key("Flags"))
		in.printFlags(own, func(string) bool { return true })
	}
	heading(i18n.Key("Global flags"))
	in.printFlags(cmd.Root().PersistentFlags(), func(flag string) bool {
		return !cmd.HasParent() || actsOn(flag, in.dispatcher.entries[cmd].Command)
	})
}

func (in *Invocation) printFlags(flags *pflag.FlagSet, listed func(flag string) bool) {
	var table render.Table
	flags.VisitAll(func(f *pflag.Flag) {
		if !listed(f.Name) {
			return
		}
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if f.NoOptDefVal == "" {
			name += " " + f.Value.Type()
		}
		table.Add(name, in.Style.Text(f.Usage))
	})
	table.Write(in.Out, "  ")
}
