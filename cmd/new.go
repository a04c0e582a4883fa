package cmd

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

func newCommand() (*cobra.Command, cli.Action) {
	var start startFlags
	var detach bool
	cmd := &cobra.Command{
		Use:   "new [LEVEL]",
		Short: i18n.Key("Start a game"),
		Long:  i18n.Key("Start a game and make it current. The game that you leave is paused and kept.\n\nLEVEL is beginner (9x9, 10 mines), intermediate (16x16, 40), expert (16x30, 99), a size such as 8x8/10, or a preset from your settings. The mines are laid at the first reveal. --seed, --board and --again make the game practice."),
		Example: `minesweeper new
minesweeper new expert --name work
minesweeper new expert --no-guess
minesweeper new expert --fair
minesweeper new --rows 20 --cols 40 --mines 150
minesweeper new intermediate --daily
minesweeper new --board puzzle.txt`,
		Args: cli.Takes(0, 1),
	}
	start.register(cmd.Flags())
	cmd.Flags().BoolVar(&detach, "detach", false, i18n.Key("leave the current game alone; play this one with --game"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		if err := start.check(); err != nil {
			return err
		}
		a.Detach = a.Detach || detach
		g, err := start.begin(in, a, args)
		if err != nil {
			return err
		}
		style := in.Style
		style.Shell.ByID = detach || in.Options.HasGame()
		in.Session.Follow(g.Summary)
		return in.PrintGame(g, style, in.BoardForm())
	})
}

// startFlags choose the board and the name of a new game.
type startFlags struct {
	boardFlags
	file         string
	again, daily bool
	name         string
	force        bool
}

func (s *startFlags) register(flags *pflag.FlagSet) {
	flags.Var(cli.Text(&s.name, "NAME"), "name", i18n.Key("give the game a name, by which load goes on with it"))
	flags.BoolVar(&s.force, "force", false, i18n.Key("with --name, take the name from a save or another game"))
	s.boardFlags.register(flags)
	flags.Bool("fair", false, i18n.Key("a forced guess never loses, and a needless one always does"))
	flags.Var(cli.Text(&s.file, "FILE"), "board", i18n.Key("play the board in a board or replay file; - is standard input"))
	flags.BoolVar(&s.again, "again", false, i18n.Key("play the current game's layout from the start"))
	flags.BoolVar(&s.daily, "daily", false, i18n.Key("today's no-guess board, the same for everyone"))
}

func (s *startFlags) check() error {
	if s.force && s.name == "" {
		return fault.New(fault.Usage, "--force takes a name that is in use, so it needs --name")
	}
	return nil
}

// chosen reports whether the command line asks for a new game.
func (s *startFlags) chosen(args []string) bool {
	return s.again || s.daily || s.given(args) != "" || slices.ContainsFunc([]string{"name", "board", "fair"}, s.flags.Changed)
}

// asksFair reports whether the command line asks for a fair game. The setting alone
// gives way to a board whose mines are fixed.
func (s *startFlags) asksFair(settings config.Settings) bool {
	return s.flags.Changed("fair") && settings.Fair
}

func (s *startFlags) begin(in *cli.Invocation, a app.App, args []string) (app.Game, error) {
	a = a.Naming(s.name, s.force)
	other := s.given(args)
	if s.asksFair(in.Settings) {
		other = "--fair"
	}
	switch {
	case s.daily:
		return s.beginDaily(in, a, args, false)
	case s.again && s.file != "":
		return app.Game{}, cli.Conflict("--again", "--board")
	case s.again && other != "":
		return app.Game{}, cli.Conflict("--again", other)
	case s.again:
		return a.Again()
	case s.file != "" && other != "":
		return app.Game{}, cli.Conflict("--board", other)
	case s.file != "":
		read, err := a.ReadBoard(s.file)
		if err != nil {
			return app.Game{}, err
		}
		g, err := a.NewOn(read.Layout, read.Start)
		if err == nil {
			in.Remark(read.Reading)
		}
		return g, err
	}
	category, err := s.category(in.Settings, args)
	if err != nil {
		return app.Game{}, err
	}
	category.Fair = in.Settings.Fair
	return a.New(category, s.chosenSeed())
}

// beginDaily starts the daily board or, with goOn, continues its first try.
func (s *startFlags) beginDaily(in *cli.Invocation, a app.App, args []string, goOn bool) (app.Game, error) {
	switch {
	case s.again:
		return app.Game{}, cli.Conflict("--daily", "--again")
	case s.file != "":
		return app.Game{}, cli.Conflict("--daily", "--board")
	case s.asksFair(in.Settings):
		return app.Game{}, cli.Conflict("--daily", "--fair")
	case s.flags.Changed("seed"):
		return app.Game{}, cli.Conflict("--daily", "--seed")
	case s.flags.Changed("first-click") && in.Settings.FirstClick != board.Opening:
		return app.Game{}, cli.Conflict("--daily", "--first-click")
	case s.flags.Changed("no-guess") && !in.Settings.NoGuess:
		return app.Game{}, cli.Conflict("--daily", "--no-guess=false")
	}
	spec, err := s.spec(in.Settings, args)
	if err == nil {
		err = spec.Check()
	}
	if err != nil {
		return app.Game{}, err
	}
	bar := cli.NewLayingProgress(in)
	defer bar.Erase()
	a.Progress = bar.Report
	return a.Naming(s.name, s.force).Daily(in.Ctx, spec, goOn)
}
