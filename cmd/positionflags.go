package cmd

import (
	"bufio"
	"io"
	"math"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/boardfile"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/format/screenshot"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// addMoveFlag declares --move. The move stays 0 unless it is given.
func addMoveFlag(cmd *cobra.Command, move *int) {
	cmd.Flags().Var(cli.Number(move, "N", 1, math.MaxInt32), "move", i18n.Key("a finished game as it stood before move N of its review"))
}

// positionFlags choose, with an optional FILE, the position for hint or analyze.
type positionFlags struct {
	move, mines int
	cut         board.Sides
}

func (f *positionFlags) declare(cmd *cobra.Command) {
	addMoveFlag(cmd, &f.move)
	cmd.Flags().Var(cli.Number(&f.mines, "N", 0, board.MaxSide*board.MaxSide), "mines", i18n.Key("the total of mines in FILE's position, flagged ones too"))
	cmd.Flags().Var(cli.Parsed(&f.cut, "SIDES", parseCut), "cut", i18n.Key("FILE's board goes on past top, bottom, left, right or all"))
}

func cutNames() []string { return append(board.SideNames(), "all") }

func parseCut(argument string) (board.Sides, error) {
	sides, ok := board.ParseSides(argument)
	if !ok {
		return 0, fault.New(fault.Usage, "use top, bottom, left or right, with commas between them, or all")
	}
	return sides, nil
}

// source returns the App that holds the position. A FILE needs no data file.
func (f *positionFlags) source(in *cli.Invocation, args []string) (app.App, error) {
	switch {
	case len(args) > 0 && f.move > 0:
		return app.App{}, cli.Conflict("FILE", "--move")
	case len(args) > 0:
		return in.AppForFiles(), nil
	case in.Cmd.Flags().Changed("mines"):
		return app.App{}, fault.New(fault.Usage, "--mines is for a position in a FILE; a game has its own total")
	case in.Cmd.Flags().Changed("cut"):
		return app.App{}, fault.New(fault.Usage, "--cut is for a position in a FILE; a game is a whole board")
	default:
		return in.App()
	}
}

// load gives the position, and its game if it has one.
func (f *positionFlags) load(in *cli.Invocation, a app.App, args []string) (app.Game, app.Question, error) {
	switch {
	case len(args) == 0 && f.move > 0:
		return a.Before(f.move)
	case len(args) == 0:
		return a.Position()
	}
	position, err := app.ReadFile(a, args[0], func(r io.Reader, name string) (app.Question, error) {
		buffered := bufio.NewReader(r)
		if screenshot.IsPicture(buffered) {
			return f.readScreenshot(in, buffered)
		}
		return f.readText(in, buffered, name)
	})
	return app.Game{}, position, err
}

func (f *positionFlags) readText(in *cli.Invocation, r io.Reader, name string) (app.Question, error) {
	total := board.UnknownTotal
	if in.Cmd.Flags().Changed("mines") {
		total = f.mines
	}
	read, err := boardfile.ReadView(r, name, total, f.cut)
	if err != nil {
		return app.Question{}, err
	}
	if _, unmet := reading.Unmet(read.View); !unmet { // else the refusal to come says it all
		in.Remark(read.Reading)
		f.tellAssumed(in, read.View, read.Framed)
	}
	return app.Question{View: read.View, Unchecked: true, Labels: read.Labels}, nil
}

// tellAssumed says what was taken for granted about a position's edges and its total.
func (f *positionFlags) tellAssumed(in *cli.Invocation, v board.View, framed bool) {
	if !in.Cmd.Flags().Changed("cut") {
		in.Note(in.Style.TakenAsWhole(v, framed))
	}
	if v.Cut != 0 && in.Cmd.Flags().Changed("mines") {
		in.Remark(i18n.M("The total of mines is not used, as it says nothing about part of a board."))
	}
	in.Note(in.Style.UsualTotal(v))
}

// tellOwnName warns a script, whose reply counts from 1, of a grid that labels the best cell otherwise.
func tellOwnName(in *cli.Invocation, advice app.Advice) {
	if in.Options.AllJSON() {
		in.Note(in.Style.OwnName(advice.Labels, advice.Hint.At))
	}
}
