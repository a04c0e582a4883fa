package cmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

func replayCommand() (*cobra.Command, cli.Action) {
	speed := 1.0
	cmd := &cobra.Command{
		Use:     "replay [NAME|ID|FILE]",
		Short:   i18n.Key("Play a game back"),
		Long:    i18n.Key("Play a game, or a replay FILE, back at its recorded pace. Space pauses, the arrows step, + and - change the speed, v reviews a finished game, and q quits. In a pipe it prints the positions in turn."),
		Example: "minesweeper replay\nminesweeper replay 7 --speed 4\nminesweeper replay game.avf\nminesweeper replay | less",
		Args:    cli.Takes(0, 1),
	}
	cmd.Flags().Var(cli.Parsed(&speed, "FACTOR", parseSpeed), "speed", i18n.Key("how many times faster than it was played (default 1)"))
	return cmd, func(in *cli.Invocation, args []string) error { return runReplay(in, speed, args) }
}

func parseSpeed(text string) (float64, error) {
	speed, err := strconv.ParseFloat(strings.TrimSuffix(board.Narrow(text), "x"), 64)
	if err == nil && speed >= tui.MinSpeed && speed <= tui.MaxSpeed {
		return speed, nil
	}
	return 0, fault.New(fault.Usage, "give a number from %v to %v, such as 2 or 0.5", tui.MinSpeed, tui.MaxSpeed)
}

func runReplay(in *cli.Invocation, speed float64, args []string) error {
	accept := checkPrintable
	if in.Options.Quiet || in.Env.Interactive() {
		accept = func(board.Size, int) error { return nil }
	}
	playback, err := openPlayback(in, args, func(a app.App) (*app.Playback, error) { return a.PlaybackIf(accept) })
	if err == nil {
		err = accept(playback.Game.Size, playback.Len()) // for a file
	}
	if err != nil {
		return err
	}
	in.Track(playback.Game.Summary)
	switch {
	case in.Options.Quiet:
		return nil
	case in.Env.Interactive():
		ctx, stop := cli.UntilSignalled(in.Ctx)
		defer stop()
		return tui.Replay(ctx, in.Screen(tui.StopRequests(ctx)), playback, speed)
	}
	for played := range playback.Len() + 1 {
		if played > 0 {
			fmt.Fprintln(in.Out)
		}
		in.Style.Frame(in.Out, playback.Seek(played), playback.Len())
		if err := in.Flush(); err != nil {
			return err
		}
	}
	return nil
}

// maxPrintedCells bounds the cells of all the positions that a replay prints.
const maxPrintedCells = 50_000_000

func checkPrintable(size board.Size, moves int) error {
	if most := maxPrintedCells / size.Area(); moves > most {
		return fault.New(fault.TooLarge, "a printed replay of this board holds at most %d moves, and the game has %d; watch it on a terminal, or print one position with show --move N", most, moves)
	}
	return nil
}

// openPlayback returns the game that an optional argument gives: a replay file, or a
// stored game, which stored loads. Digits alone are an ID, and a file wins over a name.
func openPlayback(in *cli.Invocation, args []string, stored func(app.App) (*app.Playback, error)) (*app.Playback, error) {
	open := func(ref app.Ref) (*app.Playback, error) {
		a, err := in.App()
		if err != nil {
			return nil, err
		}
		return stored(a.OnRef(ref))
	}
	if len(args) == 0 {
		return open(in.Options.Game)
	}
	ref, err := app.ParseRef(args[0])
	switch {
	case fault.Is(err, fault.NotFound):
		return nil, err
	case in.Cmd.Flags().Changed("game") && ref != in.Options.Game:
		return nil, cli.Conflict("NAME|ID|FILE", "--game")
	case ref.ID != 0:
		return open(ref)
	case err == nil && !couldBeFile(args[0]):
		playback, err := open(ref)
		if fault.Is(err, fault.NotFound) {
			err = fault.New(fault.BadFile, "there is no file, game or save named %q", ref.Name).Then(fault.ListSaves)
		}
		return playback, err
	}
	replay, err := app.ReadFile(in.AppForFiles(), args[0], replayfile.Read)
	if err != nil {
		return nil, err
	}
	return app.Replayed(replay, in.Settings.Levels, in.Settings.Player), nil
}

func couldBeFile(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return path == app.StandardStream || errors.Is(err, fs.ErrPermission)
	}
	return !info.IsDir()
}
