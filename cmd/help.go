package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func helpCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   i18n.Key("Explain a command"),
		Example: "minesweeper help\nminesweeper help reveal",
		Args:    cli.Takes(0, 1),
	}
	return cmd, func(in *cli.Invocation, args []string) error {
		topic, rest, _ := cmd.Root().Find(args)
		if len(rest) > 0 {
			return cli.UnknownCommand(cmd.Root(), rest[0])
		}
		return in.Help(topic)
	}
}
