package cmd

import (
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func importCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:   "import PATH...",
		Short: i18n.Key("Add replays from other programs, or merge a data file"),
		Long:  i18n.Key("Store AVF, RMV, MVF, EVF and RAWVF replays, or whole folders of them, as your games, with totals of their own in stats. Given another data file, merge every player's games, saves and results from it. Importing again adds nothing, and the files are never changed."),
		Example: `minesweeper import ~/Arbiter/videos
minesweeper import best.avf old/*.mvf --player Ann
minesweeper import laptop.db`,
		Args: takes(1, math.MaxInt),
	}
	return cmd, onData(runImport)
}

func runImport(in *invocation, a app.App, paths []string) error {
	if in.stdin == nil && slices.Contains(paths, standardStream) {
		return stdinTaken()
	}
	bar := newProgress(in, i18n.Key("Importing"))
	a.Progress = bar.report
	imported, err := a.Import(in.ctx, paths, in.stdin)
	if bar.erase(); err != nil {
		return err
	}
	if !in.options.json {
		// These are errors, so --quiet does not hide them.
		for _, skipped := range imported.Skipped {
			in.notes = append(in.notes, in.style.T("Skipped %s", in.style.Failure(skipped.Cause)))
		}
	}
	return reply(in, func() protocol.Imported { return protocol.NewImported(imported, in.style.Failure) }, func(w io.Writer) {
		in.style.Imported(w, imported)
	})
}
