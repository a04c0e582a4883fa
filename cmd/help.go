package cmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func helpCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   i18n.Key("Explain a command"),
		Example: "minesweeper help\nminesweeper help reveal",
		Args:    takes(0, 1),
	}
	return cmd, func(in *invocation, args []string) error {
		topic, rest, _ := cmd.Root().Find(args)
		if len(rest) > 0 {
			return unknownCommand(cmd.Root(), rest[0])
		}
		return runHelp(in, topic)
	}
}

func runHelp(in *invocation, topic *cobra.Command) error {
	if in.options.json {
		return noJSON("help")
	}
	printHelp(in, topic)
	return nil
}

func printHelp(in *invocation, cmd *cobra.Command) {
	s, w := in.style, in.out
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
		printFlags(in, w, own)
	}
	heading(i18n.Key("Flags of every command"))
	printFlags(in, w, cmd.Root().PersistentFlags())
}

func printFlags(in *invocation, w io.Writer, flags *pflag.FlagSet) {
	var table render.Table
	flags.VisitAll(func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if f.NoOptDefVal == "" {
			name += " " + f.Value.Type()
		}
		table.Add(name, in.style.Text(f.Usage))
	})
	table.Write(w, "  ")
}
