package cmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
)

func shellNames() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func completionCommand() (*cobra.Command, action) {
	cmd := &cobra.Command{
		Use:   "completion SHELL",
		Short: i18n.Key("Print the tab-completion script for a shell"),
		Long:  i18n.Key("Print the tab-completion script for bash, zsh, fish or powershell. It completes commands, flags, levels, presets, themes and save names."),
		Example: `source <(minesweeper completion bash)
minesweeper completion fish > ~/.config/fish/completions/minesweeper.fish`,
		Args: takes(1, 1),
	}
	return cmd, func(in *invocation, args []string) error {
		switch strings.ToLower(args[0]) {
		case "bash":
			return cmd.Root().GenBashCompletionV2(in.out, true)
		case "zsh":
			return cmd.Root().GenZshCompletion(in.out)
		case "fish":
			return cmd.Root().GenFishCompletion(in.out, true)
		case "powershell":
			return cmd.Root().GenPowerShellCompletionWithDesc(in.out)
		}
		return fault.New(fault.Usage, "there is no completion for %q; choose from %s", fault.Clip(args[0]), strings.Join(shellNames(), ", "))
	}
}

// offer lists the words that could complete an argument.
type offer func(*invocation) []string

func fixed(words func() []string) offer { return func(*invocation) []string { return words() } }

func offerLevels(in *invocation) []string { return in.settings.Levels.Names() }

func offerSaves(in *invocation) (names []string) {
	if a, err := in.app(); err == nil {
		names, _ = a.SaveNames()
	}
	return names
}

func offerGames(in *invocation) (ids []string) {
	const recent = 20
	if a, err := in.app(); err == nil {
		listing, _ := a.List(recent)
		for _, g := range listing.Games {
			ids = append(ids, fmt.Sprintf("%d\t%s %s", g.ID, in.style.BoardName(g.Level, g.Category), in.style.StatusName(g.Status)))
		}
	}
	return ids
}

// addCompletions teaches the tree its values, and translates its descriptions.
// Only a shell's request pays for it.
func addCompletions(sh *shell) {
	byFlag := map[string]offer{
		"theme": fixed(config.ThemeNames), "color": fixed(config.ColorNames), "lang": fixed(config.LangNames),
		"first-click": fixed(board.FirstClickNames), "status": fixed(board.StatusNames), "strategy": fixed(solver.StrategyNames),
		"format": fixed(formatNames), "sort": fixed(app.OrderNames), "difficulty": offerLevels, "game": offerGames,
		"player": offerPlayers, "bot": fixed(referee.BuiltInNames),
	}
	// An offer for each argument in turn.
	byArgument := map[argument][]offer{
		aLevel: {offerLevels}, aSave: {offerSaves}, aGame: {offerGames}, aShell: {fixed(shellNames)}, aTopic: {fixed(topicNames)},
		aPlayer: {fixed(playerVerbs), offerPlayers}, aCommand: {func(*invocation) []string { return commandNames(sh.root) }},
	}

	style := sh.guessInvocation().style
	for cmd, e := range sh.entries {
		cmd.Short = style.Text(cmd.Short)
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			var words offer
			if offers := byArgument[e.takes]; len(args) < len(offers) {
				words = offers[len(args)]
			}
			return sh.complete(cmd, words, typed, e.takes == aFile || e.takes == aGame && len(args) == 0)
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if f.Usage = style.Text(f.Usage); f.NoOptDefVal != "" {
				return
			}
			// This fails only for a flag that is unknown or registered twice.
			_ = cmd.RegisterFlagCompletionFunc(f.Name, func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
				return sh.complete(cmd, byFlag[f.Name], typed, namesPath(f))
			})
		})
	}
}

// namesPath reports whether the shell's own completion of paths suits a flag.
func namesPath(f *pflag.Flag) bool {
	return slices.Contains([]string{"FILE", "NEWFILE", "PATH", "DIR", "COMMAND"}, f.Value.Type())
}

// complete offers the words that begin as typed; words may be nil. With orPath,
// the shell offers paths where there are none.
func (sh *shell) complete(cmd *cobra.Command, words offer, typed string, orPath bool) ([]cobra.Completion, cobra.ShellCompDirective) {
	directive := cobra.ShellCompDirectiveNoFileComp
	if orPath {
		directive = cobra.ShellCompDirectiveDefault
	}
	in, err := sh.invoke(cmd)
	if words == nil || err != nil {
		return nil, directive
	}
	return slices.DeleteFunc(words(in), func(word string) bool {
		return !strings.HasPrefix(board.FoldName(word), board.FoldName(typed))
	}), directive
}
