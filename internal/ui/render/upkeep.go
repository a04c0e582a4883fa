package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/config"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Settings lists each setting with its source, and the files looked for.
func (s Style) Settings(w io.Writer, settings config.Settings) {
	var table, files Table
	table.Add(s.heading(s.T("Setting"), s.T("Value"), s.T("From"))...)
	for _, e := range settings.Entries {
		source := fault.Inert(e.Source)
		if e.Origin == config.Default {
			source = s.T("default")
		}
		table.Add(e.Key, fault.Inert(e.Value), source)
	}
	table.Write(w, "")

	fmt.Fprintln(w)
	files.Add(s.heading(s.T("File"))...)
	for _, f := range settings.Files {
		if f.Read() {
			files.Add(fault.Inert(f.Path), s.T("read"))
		} else {
			files.Add(fault.Inert(f.Path), s.T("skipped: %v", f.Skipped))
		}
	}
	files.Write(w, "")
}

// Health reports on the data file, and on what a salvage rescued.
func (s Style) Health(w io.Writer, h app.Health) {
	const mostProblems = 50
	sound := s.records(h.Games, h.Saves, h.Results)
	switch {
	case h.Absent:
		fmt.Fprintln(w, s.T("There is no data file yet; the first game creates it."))
	case h.OK():
		fmt.Fprintln(w, s.T("The data file is sound: %s.", sound))
	default:
		fmt.Fprintln(w, s.Paint(Alert, s.T("The data file is damaged:")))
	}
	for _, problem := range h.Problems[:min(len(h.Problems), mostProblems)] {
		fmt.Fprintln(w, "  -", s.Say(problem))
	}
	if len(h.Problems) > mostProblems {
		fmt.Fprintln(w, "  -", s.T("%d more, which --json lists", len(h.Problems)-mostProblems))
	}
	switch {
	case h.SalvagedTo != "":
		fmt.Fprintln(w, s.T("Rescued %s into %q. Use that file with --db, or move it in place of the old one.", sound, h.SalvagedTo))
	case !h.OK():
		fmt.Fprintln(w, s.T("Rescue %s with: %s", sound, s.Shell.Command("check --salvage NEWFILE")))
	}
}

func (s Style) records(games, saves, results int) string {
	return s.listed([]string{
		s.Say(gameCount(games)),
		s.Say(i18n.Count(saves, "%d save", "%d saves")),
		s.Say(i18n.Count(results, "%d result", "%d results")),
	})
}

// ProgressBar draws how far some work has come, on one line.
func (s Style) ProgressBar(title string, done, total int) string {
	const length = 24
	filled := length * done / max(total, 1)
	return fmt.Sprintf("%s [%s%s] %d%%", title, s.Paint(Accent, strings.Repeat("=", filled)), strings.Repeat(" ", length-filled), 100*done/max(total, 1))
}
