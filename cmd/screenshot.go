package cmd

import (
	"io"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/picture"
	"github.com/minesweeper/minesweeper/internal/format/screenshot"
)

// readScreenshot gives the position in a picture, and says how it was read.
func (f *positionFlags) readScreenshot(in *cli.Invocation, r io.Reader) (app.Question, error) {
	var cut *board.Sides
	if in.Cmd.Flags().Changed("cut") {
		cut = &f.cut
	}
	shot, err := screenshot.Read(r, cut)
	if err != nil {
		return app.Question{}, err
	}
	hasTotal := in.Cmd.Flags().Changed("mines")
	if hasTotal && shot.View.Cut == 0 {
		shot.View.Mines = f.mines
	}
	in.Note(in.Style.ReadFromPicture(shot.View, !hasTotal, cut == nil))
	f.tellAssumed(in, shot.View, shot.Framed)
	return app.Question{View: shot.View, Unchecked: true, Shot: &shot}, nil
}

// withBoardRead adds to a failure the board that was read from a picture, if one was.
func withBoardRead(err error, position app.Question) error {
	if position.Shot == nil {
		return err
	}
	return fault.From(err).Showing(position.View)
}

// markScreenshot draws the answer on the picture that the position was read from.
func markScreenshot(w io.Writer, position app.Question, format string) (app.Advice, error) {
	if format != "png" {
		return app.Advice{}, fault.New(fault.Usage, "a marked screenshot is a PNG; end its name in .png")
	}
	advice, err := position.Analyze()
	if err != nil {
		return app.Advice{}, withBoardRead(err, position)
	}
	odds := advice.Analysis
	answer := picture.Answer{Safe: odds.Safe, Mines: odds.Mines, Probability: odds.Probability, Best: advice.Hint.At}
	return advice, picture.MarkedPNG(w, position.Shot.Picture, position.Shot.Place, advice.View, answer)
}
