package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/replayfile"
)

// takes accepts from least to most arguments.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fault.New(fault.Usage, "an argument is missing; the form is: minesweeper %s", cmd.Use)
		case len(args) > most:
			return fault.New(fault.Usage, "%q is more than %s takes; the form is: minesweeper %s", fault.Clip(strings.Join(args[most:], " ")), cmd.Name(), cmd.Use)
		}
		return nil
	}
}

// openPlayback returns the game that an optional argument names. Digits alone are
// the ID of a stored game, which stored loads; anything else is a replay file.
func openPlayback(in *invocation, args []string, stored func(app.App) (*app.Playback, error)) (*app.Playback, error) {
	id := in.options.game
	if len(args) > 0 {
		named, isID, err := app.ParseID(args[0])
		switch {
		case err != nil:
			return nil, err
		case id != 0 && id != named:
			return nil, conflict("ID|FILE", "--game")
		case !isID:
			replay, err := readInput(in, args[0], replayfile.Read)
			if err != nil {
				return nil, err
			}
			return app.Replayed(replay, in.settings.Levels, in.settings.Player), nil
		}
		id = named
	}
	a, err := in.app()
	if err != nil {
		return nil, err
	}
	return stored(a.On(id))
}
