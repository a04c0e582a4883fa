package cmd

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/solver/guess"
)

func shellNames() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func completionCommand() (*cobra.Command, cli.Action) {
	cmd := &cobra.Command{
		Use:   "completion SHELL",
		Short: i18n.Key("Print the tab-completion script for a shell"),
		Long:  i18n.Key("Print the tab-completion script for bash, zsh, fish or powershell. It completes commands, flags, levels, presets, themes and the names of games and saves.\n\nbash needs the bash-completion package. zsh needs compinit to have run: put autoload -U compinit && compinit first in ~/.zshrc."),
		Example: `source <(minesweeper completion bash)
source <(minesweeper completion zsh)
minesweeper completion fish > ~/.config/fish/completions/minesweeper.fish`,
		Args: cli.Takes(1, 1),
	}
	return cmd, func(in *cli.Invocation, args []string) error {
		switch strings.ToLower(args[0]) {
		case "bash":
			return cmd.Root().GenBashCompletionV2(in.Out, true)
		case "zsh":
			return cmd.Root().GenZshCompletion(in.Out)
		case "fish":
			return cmd.Root().GenFishCompletion(in.Out, true)
		case "powershell":
			return cmd.Root().GenPowerShellCompletionWithDesc(in.Out)
		}
		return fault.New(fault.Usage, "there is no completion for %q; choose from %s", fault.Clip(args[0]), strings.Join(shellNames(), ", "))
	}
}

func offers() cli.Offers {
	offerSaves, offerPlayers := stored(app.App.SaveNames), stored(app.App.PlayerNames)
	return cli.Offers{
		ByFlag: map[string]cli.Offer{
			"theme": fixed(config.ThemeNames), "color": fixed(config.ColorNames), "lang": fixed(config.LangNames),
			"first-click": fixed(board.FirstClickNames), "status": fixed(app.StateNames), "strategy": fixed(guess.StrategyNames),
			"cut": fixed(cutNames), "format": fixed(formatNames), "sort": fixed(score.OrderNames), "difficulty": offerLevels, "game": offerGames,
			"player": offerPlayers, "bot": fixed(referee.BuiltInNames), "by": fixed(app.GroupingNames),
		},
		ByArgument: map[cli.Argument][]cli.Offer{
			cli.ALevel: {offerLevels}, cli.ASave: {offerSaves}, cli.AGame: {offerGames}, cli.AShell: {fixed(shellNames)},
			cli.ATopic: {fixed(topicNames)}, cli.APlayer: {fixed(playerVerbs), offerPlayers}, cli.ACommand: {offerCommands},
		},
	}
}

func fixed(words func() []string) cli.Offer { return func(*cli.Invocation) []string { return words() } }

func offerCommands(in *cli.Invocation) []string {
	return append(cli.CommandNames(in.Cmd.Root()), slices.Sorted(maps.Keys(guides()))...)
}

func offerLevels(in *cli.Invocation) []string { return in.Settings.Levels.Names() }

// stored offers names from the data file, or none if that cannot be read.
func stored(list func(app.App) ([]string, error)) cli.Offer {
	return func(in *cli.Invocation) (names []string) {
		if a, err := in.App(); err == nil {
			names, _ = list(a)
		}
		return names
	}
}

func offerGames(in *cli.Invocation) (ids []string) {
	const recent = 20
	if a, err := in.App(); err == nil {
		listing, _ := a.List(recent)
		for _, g := range listing.Games {
			ids = append(ids, fmt.Sprintf("%d\t%s %s", g.ID, in.Style.BoardName(g.Level, g.Category), in.Style.StatusName(g.Status)))
		}
	}
	return append(ids, stored(app.App.SaveNames)(in)...)
}
