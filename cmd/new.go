package cmd

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newCommand() (*cobra.Command, action) {
	var start startFlags
	var detach bool
	cmd := &cobra.Command{
		Use:   "new [LEVEL]",
		Short: i18n.Key("Start a game"),
		Long:  i18n.Key("Start a game and make it current. The game that you leave is paused and kept.\n\nLEVEL is beginner (9x9, 10 mines), intermediate (16x16, 40), expert (16x30, 99) or a preset from your settings. The mines are laid at the first reveal. --seed, --board and --again make the game practice."),
		Example: `minesweeper new
minesweeper new expert --no-guess
minesweeper new --rows 20 --cols 40 --mines 150
minesweeper new intermediate --daily
minesweeper new --board puzzle.txt`,
		Args: takes(0, 1),
	}
	start.register(cmd.Flags())
	cmd.Flags().BoolVar(&detach, "detach", false, i18n.Key("leave the current game alone; play this one with --game"))
	return cmd, onData(func(in *invocation, a app.App, args []string) error {
		a.Detach = a.Detach || detach
		g, err := start.begin(in, a, args)
		if err != nil {
			return err
		}
		style := in.style
		style.Shell.ByID = detach
		in.seat.follow(g.Summary)
		return in.printGame(g, style, in.boardForm())
	})
}

// startFlags choose the board of a new game.
type startFlags struct {
	boardFlags
	file         string
	again, daily bool
}

func (s *startFlags) register(flags *pflag.FlagSet) {
	s.boardFlags.register(flags)
	flags.Var(text(&s.file, "FILE"), "board", i18n.Key("play the board in a board or replay file; - is standard input"))
	flags.BoolVar(&s.again, "again", false, i18n.Key("play the current game's layout from the start"))
	flags.BoolVar(&s.daily, "daily", false, i18n.Key("today's no-guess board, the same for everyone"))
}

// chosen reports whether the command line asks for a board.
func (s *startFlags) chosen(args []string) bool {
	return s.file != "" || s.again || s.daily || s.given(args) != ""
}

func (s *startFlags) begin(in *invocation, a app.App, args []string) (app.Game, error) {
	switch other := s.given(args); {
	case s.daily:
		return s.beginDaily(in, a, args, false)
	case s.again && s.file != "":
		return app.Game{}, conflict("--again", "--board")
	case s.again && other != "":
		return app.Game{}, conflict("--again", other)
	case s.again:
		return a.Again()
	case s.file != "" && other != "":
		return app.Game{}, conflict("--board", other)
	case s.file != "":
		read, err := readInput(in, s.file, readBoard)
		if err != nil {
			return app.Game{}, err
		}
		g, err := a.NewOn(read.Layout, read.Start)
		if err == nil {
			in.remark(read.Reading)
		}
		return g, err
	}
	category, err := s.category(in.settings, args)
	if err != nil {
		return app.Game{}, err
	}
	return a.New(category, s.chosenSeed())
}

// beginDaily starts the daily board or, with goOn, continues its first try.
func (s *startFlags) beginDaily(in *invocation, a app.App, args []string, goOn bool) (app.Game, error) {
	switch {
	case s.again:
		return app.Game{}, conflict("--daily", "--again")
	case s.file != "":
		return app.Game{}, conflict("--daily", "--board")
	case s.flags.Changed("seed"):
		return app.Game{}, conflict("--daily", "--seed")
	case s.flags.Changed("first-click") && in.settings.FirstClick != board.Opening:
		return app.Game{}, conflict("--daily", "--first-click")
	case s.flags.Changed("no-guess") && !in.settings.NoGuess:
		return app.Game{}, conflict("--daily", "--no-guess=false")
	}
	spec, err := s.spec(in.settings, args)
	if err == nil {
		err = spec.Check()
	}
	if err != nil {
		return app.Game{}, err
	}
	bar := newLayingProgress(in)
	defer bar.erase()
	a.Progress = bar.report
	return a.Daily(in.ctx, spec, goOn)
}
