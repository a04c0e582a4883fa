package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// StatusName words a status. The status command itself never translates it.
func (s Style) StatusName(status board.Status) string {
	return s.Text([...]string{i18n.Key("ready"), i18n.Key("playing"), i18n.Key("won"), i18n.Key("lost")}[status])
}

// List draws a table of games.
func (s Style) List(w io.Writer, listing app.Listing) {
	if len(listing.Games) == 0 {
		fmt.Fprintln(w, s.T("No games to list. Start one with: %s", s.Shell.Command("new")))
		return
	}
	table := Table{Align: "lrllr"}
	table.Add(s.heading("", s.T("Game"), s.T("Board"), s.T("Status"), s.T("Time"), s.T("Kind"), s.T("Started"), s.T("Saves"))...)
	for _, g := range listing.Games {
		pointer, status, kind := "", s.StatusName(g.Status), s.T("practice")
		if g.ID == listing.Current {
			pointer = s.Paint(Accent, ">")
		}
		if g.Paused && g.Status == board.Playing {
			status = s.T("%s (%s)", status, s.T("paused"))
		}
		if g.Practice.Ranked() {
			kind = s.T("ranked")
		}
		table.Add(pointer, fmt.Sprint(g.ID), s.BoardName(g.Level, g.Category), status,
			Clock(g.ElapsedMS), kind, s.date(g.CreatedMS), strings.Join(g.Saves, s.T(", ")))
	}
	table.Write(w, "")
	if listing.More {
		fmt.Fprintln(w, s.Paint(Dim, s.T("There are older games too; --limit 0 lists them all.")))
	}
}
