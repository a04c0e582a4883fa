package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/boardfile"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/picture"
	"github.com/minesweeper/minesweeper/internal/protocol"
)

func analyzeCommand() (*cobra.Command, action) {
	var output string
	cmd := &cobra.Command{
		Use:   "analyze [FILE]",
		Short: i18n.Key("Show each hidden cell's chance of being a mine"),
		Long:  i18n.Key("Show each hidden cell's exact chance of being a mine, in the current game, which becomes practice, or in a position FILE: a .mine file, or JSON with mines and board. - is standard input."),
		Example: `minesweeper analyze
minesweeper analyze position.mine
minesweeper analyze -o odds.png`,
		Args: takes(0, 1),
	}
	cmd.Flags().VarP(text(&output, "FILE"), "output", "o", i18n.Key("draw the heat map in a .png or .svg file"))
	return cmd, func(in *invocation, args []string) error { return runAnalyze(in, args, output) }
}

func runAnalyze(in *invocation, args []string, output string) error {
	draw := picture.OddsPNG
	if output != "" {
		switch ending(output) {
		case "png":
		case "svg":
			draw = picture.OddsSVG
		default:
			return fault.New(fault.Usage, "%q names no picture; end it in .png or .svg", output)
		}
		if err := checkOutput(in, output); err != nil {
			return err
		}
	}

	advice, err := advise(in, args, output != "")
	if err != nil {
		return err
	}
	text := func(w io.Writer) { in.style.Odds(w, advice) }
	if output != "" {
		if err := writeOutput(in, output, func(w io.Writer) error { return draw(w, advice.View, advice.Analysis.Probability) }); err != nil {
			return err
		}
		text = func(io.Writer) {}
	}
	return reply(in, func() protocol.Analysis { return protocol.NewAnalysis(advice) }, text)
}

// advise analyses the position in a file, or else the game. For a picture it
// first refuses a board that is too large to draw.
func advise(in *invocation, args []string, forPicture bool) (app.Advice, error) {
	if len(args) > 0 {
		view, err := readInput(in, args[0], boardfile.ReadPosition)
		if err == nil && forPicture {
			err = picture.CheckSize(view.Size)
		}
		if err != nil {
			return app.Advice{}, err
		}
		return app.AdviseOn(view)
	}

	a, err := in.app()
	if err == nil && forPicture {
		a, err = pinChecked(a, drawable)
	}
	if err != nil {
		return app.Advice{}, err
	}
	g, advice, err := a.Advise()
	if err == nil {
		in.track(g.Summary)
	}
	return advice, err
}
