package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Offer lists the words that could complete an argument.
type Offer func(*Invocation) []string

// Offers are the words that a shell can complete.
type Offers struct {
	ByFlag     map[string]Offer
	ByArgument map[Argument][]Offer // for each argument in turn
}

// isRequestToComplete allows for flags before the request, as an alias puts them.
func (in *Invocation) isRequestToComplete(args []string) bool {
	if !slices.Contains(args, cobra.ShellCompRequestCmd) && !slices.Contains(args, cobra.ShellCompNoDescRequestCmd) {
		return false
	}
	cmd, _, _ := in.dispatcher.root.Find(args)
	return !cmd.HasParent()
}

// complete answers a shell's request, which cobra parses. It first teaches the
// commands their values, and translates their descriptions.
func (in *Invocation) complete(args []string) error {
	d, offers := in.dispatcher, in.dispatcher.program.Offers()
	guessed := *in
	_ = guessed.apply(guessFlags(args))
	for cmd, e := range d.entries {
		cmd.Short = guessed.Style.Text(cmd.Short)
		cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			var words Offer
			if inTurn := offers.ByArgument[e.Takes]; len(args) < len(inTurn) {
				words = inTurn[len(args)]
			}
			return in.offer(cmd, words, typed, e.Takes == AFile || e.Takes == AGame && len(args) == 0)
		}
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			f.Usage = guessed.Style.Text(f.Usage)
			if f.NoOptDefVal != "" {
				return
			}
			// This fails only for a flag that is unknown or registered twice.
			_ = cmd.RegisterFlagCompletionFunc(f.Name, func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
				if f.Name == "get" {
					return in.offer(cmd, offerFields(args, typed), typed, false)
				}
				return in.offer(cmd, offers.ByFlag[f.Name], typed, namesPath(f))
			})
		})
	}
	d.root.SetOut(in.Out)
	d.root.SetErr(in.Env.Err)
	d.root.SetArgs(args)
	return d.root.Execute()
}

// offerFields completes the last of the paths that have been typed for --get.
func offerFields(args []string, typed string) Offer {
	return func(in *Invocation) (words []string) {
		if replies := in.dispatcher.entries[in.Cmd].Replies; replies != nil {
			earlier := typed[:strings.LastIndex(typed, ",")+1]
			for _, path := range replies(in, args).Paths() {
				if !strings.Contains(path[min(len(path), len(typed)-len(earlier)):], ".") { // one step at a time
					words = append(words, earlier+path)
				}
			}
		}
		return words
	}
}

// namesPath reports whether the shell's own completion of paths suits a flag.
func namesPath(f *pflag.Flag) bool {
	return slices.Contains([]string{"FILE", "NEWFILE", "PATH", "DIR", "COMMAND"}, f.Value.Type())
}

// offer gives the words that begin as typed; words may be nil. With orPath, the
// shell offers paths where there are none.
func (in *Invocation) offer(cmd *cobra.Command, words Offer, typed string, orPath bool) ([]cobra.Completion, cobra.ShellCompDirective) {
	directive := cobra.ShellCompDirectiveNoFileComp
	if orPath {
		directive = cobra.ShellCompDirectiveDefault
	}
	in.Cmd = cmd
	if err := in.apply(in.dispatcher.flags, overrides(cmd.Flags())); err != nil || words == nil {
		return nil, directive
	}
	return slices.DeleteFunc(words(in), func(word string) bool {
		return !strings.HasPrefix(board.FoldName(word), board.FoldName(typed))
	}), directive
}
