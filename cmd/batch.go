package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/cmd/internal/repl"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
)

func batchCommand() (*cobra.Command, cli.Action) {
	var noSave, detach bool
	cmd := &cobra.Command{
		Use:   "batch",
		Short: i18n.Key("Read a command a line, and write a JSON reply a line"),
		Long:  i18n.Key("Read commands from standard input, one a line as typed in the shell less the program's name, and write one JSON reply for each. A reply is written once its move is on disk. An error is that line's reply, and the run goes on."),
		Example: `printf "new expert\nreveal 8 15\nhint\n" | minesweeper batch --delta
minesweeper batch --no-save < moves.txt`,
		Args: cli.Takes(0, 0),
	}
	cmd.Flags().BoolVar(&noSave, "no-save", false, i18n.Key("keep the games in memory, and leave the data file alone"))
	cmd.Flags().BoolVar(&detach, "detach", false, i18n.Key("never change the current game"))
	return cmd, func(in *cli.Invocation, _ []string) error {
		store := persist.InMemory()
		if !noSave {
			a, err := in.App()
			if err != nil {
				return err
			}
			store = a.Store
			if in.Options.Game.ID, err = a.ChosenID(); err != nil {
				return err
			}
		}
		return repl.Batch(in, store, detach)
	}
}
