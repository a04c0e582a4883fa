package cmd

import (
	"math"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// globalFlags are the flags of every command that are not settings.
type globalFlags struct {
	config                               string
	game                                 uint64
	json, delta, quiet, exitStatus, help bool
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

func rootCommand() (*cobra.Command, action) {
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
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.Flags().BoolVar(&version, "version", false, i18n.Key("print the version"))
	return root, func(in *invocation, _ []string) error {
		if version {
			return printVersion(in)
		}
		return runHelp(in, root)
	}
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
