package cmd

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func trainCommand() (*cobra.Command, cli.Action) {
	var list bool
	cmd := &cobra.Command{
		Use:     "train [PATTERN|mines|guess|mistakes]",
		Short:   i18n.Key("Learn the game, or drill patterns and your own mistakes"),
		Long:    i18n.Key("Make a puzzle the current game. A PATTERN is basic, 1-1, 1-2, 1-2-1, 1-2-2-1, pair, chain or mine-count: open one cell that logic proves safe. With mines, flag a cell that must be a mine. With guess, no cell is safe: open the best one. mistakes brings back the positions where you went wrong.\n\nWith none of these you get a mistake that is due, else your weakest or slowest pattern; if you are new, the rules and each pattern in turn. The game that you leave is paused, and puzzles count in no statistics."),
		Example: "minesweeper train\nminesweeper train 1-2-1\nminesweeper train guess\nminesweeper train mistakes\nminesweeper train mistakes --game 7\nminesweeper train --list",
		Args:    cli.Takes(0, 1),
	}
	cmd.Flags().BoolVar(&list, "list", false, i18n.Key("show your progress, and make no puzzle"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		if list && len(args) > 0 {
			return cli.Conflict("--list", fault.Clip(args[0]))
		}
		bar := cli.NewReviewingProgress(in)
		defer bar.Erase()
		a.Progress = bar.Report
		if list {
			return listTraining(in, a)
		}
		topic, err := parseTopic(args)
		if err == nil && topic.Mistakes && cmd.Flags().Changed("game") {
			topic.Game, err = a.ChosenID()
		}
		if err != nil {
			return err
		}
		return in.PrintSwitch(a.Train(in.Ctx, topic))
	})
}

func trainReplies(in *cli.Invocation, _ []string) protocol.Field {
	if list, _ := in.Cmd.Flags().GetBool("list"); list {
		return protocol.FieldsOf(protocol.Training{})
	}
	return protocol.FieldsOf(protocol.Game{})
}

func topicNames() (names []string) {
	for _, drill := range puzzle.Drills() {
		names = append(names, drill.String())
	}
	return append(names, app.MistakesTopic)
}

// parseTopic takes a topic's name in either language.
func parseTopic(args []string) (app.Topic, error) {
	if len(args) == 0 {
		return app.Topic{}, nil
	}
	name := strings.ToLower(board.Narrow(args[0]))
	chinese := render.Style{Lang: i18n.Chinese}
	if name == app.MistakesTopic || name == chinese.T("a mistake of yours") {
		return app.Topic{Mistakes: true}, nil
	}
	for _, drill := range puzzle.Drills() {
		if name == drill.String() || name == chinese.DrillName(drill) {
			return app.Topic{Drill: drill}, nil
		}
	}
	return app.Topic{}, fault.New(fault.Usage, "there is no pattern %q; choose from %s", fault.Clip(args[0]), strings.Join(topicNames(), ", "))
}

func listTraining(in *cli.Invocation, a app.App) error {
	training, err := a.Training(in.Ctx)
	if err != nil {
		return err
	}
	return cli.Reply(in, func() protocol.Training { return protocol.NewTraining(training) }, func(w io.Writer) { in.Style.Training(w, training) })
}
