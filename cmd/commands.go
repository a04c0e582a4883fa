package cmd

import (
	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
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
	game, summary := cli.Always[protocol.Game], cli.Always[protocol.Summary]
	root := cli.Command{Declare: rootCommand, Traits: cli.PrintsJSON, Replies: cli.Always[protocol.Version]}
	return cli.Program{Root: root, Offers: offers, Groups: []cli.Group{
		{Title: i18n.Key("Play"), Commands: []cli.Command{
			{Name: "new", Declare: newCommand, Takes: cli.ALevel, Traits: quick | move, Replies: game},
			{Name: "reveal", Declare: revealCommand, Takes: cli.Cells, Traits: quick | move, Replies: game},
			{Name: "flag", Declare: flagCommand, Takes: cli.Cells, Traits: quick | move, Replies: game},
			{Name: "show", Declare: showCommand, Traits: quick | move, Replies: game},
			{Name: "stats", Declare: statsCommand, Takes: cli.ALevel, Traits: slow | onPlayer, Replies: statsReplies},
			{Name: "play", Declare: playCommand, Takes: cli.ALevel, Traits: onBoard},
		}},
		{Title: i18n.Key("More moves"), Commands: []cli.Command{
			{Name: "chord", Declare: chordCommand, Takes: cli.Cells, Traits: quick | move, Replies: game},
			{Name: "mark", Declare: markCommand, Takes: cli.Cells, Traits: quick | move, Replies: game},
			{Name: "undo", Declare: undoCommand, Traits: quick | move, Replies: game},
			{Name: "resign", Declare: resignCommand, Traits: quick | move, Replies: game},
		}},
		{Title: i18n.Key("Keep games"), Commands: []cli.Command{
			{Name: "pause", Declare: pauseCommand, Traits: quick | onGame, Replies: summary},
			{Name: "save", Declare: saveCommand, Takes: cli.ASave, Traits: quick | onGame, Replies: summary},
			{Name: "load", Declare: loadCommand, Takes: cli.ASave, Traits: quick | move, Replies: game},
			{Name: "list", Declare: listCommand, Traits: quick | onPlayer, Replies: cli.Always[protocol.List]},
			{Name: "delete", Declare: deleteCommand, Takes: cli.ASave, Traits: quick | onPlayer, Replies: cli.Always[protocol.Deleted]},
			{Name: "replay", Declare: replayCommand, Takes: cli.AGame, Traits: onBoard},
			{Name: "export", Declare: exportCommand, Traits: cli.AsLine | onGame},
			{Name: "import", Declare: importCommand, Takes: cli.AFile, Traits: slow | onPlayer, Replies: cli.Always[protocol.Imported]},
		}},
		{Title: i18n.Key("Get better"), Commands: []cli.Command{
			{Name: "hint", Declare: hintCommand, Takes: cli.AFile, Traits: slow | onBoard, Replies: cli.Always[protocol.Hint]},
			{Name: "analyze", Declare: analyzeCommand, Takes: cli.AFile, Traits: slow | onBoard, Replies: cli.Always[protocol.Analysis]},
			{Name: "review", Declare: reviewCommand, Takes: cli.AGame, Traits: slow | onBoard, Replies: cli.Always[protocol.Review]},
			{Name: "train", Declare: trainCommand, Takes: cli.ATopic, Traits: slow | move, Replies: trainReplies},
			{Name: "solve", Declare: solveCommand, Traits: slow | move, Replies: game},
		}},
		{Title: i18n.Key("For programs"), Commands: []cli.Command{
			{Name: "batch", Declare: batchCommand, Traits: cli.PrintsJSON | onGame | cli.ChangesCells},
			{Name: "status", Declare: statusCommand, Traits: quick | onGame, Replies: summary},
			{Name: "generate", Declare: generateCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON, Replies: cli.Always[protocol.Board]},
			{Name: "simulate", Declare: simulateCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON, Replies: cli.Always[protocol.Simulation]},
			{Name: "match", Declare: matchCommand, Takes: cli.ALevel, Traits: cli.PrintsJSON, Replies: cli.Always[protocol.Match]},
		}},
		{Title: i18n.Key("Set up"), Commands: []cli.Command{
			{Name: "config", Declare: configCommand, Traits: quick | onPlayer | cli.DrawsBoard, Replies: configReplies},
			{Name: "player", Declare: playerCommand, Takes: cli.APlayer, Traits: slow | onPlayer, Replies: playerReplies},
			{Name: "check", Declare: checkCommand, Traits: cli.PrintsJSON | cli.OnDataFile, Replies: cli.Always[protocol.Check]},
			{Name: "completion", Declare: completionCommand, Takes: cli.AShell, Traits: cli.AnySettings},
			{Name: "help", Declare: helpCommand, Takes: cli.ACommand, Traits: cli.AsLine | cli.AnySettings},
		}},
	}}
}
