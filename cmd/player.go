package cmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/minesweeper/minesweeper/cmd/internal/cli"
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/protocol"
)

func playerVerbs() []string { return []string{"list", "rename", "delete"} }

func playerCommand() (*cobra.Command, cli.Action) {
	var force, merge bool
	cmd := &cobra.Command{
		Use:     "player [rename OLD NEW | delete NAME]",
		Short:   i18n.Key("List, rename or delete players"),
		Long:    i18n.Key("List the players in the data file. rename gives a player another name, and with --merge hands their games to a player who exists. delete removes a player with all their games, saves, results and training, for good. To play as someone, use --player."),
		Example: "minesweeper player\nminesweeper player rename default Ada\nminesweeper player rename Aad Ada --merge\nminesweeper player delete guest --force",
		Args:    cli.Takes(0, 3),
	}
	cmd.Flags().BoolVar(&merge, "merge", false, i18n.Key("with rename: if NEW is a player already, make the two one"))
	cmd.Flags().BoolVar(&force, "force", false, i18n.Key("with delete: confirm it"))
	return cmd, cli.WithApp(func(in *cli.Invocation, a app.App, args []string) error {
		verb, args := playerVerb(args)
		switch {
		case verb == "list" && len(args) == 0 && !force && !merge:
			return listPlayers(in, a)
		case verb == "rename" && len(args) == 2 && !force:
			return renamePlayer(in, a, args[0], args[1], merge)
		case verb == "delete" && len(args) == 1 && !merge:
			return deletePlayer(in, a, args[0], force)
		}
		return fault.New(fault.Usage, "player takes nothing, rename OLD NEW [--merge], or delete NAME --force; to play as someone, use --player NAME")
	})
}

func playerVerb(args []string) (verb string, rest []string) {
	if len(args) == 0 {
		return "list", nil
	}
	return strings.ToLower(args[0]), args[1:]
}

func playerReplies(_ *cli.Invocation, args []string) protocol.Field {
	switch verb, _ := playerVerb(args); verb {
	case "rename":
		return protocol.FieldsOf(protocol.RenamedPlayer{})
	case "delete":
		return protocol.FieldsOf(protocol.DeletedPlayer{})
	default:
		return protocol.FieldsOf(protocol.Players{})
	}
}

func listPlayers(in *cli.Invocation, a app.App) error {
	players, err := a.Players()
	if err != nil {
		return err
	}
	return cli.Reply(in, func() protocol.Players { return protocol.NewPlayers(players, a.Player) },
		func(w io.Writer) { in.Style.Players(w, players, a.Player) })
}

func renamePlayer(in *cli.Invocation, a app.App, from, to string, merge bool) error {
	renamed, err := a.RenamePlayer(from, to, merge)
	if fault.Is(err, fault.Exists) {
		return fault.New(fault.Exists, "%v; choose another name, or add --merge to make the two one", fault.From(err).Message)
	}
	if err != nil {
		return err
	}
	if board.FoldName(from) != board.FoldName(to) {
		delete(in.Session.Followed, board.FoldName(from))
	}
	return cli.Reply(in, func() protocol.RenamedPlayer { return protocol.NewRenamedPlayer(renamed) },
		func(w io.Writer) { in.Style.RenamedPlayer(w, renamed, a.Player) })
}

func deletePlayer(in *cli.Invocation, a app.App, name string, force bool) error {
	if !force {
		player, err := a.FindPlayer(name)
		if err != nil {
			return err
		}
		return fault.New(fault.Usage, "deleting %q removes %s for good; add --force to do so", player.Name, in.Style.RecordsOf(player))
	}
	player, err := a.DeletePlayer(name)
	if err != nil {
		return err
	}
	delete(in.Session.Followed, board.FoldName(name))
	return cli.Reply(in, func() protocol.DeletedPlayer { return protocol.NewDeletedPlayer(player) }, func(w io.Writer) {
		fmt.Fprintln(w, in.Style.T("Deleted the player %q, with %s.", player.Name, in.Style.RecordsOf(player)))
	})
}
