package render

import (
	"fmt"
	"io"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// Players draws a table of the players, and points at the current one.
func (s Style) Players(w io.Writer, players []app.PlayerSummary, current string) {
	if len(players) == 0 {
		fmt.Fprintln(w, s.T("No players yet. Start a game with: %s", s.Shell.Command("new")))
		return
	}
	table := Table{Align: "llrrrr"}
	table.Add(s.heading("", s.T("Player"), s.T("Games"), s.T("Finished"), s.T("Wins"), s.T("Saves"), s.T("Last played"))...)
	for _, p := range players {
		pointer, last := "", ""
		if board.FoldName(p.Name) == board.FoldName(current) {
			pointer = s.Paint(Accent, ">")
		}
		if p.Games > 0 {
			last = s.date(p.PlayedMS)
		}
		table.Add(pointer, p.Name, strconv.Itoa(p.Games), strconv.Itoa(p.Results), strconv.Itoa(p.Wins), strconv.Itoa(p.Saves), last)
	}
	table.Write(w, "")
}

// RenamedPlayer reports a change of name. current is the player that the settings name.
func (s Style) RenamedPlayer(w io.Writer, r app.Renamed, current string) {
	if r.Joined {
		fmt.Fprintln(w, s.T("Merged %q into %q: %s.", r.From.Name, r.To, s.RecordsOf(r.From)))
	} else {
		fmt.Fprintln(w, s.T("Renamed %q to %q, with %s.", r.From.Name, r.To, s.RecordsOf(r.From)))
	}
	if r.Duplicates > 0 {
		fmt.Fprintln(w, s.Say(i18n.Count(r.Duplicates, "Both had imported %d replay, which now counts once.", "Both had imported %d replays, which now count once.")))
	}
	s.renamedSaves(w, r.Saves)
	if now := board.FoldName(current); now == board.FoldName(r.From.Name) && now != board.FoldName(r.To) {
		fmt.Fprintln(w, s.T("To go on as that player, add --player %s or change player in your settings.", shellwords.Quote(r.To)))
	}
}

// RecordsOf counts what is a player's.
func (s Style) RecordsOf(p app.PlayerSummary) string { return s.records(p.Games, p.Saves, p.Results) }

func (s Style) renamedSaves(w io.Writer, saves []app.RenamedSave) {
	for _, save := range saves {
		fmt.Fprintln(w, s.T("%s was using the name %q already, so the new one is %q.", save.Player, save.From, save.To))
	}
}
