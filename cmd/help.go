package cmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/render"
)

func newHelpCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   i18n.Key("Explain a command"),
		Example: "minesweeper help\nminesweeper help reveal",
		Args:    takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// Help must work even when the settings are broken.
			_ = c.prepare(cmd.Flags())
			topic, rest, _ := c.root.Find(args)
			if len(rest) > 0 {
				return unknownCommand(c.root, rest[0])
			}
			return c.runHelp(topic)
		},
	}
}

func (c *cli) runHelp(topic *cobra.Command) error {
	if err := c.refuseJSON("help"); err != nil {
		return err
	}
	c.printHelp(topic, nil)
	return nil
}

func (c *cli) printHelp(cmd *cobra.Command, _ []string) {
	const width = 80
	if !c.prepared {
		_ = c.prepare(cmd.Flags())
	}
	s, w := c.style, c.out
	heading := func(title string) { fmt.Fprintf(w, "\n%s\n", s.Paint(render.Bold, s.T("%s:", s.Text(title)))) }

	about := s.Text(cmd.Short)
	if cmd.Long != "" {
		about = s.Text(cmd.Long)
	}
	fmt.Fprintln(w, strings.Join(render.Wrap(about, width), "\n"))
	heading(i18n.Key("Usage"))
	if cmd != c.root {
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
		c.printFlags(w, own)
	}
	heading(i18n.Key("Flags of every command"))
	c.printFlags(w, c.root.PersistentFlags())
}

func (c *cli) printFlags(w io.Writer, flags *pflag.FlagSet) {
	var table render.Table
	flags.VisitAll(func(f *pflag.Flag) {
		name := "--" + f.Name
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if f.NoOptDefVal == "" {
			name += " " + f.Value.Type()
		}
		table.Add(name, c.style.Text(f.Usage))
	})
	table.Write(w, "  ")
}
