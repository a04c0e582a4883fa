package cmd

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/picture"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// format is one of the things that export writes.
type format struct {
	name    string
	endings []string // of file names, beside its own name
	binary  bool
	write   func(app.App, io.Writer) error
}

func formats(version string) []format {
	return []format{
		{name: "board", endings: []string{"txt", ""}, write: exportLayout(boardfile.WriteText)},
		{
			name: "mbf", endings: []string{"abf"}, binary: true,
			write: exportLayout(func(w io.Writer, b boardfile.Board) error { return boardfile.WriteMBF(w, b.Layout) }),
		},
		{name: "mine", write: exportPosition(func(w io.Writer, f picture.Frame) error { return boardfile.WriteMine(w, f.View) })},
		{name: "moves", write: exportMoves},
		{name: "id", write: exportLayout(boardfile.WriteID)},
		{name: "evf", binary: true, write: exportReplay(replayfile.WriteEVF, version)},
		{name: "rawvf", write: exportReplay(replayfile.WriteRAWVF, version)},
		{name: "png", binary: true, write: exportPosition(picture.PNG)},
		{name: "svg", write: exportPosition(picture.SVG)},
		{name: "gif", binary: true, write: exportAnimation},
	}
}

func formatNames() (names []string) {
	for _, f := range formats("") {
		names = append(names, f.name)
	}
	return names
}

func exportCommand() (*cobra.Command, cli.Action) {
	var name, output string
	cmd := &cobra.Command{
		Use:   "export",
		Short: i18n.Key("Write the game as a board file, a replay or a picture"),
		Long:  i18n.Key("Write the game to standard output or a file.\n\nboard (the default), mbf and id (a Tatham ID) give the mines; evf and rawvf are replay files, which hold them too. These make an unfinished game practice. mine is the position, for other solvers. moves is a batch line for each move. png and svg draw the position, and gif animates the game."),
		Example: `minesweeper export -o game.png
minesweeper export -o game.gif --game 7
minesweeper export -o game.evf
minesweeper export --format id`,
		Args: cli.Takes(0, 0),
	}
	cmd.Flags().Var(cli.Text(&name, "FORMAT"), "format", i18n.Key("board, mbf, id, evf, rawvf, mine, moves, png, svg or gif"))
	cmd.Flags().VarP(cli.Text(&output, "FILE"), "output", "o", i18n.Key("write to this file; its ending can give the format"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, _ []string) error {
		return runExport(in, a, strings.ToLower(name), cmp.Or(output, app.StandardStream))
	})
}

func runExport(in *cli.Invocation, a app.App, name, output string) error {
	f, err := findFormat(formats(in.Env.ProgramVersion()), name, output)
	if err != nil {
		return err
	}
	if f.binary && in.Env.Watched() && output == app.StandardStream {
		return fault.New(fault.Usage, "%[1]s is not text, so it would garble the terminal; name a file with -o game.%[1]s", f.name)
	}
	return in.Export(a, output, f.write)
}

func findFormat(all []format, name, output string) (format, error) {
	wanted := cmp.Or(name, ending(output))
	i := slices.IndexFunc(all, func(f format) bool { return f.name == wanted || name == "" && slices.Contains(f.endings, wanted) })
	switch {
	case i >= 0:
		return all[i], nil
	case name != "":
		return format{}, fault.New(fault.Usage, "there is no format %q; choose from %s", fault.Clip(name), strings.Join(formatNames(), ", "))
	default:
		return format{}, fault.New(fault.Usage, "the ending of %q names no format; add --format with one of %s", output, strings.Join(formatNames(), ", "))
	}
}

func exportLayout(write func(io.Writer, boardfile.Board) error) func(app.App, io.Writer) error {
	return func(a app.App, w io.Writer) error {
		shown, err := a.Peek()
		if err != nil {
			return err
		}
		return write(w, boardfile.Board{Layout: shown.Layout, Start: shown.SafeStart})
	}
}

func exportPosition(write func(io.Writer, picture.Frame) error) func(app.App, io.Writer) error {
	return func(a app.App, w io.Writer) error {
		g, err := a.Show()
		if err != nil {
			return err
		}
		return write(w, picture.Frame{View: g.Shown(), Status: g.Status, MinesLeft: g.MinesShown(), ElapsedMS: g.ElapsedMS})
	}
}

func exportMoves(a app.App, w io.Writer) error {
	playback, err := a.Playback()
	if err != nil {
		return err
	}
	for _, m := range playback.Moves {
		fmt.Fprintln(w, m.Move)
	}
	if playback.Resigned {
		fmt.Fprintln(w, "resign")
	}
	return nil
}

func exportReplay(write func(io.Writer, engine.Recording, replayfile.About) error, version string) func(app.App, io.Writer) error {
	return func(a app.App, w io.Writer) error {
		playback, err := a.Record()
		if err != nil {
			return err
		}
		g := playback.Game
		return write(w, playback.Recording, replayfile.About{Program: "minesweeper", Version: version, Player: g.Player, StartedMS: g.PlayedMS - g.ElapsedMS, ElapsedMS: g.ElapsedMS})
	}
}

func exportAnimation(a app.App, w io.Writer) error {
	playback, err := a.Playback()
	if err == nil {
		err = picture.CheckAnimation(playback.Game.Size, playback.Len())
	}
	if err != nil {
		return err
	}
	return picture.GIF(w, func(yield func(picture.Frame) bool) {
		for played := range playback.Len() + 1 {
			f := playback.Seek(played)
			if f.Status.Over() {
				f.ElapsedMS = playback.Game.ElapsedMS // a resignation comes after the last move
			}
			if !yield(picture.Frame{View: f.View, Status: f.Status, MinesLeft: f.MinesLeft, ElapsedMS: f.ElapsedMS}) {
				return
			}
		}
	})
}

// ending is a path's extension, in lower case and without its dot.
func ending(path string) string { return strings.ToLower(strings.TrimPrefix(filepath.Ext(path), ".")) }
