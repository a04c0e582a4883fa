package cmd

import (
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func importCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:   "import PATH...",
		Short: i18n.Key("Add replays from other programs, or merge a data file"),
		Long:  i18n.Key("Store AVF, RMV, MVF, EVF and RAWVF replays, or whole folders of them, as your games, with totals of their own in stats. Given another data file, merge every player's games, saves and results from it. Importing again adds nothing, and the files are never changed."),
		Example: `minesweeper import Arbiter/videos
minesweeper import best.avf old/*.mvf --player Ann
minesweeper import laptop.db`,
		Args: cli.Takes(1, math.MaxInt),
	}
	return cmd, cli.WithApp(runImport)
}

func runImport(in *cli.Invocation, a app.App, paths []string) error {
	bar := cli.NewProgress(in, i18n.Key("Importing"))
	a.Progress = bar.Report
	imported, err := a.Import(in.Ctx, paths)
	bar.Erase()
	if err != nil {
		return err
	}
	if !in.Options.AllJSON() {
		for _, skipped := range imported.Skipped {
			in.Complain(in.Style.T("Skipped %s", in.Style.Failure(skipped.Cause)))
		}
	}
	return cli.Reply(in, func() protocol.Imported { return protocol.NewImported(imported, in.Style.Failure) }, func(w io.Writer) {
		in.Style.Imported(w, imported)
	})
}
