package cmd

import (
	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/internal/i18n"
)

// command says what a command is. Its own file declares its words and flags, and
// what it does.
type command struct {
	name    string
	declare func() (*cobra.Command, action)
	takes   argument
	traits  trait
}

// action is what a command does with its arguments, once its flags are parsed.
type action func(in *invocation, args []string) error

// argument is what a command's arguments name.
type argument uint8

const (
	nothing argument = iota
	aLevel
	cells
	aGame // by its ID, or a replay file
	aSave
	aFile
	aTopic
	aPlayer // after what to do with them
	aShell
	aCommand
)

// trait is a way in which a command may be run. Each is a permission, so a row
// that forgets one is refused or slowed, and never holds the data file too long.
type trait uint8

const (
	// printsJSON has a JSON reply. Any other output is a screen or another format.
	printsJSON trait = 1 << iota
	// asLine can be a line of the prompt and, if it prints JSON, of a batch. The
	// others take over the input, reply more than once, or need the file alone.
	asLine
	// quick can run while a batch holds the data file for several lines.
	quick
	// anySettings runs even when the settings are broken.
	anySettings
)

func (c command) is(t trait) bool { return c.traits&t == t }

// group is a heading of the help, and the commands under it.
type group struct {
	title    string
	commands []command
}

// groups is the table of commands, in the order of the help.
func groups() []group {
	const slowLine, quickLine = printsJSON | asLine, printsJSON | asLine | quick
	return []group{
		{i18n.Key("Play"), []command{
			{"new", newCommand, aLevel, quickLine},
			{"reveal", revealCommand, cells, quickLine},
			{"flag", flagCommand, cells, quickLine},
			{"show", showCommand, nothing, quickLine},
			{"stats", statsCommand, aLevel, slowLine},
			{"play", playCommand, aLevel, 0},
		}},
		{i18n.Key("More moves"), []command{
			{"chord", chordCommand, cells, quickLine},
			{"mark", markCommand, cells, quickLine},
			{"undo", undoCommand, nothing, quickLine},
			{"resign", resignCommand, nothing, quickLine},
		}},
		{i18n.Key("Keep games"), []command{
			{"pause", pauseCommand, nothing, quickLine},
			{"save", saveCommand, aSave, quickLine},
			{"load", loadCommand, aSave, quickLine},
			{"list", listCommand, nothing, quickLine},
			{"delete", deleteCommand, aSave, quickLine},
			{"replay", replayCommand, aGame, 0},
			{"export", exportCommand, nothing, asLine},
			{"import", importCommand, aFile, slowLine},
		}},
		{i18n.Key("Get better"), []command{
			{"hint", hintCommand, aFile, slowLine},
			{"analyze", analyzeCommand, aFile, slowLine},
			{"review", reviewCommand, aGame, slowLine},
			{"train", trainCommand, aTopic, slowLine},
			{"solve", solveCommand, nothing, slowLine},
		}},
		{i18n.Key("For programs"), []command{
			{"batch", batchCommand, nothing, printsJSON},
			{"status", statusCommand, nothing, quickLine},
			{"generate", generateCommand, aLevel, printsJSON},
			{"simulate", simulateCommand, aLevel, printsJSON},
			{"match", matchCommand, aLevel, printsJSON},
		}},
		{i18n.Key("Set up"), []command{
			{"config", configCommand, nothing, quickLine},
			{"player", playerCommand, aPlayer, slowLine},
			{"check", checkCommand, nothing, printsJSON},
			{"completion", completionCommand, aShell, anySettings},
			{"help", helpCommand, aCommand, asLine | anySettings},
		}},
	}
}
