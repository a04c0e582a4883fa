package cmd

import (
	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// program is the table of commands, in the order of the help.
func program() cli.Program {
	const (
		slow  = cli.PrintsJSON | cli.AsLine
		quick = slow | cli.Quick

		onPlayer = cli.OnDataFile | cli.OnPlayer
		onGame   = onPlayer | cli.OnGame
		onBoard  = onGame | cli.DrawsBoard
		move     = onBoard | cli.ChangesCells
	)
	return cli.Program{Root: cli.Command{Declare: rootCommand, Traits: cli.PrintsJSON}, Offers: offers, Groups: []cli.Group{
		{Title: i18n.Key("Play"), Commands: []cli.Command{
			{Name: "new", Declare: newCommand, Takes: cli.ALevel, Traits: quick | move},
			{Name: "reveal", Declare: revealCommand, Takes: cli.Cells, Traits: quick | move},
			{Name: "flag", Declare: flagCommand, Takes: cli.Cells, Traits: quick | move},
			{Name: "show", Declare: showCommand, Traits: quick | move},
			{Name: "stats", Declare: statsCommand, Takes: cli.ALevel, Traits: slow | onPlayer},
			{Name: "play", Declare: playCommand, Takes: cli.ALevel, Traits: onBoard},
		}},
		{Title: i18n.Key("More moves"), Commands: []cli.Command{
			{Name: "chord", Declare: chordCommand, Takes: cli.Cells, Traits: quick | move},
			{Name: "mark", Declare: markCommand, Takes: cli.Cells, Traits: quick | move},
			{Name: "undo", Declare: undoCommand, Traits: quick | move},
			{Name: "resign", Declare: resignCommand, Traits: quick | move},
		}},
		{Title: i18n.Key("Keep games"), Commands: []cli.Command{
			{Name: "pause", Declare: pauseCommand, Traits: quick | onGame},
			{Name: "save", Declare: saveCommand, Takes: cli.ASave, Traits: quick | onGame},
			{Name: "load", Declare: loadCommand, Takes: cli.ASave, Traits: quick | move},
			{Name: "list", Declare: listCommand, Traits: quick | onPlayer},
			{Name: "delete", Declare: deleteCommand, Takes: cli.ASave, Traits: quick | onPlayer},
			{Name: "replay", Declare: replayCommand, Takes: cli.AGame, Traits: onBoard},
			{Name: "export", Declare: exportCommand, Traits: cli.AsLine | onGame},
			{Name: "import", Declare: importCommand, Takes: cli.AFile, Traits: slow | onPlayer},
		}},
		{Title: i18n.Key("Get better"), Commands: []cli.Command{
			{Name: "hint", Declare: hintCommand, Takes: cli.AFile, Traits: slow | onBoard},
			{Name: "analyze", Declare: analyzeCommand, Takes: cli.AFile, Traits: slow | onBoard},
			{Name: "review", Declare: reviewCommand, Takes: cli.AGame, Traits: slow | onBoard},
			{Name: "train", Declare: trainCommand, Takes: cli.ATopic, Traits: slow | move},
			{Name: "solve", Declare: solveCommand, Traits: slow | move},
		}},
		{Title: i18n.Key("For programs"), Commands: []cli.Command{
			{Name: "batch", Declare: batchCommand, Traits: cli.PrintsJSON | onGame | cli.ChangesCells},
			{Name: "status", Declare: statusCommand, Traits: quick | onGame},
			{Name: "generate", Declare: generateCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON},
			{Name: "simulate", Declare: simulateCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON},
			{Name: "match", Declare: matchCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON},
		}},
		{Title: i18n.Key("Set up"), Commands: []cli.Command{
			{Name: "config", Declare: configCommand, Traits: quick | onPlayer | cli.DrawsBoard},
			{Name: "player", Declare: playerCommand, Takes: cli.APlayer, Traits: slow | onPlayer},
			{Name: "check", Declare: checkCommand, Traits: cli.PrintsJSON | cli.OnDataFile},
			{Name: "completion", Declare: completionCommand, Takes: cli.AShell, Traits: cli.AnySettings},
			{Name: "help", Declare: helpCommand, Takes: cli.ACommand, Traits: cli.AsLine | cli.AnySettings},
		}},
	}}
}
