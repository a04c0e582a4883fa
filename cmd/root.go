package cmd

import (
	"bufio"
	"io"
	"math"
	"strings"
	"sync"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// globalFlags are the flags of every command that are not settings.
type globalFlags struct {
	config                               string
	game                                 uint64
	json, delta, quiet, exitStatus, help bool
}

// configureCobra guards the switches that cobra has only as globals.
var configureCobra sync.Once

// newCLI makes the root, with no commands under it yet.
func newCLI(env Env, out io.Writer) *cli {
	configureCobra.Do(func() { cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false })
	c := &cli{env: env, out: bufio.NewWriter(out)}
	c.root = newRootCommand(c)
	return c
}

// addCommandsFor adds the commands that a command line needs. A move needs only
// its own, and building the rest would add a few percent to its cost.
func (c *cli) addCommandsFor(args []string) {
	var name string
	if len(args) > 0 {
		name = args[0]
	}
	switch name {
	case "reveal":
		c.root.AddCommand(newRevealCommand(c))
	case "flag":
		c.root.AddCommand(newFlagCommand(c))
	case "mark":
		c.root.AddCommand(newMarkCommand(c))
	case "chord":
		c.root.AddCommand(newChordCommand(c))
	default:
		c.addCommands()
	}
}

func (c *cli) addCommands() {
	group := func(title string, commands ...*cobra.Command) {
		c.root.AddGroup(&cobra.Group{ID: title, Title: title})
		for _, cmd := range commands {
			cmd.GroupID = title
		}
		c.root.AddCommand(commands...)
	}
	group(i18n.Key("Play"),
		newNewCommand(c), newRevealCommand(c), newFlagCommand(c), newMarkCommand(c), newChordCommand(c),
		newUndoCommand(c), newShowCommand(c), newStatusCommand(c), newPlayCommand(c))
	group(i18n.Key("Keep games"),
		newPauseCommand(c), newSaveCommand(c), newLoadCommand(c), newListCommand(c), newDeleteCommand(c),
		newStatsCommand(c), newReplayCommand(c), newExportCommand(c))
	group(i18n.Key("Get better"), newHintCommand(c), newAnalyzeCommand(c), newSolveCommand(c), newReviewCommand(c))
	group(i18n.Key("For programs"), newBatchCommand(c), newGenerateCommand(c), newSimulateCommand(c))
	help := newHelpCommand(c)
	group(i18n.Key("Set up"), newConfigCommand(c), newCheckCommand(c), newCompletionCommand(c), help)
	c.root.SetHelpCommand(help)
}

func newRootCommand(c *cli) *cobra.Command {
	var version bool
	root := &cobra.Command{
		Use:   "minesweeper",
		Short: i18n.Key("Minesweeper for the shell"),
		Long:  i18n.Key("Minesweeper for the shell: one command per move, or full screen. Every move is saved. A cell is ROW COL, counted from 1 at the top left."),
		Example: `minesweeper new expert
minesweeper reveal 8 15
minesweeper flag 3 4
minesweeper hint
minesweeper play`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				return unknownCommand(cmd, args[0])
			}
			return nil
		},
		RunE: c.run(func(cmd *cobra.Command, _ []string) error {
			if version {
				return c.printVersion()
			}
			return c.runHelp(cmd)
		}),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetOut(c.out)
	root.SetErr(c.env.Err)
	root.SetFlagErrorFunc(flagFailure)
	root.SetHelpFunc(c.printHelp)
	root.Flags().BoolVar(&version, "version", false, i18n.Key("print the version"))
	c.flags.register(root.PersistentFlags())
	return root
}

func (g *globalFlags) register(flags *pflag.FlagSet) {
	flags.SortFlags = false
	flags.BoolVar(&g.json, "json", false, i18n.Key("print one JSON object on one line, errors included"))
	flags.BoolVar(&g.delta, "delta", false, i18n.Key("with --json, list the changed cells in place of the board"))
	flags.BoolVarP(&g.quiet, "quiet", "q", false, i18n.Key("print nothing but errors"))
	flags.BoolVar(&g.exitStatus, "exit-status", false, i18n.Key("exit 10 if the game is now won, 11 if it is lost"))
	flags.Var(number(&g.game, "ID", 1, math.MaxUint64), "game", i18n.Key("act on this game, not the current one"))
	flags.Var(setting("NAME"), "player", i18n.Key("each player has their own games, saves and statistics"))
	flags.Var(setting("FILE"), "db", i18n.Key("the data file"))
	flags.Var(text(&g.config, "FILE"), "config", i18n.Key("read this settings file and no other"))
	flags.Var(setting("THEME"), "theme", i18n.Key("classic, stars or unicode"))
	flags.Var(setting("WHEN"), "color", i18n.Key("auto, always or never"))
	flags.Var(setting("LANG"), "lang", i18n.Key("auto, en or zh"))
	flags.BoolVarP(&g.help, "help", "h", false, i18n.Key("show help"))
}

// run makes a command's RunE, which works out the settings first.
func (c *cli) run(act func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := c.prepare(cmd.Flags()); err != nil {
			return err
		}
		return act(cmd, args)
	}
}

// runOnStore is run for a command that uses the data file.
func (c *cli) runOnStore(act func(cmd *cobra.Command, a app.App, args []string) error) func(*cobra.Command, []string) error {
	return c.run(func(cmd *cobra.Command, args []string) error {
		a, err := c.app()
		if err != nil {
			return err
		}
		return act(cmd, a, args)
	})
}

func commandNames(root *cobra.Command) (names []string) {
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(append(names, cmd.Name()), cmd.Aliases...)
		}
	}
	return names
}

func unknownCommand(root *cobra.Command, word string) error {
	nearest, near := fault.Nearest(word, commandNames(root))
	if isInteger(word) || strings.EqualFold(word, "open") {
		nearest, near = "reveal", true
	}
	if near {
		return fault.New(fault.Usage, "there is no command %q; did you mean %q?", fault.Clip(word), nearest)
	}
	return fault.New(fault.Usage, "there is no command %q; see the commands with: minesweeper help", fault.Clip(word))
}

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
