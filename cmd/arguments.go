package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/replayfile"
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

// onGame narrows a to the game that an optional argument names.
func onGame(a app.App, args []string) (app.App, error) {
	if len(args) == 0 {
		return a, nil
	}
	id, isID, err := app.ParseID(args[0])
	if !isID {
		err = fault.New(fault.Usage, "%q is not a game's ID", fault.Clip(args[0])).Then(fault.ListGames)
	} else if a.Game != 0 && a.Game != id {
		err = conflict("ID", "--game")
	}
	return a.On(id), err
}

// openPlayback returns the game that an optional argument names. Digits alone are
// the ID of a stored game, which stored loads; anything else is a replay file.
func openPlayback(in *invocation, args []string, stored func(app.App) (*app.Playback, error)) (*app.Playback, error) {
	if len(args) > 0 && !board.AllDigits(board.Narrow(args[0])) {
		if in.options.game != 0 {
			return nil, conflict("FILE", "--game")
		}
		replay, err := readInput(in, args[0], replayfile.Read)
		if err != nil {
			return nil, err
		}
		return app.Replayed(replay, in.settings.Levels, in.settings.Player), nil
	}
	a, err := in.app()
	if err == nil {
		a, err = onGame(a, args)
	}
	if err != nil {
		return nil, err
	}
	return stored(a)
}
