package cmd

import (
	"fmt"
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func rootCommand() (*cobra.Command, cli.Action) {
	var version bool
	root := &cobra.Command{
		Use:   "minesweeper",
		Short: i18n.Key("Minesweeper for the shell"),
		Long:  i18n.Key("Minesweeper for the shell: one command per move, or full screen. Every move is saved. A cell is ROW COL, counted from 1 at the top left."),
		Example: `minesweeper new expert
minesweeper reveal 8 15
minesweeper flag 3 4
minesweeper hint
minesweeper play`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return cli.UnknownCommand(cmd, args[0])
			}
			return nil
		},
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.Flags().BoolVar(&version, "version", false, i18n.Key("print the version"))
	return root, func(in *cli.Invocation, _ []string) error {
		switch {
		case version:
			return printVersion(in)
		case in.Options.JSON:
			return cli.NoJSON("help")
		}
		in.PrintHelp(root)
		return nil
	}
}

func printVersion(in *cli.Invocation) error {
	version := in.Env.ProgramVersion()
	return cli.Reply(in, func() protocol.Version { return protocol.Version{Version: version} }, func(w io.Writer) {
		fmt.Fprintf(w, "minesweeper version %s (%s, %s/%s)\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	})
}
