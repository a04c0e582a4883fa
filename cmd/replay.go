package cmd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/tui"
)

func replayCommand() (*cobra.Command, action) {
	speed := 1.0
	cmd := &cobra.Command{
		Use:     "replay [ID|FILE]",
		Short:   i18n.Key("Play a game back"),
		Long:    i18n.Key("Play a game, or a replay FILE, back at its recorded pace. Space pauses, the arrows step, + and - change the speed, v reviews a finished game, and q quits. In a pipe it prints the positions in turn."),
		Example: "minesweeper replay\nminesweeper replay 7 --speed 4\nminesweeper replay game.avf\nminesweeper replay | less",
		Args:    takes(0, 1),
	}
	cmd.Flags().Var(newValue(&speed, "FACTOR", parseSpeed), "speed", i18n.Key("how many times faster than it was played (default 1)"))
	return cmd, func(in *invocation, args []string) error { return runReplay(in, speed, args) }
}

func parseSpeed(text string) (float64, error) {
	speed, err := strconv.ParseFloat(strings.TrimSuffix(board.Narrow(text), "x"), 64)
	if err == nil && speed >= tui.MinSpeed && speed <= tui.MaxSpeed {
		return speed, nil
	}
	return 0, fault.New(fault.Usage, "give a number from %v to %v, such as 2 or 0.5", tui.MinSpeed, tui.MaxSpeed)
}

func runReplay(in *invocation, speed float64, args []string) error {
	playback, err := openPlayback(in, args, app.App.Playback)
	if err != nil {
		return err
	}
	switch in.track(playback.Game.Summary); {
	case in.options.quiet:
		return nil
	case in.env.interactive():
		ctx, stop := untilSignalled(in.ctx)
		defer stop()
		return tui.Replay(ctx, screen(in, tui.StopRequests(ctx)), playback, speed)
	}
	for played := range playback.Len() + 1 {
		if played > 0 {
			fmt.Fprintln(in.out)
		}
		in.style.Frame(in.out, playback.Seek(played), playback.Len())
		if err := in.flush(); err != nil {
			return err
		}
	}
	return nil
}
