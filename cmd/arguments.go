package cmd

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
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
