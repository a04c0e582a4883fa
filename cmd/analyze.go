package cmd

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/picture"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func analyzeCommand() (*cobra.Command, cli.Action) {
	var flags positionFlags
	var output string
	cmd := &cobra.Command{
		Use:   "analyze [FILE]",
		Short: i18n.Key("Show each hidden cell's chance of being a mine"),
		Long:  i18n.Key("Show each hidden cell's exact chance of being a mine, in the current game, which becomes practice, or in FILE.\n\nFILE is a screenshot, or a position as you would paste it: from a forum, a chat, a program or show. - is standard input. The total of mines comes from --mines or from FILE. Without one you get what the numbers alone prove."),
		Example: `minesweeper analyze
minesweeper analyze stuck.txt --mines 40
minesweeper analyze corner.txt --cut bottom,right
minesweeper analyze --move 57 --game 7
minesweeper analyze -o odds.png
minesweeper analyze shot.png -o marked.png`,
		Args: cli.Takes(0, 1),
	}
	flags.declare(cmd)
	cmd.Flags().VarP(cli.Text(&output, "FILE"), "output", "o", i18n.Key("draw the odds in a .png or .svg file, or on the screenshot"))
	return cmd, func(in *cli.Invocation, args []string) error {
		a, err := flags.source(in, args)
		if err != nil {
			return err
		}
		if output != "" {
			return drawOdds(in, a, &flags, args, output)
		}
		return printOdds(in, a, &flags, args)
	}
}

func printOdds(in *cli.Invocation, a app.App, flags *positionFlags, args []string) error {
	g, position, err := flags.load(in, a, args)
	if err != nil {
		return err
	}
	advice, err := position.Analyze()
	if err != nil {
		return withBoardRead(err, position)
	}
	if g.ID != 0 {
		in.Track(g.Summary)
	}
	tellOwnName(in, advice)
	return cli.Reply(in, func() protocol.Analysis { return protocol.NewAnalysis(advice) }, func(w io.Writer) { in.Style.Odds(w, advice) })
}

func drawOdds(in *cli.Invocation, a app.App, flags *positionFlags, args []string, output string) error {
	draw := picture.OddsPNG
	switch ending(output) {
	case "png":
	case "svg":
		draw = picture.OddsSVG
	default:
		return fault.New(fault.Usage, "%q names no picture; end it in .png or .svg", output)
	}
	var advice app.Advice
	text := func(io.Writer) {}
	err := in.Export(a, output, func(a app.App, w io.Writer) error {
		_, position, err := flags.load(in, a, args)
		if err != nil {
			return err
		}
		if position.Shot != nil {
			text = func(w io.Writer) { in.Style.Odds(w, advice) }
			advice, err = markScreenshot(w, position, ending(output))
			return err
		}
		if position.View.Cut != 0 {
			return fault.New(fault.Usage, "part of a board gives no odds to draw; leave out -o, or give the whole board")
		}
		if position.View.Mines == board.UnknownTotal {
			return fault.New(fault.Usage, "the numbers alone give no odds to draw").Then(fault.GiveTotal)
		}
		if err := picture.CheckSize(position.View.Size); err != nil {
			return err
		}
		if advice, err = position.Analyze(); err != nil {
			return err
		}
		return draw(w, advice.View, advice.Analysis.Probability)
	})
	if err != nil {
		return err
	}
	return cli.Reply(in, func() protocol.Analysis { return protocol.NewAnalysis(advice) }, text)
}
