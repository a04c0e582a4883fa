package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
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
	// What does not fit beside its game goes under it: first the saves, then the name.
	hasName := slices.ContainsFunc(listing.Games, func(g app.Summary) bool { return g.Name != "" })
	var beside listColumns
	var lines []string
	for _, beside = range [...]listColumns{{hasName, true}, {hasName, false}, {}} {
		lines = s.listLines(listing, beside)
		if !slices.ContainsFunc(lines, func(line string) bool { return ansi.StringWidth(line) > s.pageWidth() }) {
			break
		}
	}
	fmt.Fprintln(w, lines[0])
	indent := strings.Repeat(" ", 9)
	for i, g := range listing.Games {
		fmt.Fprintln(w, lines[i+1])
		if !beside.name && g.Name != "" {
			s.footnote(w, indent, s.T("%s: %s", s.T("Name"), g.Name))
		}
		if !beside.saves && len(g.Saves) > 0 {
			s.footnote(w, indent, s.T("%s: %s", s.T("Saves"), strings.Join(g.Saves, s.T(", "))))
		}
	}
	if listing.More {
		fmt.Fprintln(w, s.Paint(Dim, s.T("There are older games too; --limit 0 lists them all.")))
	}
}

// listColumns are the columns that a list can do without.
type listColumns struct{ name, saves bool }

func (s Style) listLines(listing app.Listing, columns listColumns) []string {
	table := Table{Align: "lrllrr"}
	if columns.name {
		table.Align = "lrlllrr"
	}
	add := func(row []string, name, saves string) {
		if columns.name {
			row = slices.Insert(row, 2, name)
		}
		if columns.saves {
			row = append(row, saves)
		}
		table.Add(row...)
	}
	heading := s.heading("", s.T("Game"), s.T("Board"), s.T("Status"), s.T("Cleared"), s.T("Time"), s.T("Kind"), s.T("Last played"))
	add(heading, s.Paint(Dim, s.T("Name")), s.Paint(Dim, s.T("Saves")))
	for _, g := range listing.Games {
		add(s.listRow(g, listing), g.Name, strings.Join(g.Saves, s.T(", ")))
	}
	return table.Lines()
}

func (s Style) listRow(g app.Summary, listing app.Listing) []string {
	pointer, status, played := "", s.StatusName(g.Status), s.date(g.PlayedMS)
	if g.ID == listing.Current {
		pointer = s.Paint(Accent, ">")
	}
	if g.Paused && g.Status == board.Playing {
		status = s.T("paused")
	}
	if g.Resigned() {
		status = s.T("resigned")
	}
	if played == s.date(listing.NowMS) {
		played = s.T("today %s", time.UnixMilli(g.PlayedMS).In(s.Zone).Format("15:04"))
	}
	// Rounded down, so that only a win is 100%.
	open := fmt.Sprintf("%d%%", 100*g.Revealed/(g.Area()-g.Mines))
	return []string{pointer, fmt.Sprint(g.ID), s.BoardName(g.Level, g.Category), status, open, Clock(g.ElapsedMS), s.kindName(g.Practice.Kind()), played}
}

func (s Style) kindName(kind score.Kind) string {
	return s.Text([...]string{i18n.Key("ranked"), i18n.Key("practice"), i18n.Key("imported")}[kind])
}
