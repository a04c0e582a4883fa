package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func configCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:     "config",
		Short:   i18n.Key("Show each setting and where it came from"),
		Long:    i18n.Key("Show each setting, its value and where it came from, and the files that were read or skipped. A flag wins over a MINESWEEPER_* variable, then ./config.yaml, then the file in your config folder."),
		Example: "minesweeper config\nMINESWEEPER_THEME=stars minesweeper config --json",
		Args:    cli.Takes(0, 0),
	}
	return cmd, func(in *cli.Invocation, _ []string) error {
		return cli.Reply(in, func() protocol.Config { return protocol.NewConfig(in.Settings, in.Style.Lang) },
			func(w io.Writer) { in.Style.Settings(w, in.Settings) })
	}
}

func configReplies(in *cli.Invocation, _ []string) protocol.Field {
	return protocol.FieldsOf(protocol.NewConfig(in.Settings, in.Style.Lang))
}
