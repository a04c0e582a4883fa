package cmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/solver"
)

func shellNames() []string { return []string{"bash", "zsh", "fish", "powershell"} }

func newCompletionCommand(c *cli) *cobra.Command {
	return &cobra.Command{
		Use:   "completion SHELL",
		Short: i18n.Key("Print the tab-completion script for a shell"),
		Long:  i18n.Key("Print the tab-completion script for bash, zsh, fish or powershell. It completes commands, flags, levels, presets, themes and save names."),
		Example: `source <(minesweeper completion bash)
minesweeper completion fish > ~/.config/fish/completions/minesweeper.fish`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			// A shell's start-up file must not fail on broken settings.
			_ = c.prepare(cmd.Flags())
			if err := c.refuseJSON("completion"); err != nil {
				return err
			}
			switch strings.ToLower(args[0]) {
			case "bash":
				return c.root.GenBashCompletionV2(c.out, true)
			case "zsh":
				return c.root.GenZshCompletion(c.out)
			case "fish":
				return c.root.GenFishCompletion(c.out, true)
			case "powershell":
				return c.root.GenPowerShellCompletionWithDesc(c.out)
			}
			return fault.New(fault.Usage, "there is no completion for %q; choose from %s", fault.Clip(args[0]), strings.Join(shellNames(), ", "))
		},
	}
}

// addCompletions teaches the tree its values, and translates its descriptions.
// Only a shell's request pays for it.
func (c *cli) addCompletions() {
	levels := func() []string { return c.settings.Levels.Names() }
	saves := func() []string {
		a, err := c.app()
		if err != nil {
			return nil
		}
		names, _ := a.SaveNames()
		return names
	}
	games := func() (ids []string) {
		const recent = 20
		if a, err := c.app(); err == nil {
			listing, _ := a.List(recent)
			for _, g := range listing.Games {
				ids = append(ids, fmt.Sprintf("%d\t%s %s", g.ID, c.style.BoardName(g.Level, g.Category), c.style.StatusName(g.Status)))
			}
		}
		return ids
	}
	byFlag := map[string]func() []string{
		"theme": config.ThemeNames, "color": config.ColorNames, "lang": config.LangNames, "difficulty": levels,
		"first-click": board.FirstClickNames, "status": board.StatusNames, "strategy": solver.StrategyNames, "format": formatNames,
		"game": games,
	}
	byArgument := map[string]func() []string{
		"[LEVEL]": levels, "NAME|ID": saves, "[NAME|ID]": saves, "NAME": saves, "SHELL": shellNames, "[ID]": games,
		"[COMMAND]": func() []string { return commandNames(c.root) },
	}

	for _, cmd := range append(slices.Clone(c.root.Commands()), c.root) {
		cmd.Short = c.style.Text(cmd.Short)
		if _, argument, _ := strings.Cut(cmd.Use, " "); argument != "[FILE]" {
			cmd.ValidArgsFunction = c.completeFrom(byArgument[argument], true)
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			f.Usage = c.style.Text(f.Usage)
			if f.NoOptDefVal == "" && !strings.HasSuffix(f.Value.Type(), "FILE") {
				// This fails only for a flag that is unknown or registered twice.
				_ = cmd.RegisterFlagCompletionFunc(f.Name, c.completeFrom(byFlag[f.Name], false))
			}
		})
	}
}

// completeFrom offers the words that begin as typed; words may be nil.
func (c *cli) completeFrom(words func() []string, firstArgumentOnly bool) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if words == nil || firstArgumentOnly && len(args) > 0 || c.prepare(cmd.Flags()) != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return slices.DeleteFunc(words(), func(word string) bool {
			return !strings.HasPrefix(board.FoldName(word), board.FoldName(typed))
		}), cobra.ShellCompDirectiveNoFileComp
	}
}
