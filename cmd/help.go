package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func helpCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "help [COMMAND|rules|terms]",
		Short:   i18n.Key("Explain a command, the rules, or terms such as 3BV"),
		Example: "minesweeper help\nminesweeper help reveal\nminesweeper help rules\nminesweeper help terms",
		Args:    cli.Takes(0, 1),
	}
	return cmd, func(in *cli.Invocation, args []string) error {
		topic, rest, _ := cmd.Root().Find(args)
		switch {
		case len(rest) == 0:
			in.PrintHelp(topic)
		case guides()[rest[0]] != nil:
			guides()[rest[0]](in.Style, in.Out)
		default:
			return cli.UnknownCommand(cmd.Root(), rest[0])
		}
		return nil
	}
}

// guides are the topics of help that are not commands.
func guides() map[string]func(render.Style, io.Writer) {
	return map[string]func(render.Style, io.Writer){"rules": render.Style.Rules, "terms": render.Style.Terms}
}
