// Package cli runs one command: it parses the words, works out the settings, and
// prints the reply or the error. It knows no command by name.
package cli

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

// Program is the table of commands.
type Program struct {
	Root   Command
	Groups []Group
	// Offers is called only for a shell's request to complete a word.
	Offers func() Offers
}

// Group is a heading of the help, and the commands under it.
type Group struct {
	Title    string
	Commands []Command
}

// Command says what a command is. Its own file declares its words and flags, and
// what it does.
type Command struct {
	Name    string
	Declare func() (*cobra.Command, Action)
	Takes   Argument
	Traits  Trait
	Replies Replies // nil unless it has a JSON reply for --get
}

// Replies says what a command's JSON reply can hold, given its flags and arguments.
type Replies func(in *Invocation, args []string) protocol.Field

// Always is the Replies of a command that has one type of reply.
func Always[Object any](*Invocation, []string) protocol.Field {
	var sample Object
	return protocol.FieldsOf(sample)
}

// Action is what a command does with its arguments, once its flags are parsed.
type Action func(in *Invocation, args []string) error

// WithApp makes the Action of a command that always uses the data file.
func WithApp(act func(in *Invocation, a app.App, args []string) error) Action {
	return func(in *Invocation, args []string) error {
		a, err := in.App()
		if err != nil {
			return err
		}
		return act(in, a, args)
	}
}

// Argument is what a command's arguments name.
type Argument uint8

// The kinds of Argument.
const (
	Nothing Argument = iota
	ALevel
	Cells
	AGame // by its name or ID, or a replay file
	ASave
	AFile
	ATopic
	APlayer // after what to do with them
	AShell
	ACommand
)

// Trait is a way in which a command may be run, or a thing that it acts on.
type Trait uint16

// These are permissions, so a row that forgets one is refused or slowed, and never
// holds the data file too long.
const (
	// PrintsJSON has a JSON reply. Any other output is a screen or another format.
	PrintsJSON Trait = 1 << iota
	// AsLine can be a line of the prompt and, if it prints JSON, of a batch. The
	// others take over the input, reply more than once, or need the file alone.
	AsLine
	// Quick can run while a batch holds the data file for several lines.
	Quick
	// AnySettings runs even when the settings are broken.
	AnySettings

	// The rest say which of the global flags act on a command.
	OnDataFile
	OnPlayer
	OnGame
	DrawsBoard
	ChangesCells
)

// Is reports whether a command has all of the traits.
func (c Command) Is(t Trait) bool { return c.Traits&t == t }
