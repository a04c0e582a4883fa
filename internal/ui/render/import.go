package render

import (
	"fmt"
	"io"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Imported words what an import did.
func (s Style) Imported(w io.Writer, done app.Imported) {
	for _, m := range done.Merges {
		s.Merged(w, m.File, m.Merged)
	}
	var parts []string
	if done.Replays > 0 {
		parts = append(parts, s.Say(i18n.Count(done.Replays, "Imported %d replay.", "Imported %d replays.")))
	}
	if done.Duplicates > 0 {
		parts = append(parts, s.Say(i18n.Count(done.Duplicates, "%d replay was a duplicate.", "%d replays were duplicates.")))
	}
	if len(done.Skipped) > 0 {
		parts = append(parts, s.Say(i18n.Count(len(done.Skipped), "%d file was skipped.", "%d files were skipped.")))
	}
	if len(parts) > 0 {
		fmt.Fprintln(w, s.wrapped(s.sentences(parts...)))
	}
	switch {
	case done.Replays == 1 && len(done.IDs) == 1:
		fmt.Fprintln(w, s.T("See how it went with: %s", s.Shell.Command("review "+strconv.FormatUint(done.IDs[0], 10))))
	case done.Replays > 0:
		fmt.Fprintln(w, s.T("See the totals with: %s", s.Shell.Command("stats")))
	}
}

// Merged reports what was taken from another data file.
func (s Style) Merged(w io.Writer, path string, m app.Merged) {
	if m.Added+m.Saves+m.Names+m.Moved == 0 {
		fmt.Fprintln(w, s.T("%q has nothing new.", path))
		return
	}
	fmt.Fprintln(w, s.T("Merged %s from %q.", s.records(len(m.IDs), m.Saves, m.Results), path))
	if m.CarriedOn > 0 {
		fmt.Fprintln(w, s.Say(i18n.Count(m.CarriedOn, "%d of those games was here at an earlier move, and has caught up.", "%d of those games were here at an earlier move, and have caught up.")))
	}
	if m.Names > 0 {
		fmt.Fprintln(w, s.Say(i18n.Count(m.Names, "%d game's name came too.", "%d games' names came too.")))
	}
	if m.Duplicates > 0 {
		fmt.Fprintln(w, s.Say(i18n.Count(m.Duplicates, "%d other game was not new.", "%d other games were not new.")))
	}
	if m.Moved > 0 {
		fmt.Fprintln(w, s.Say(i18n.Count(m.Moved, "%d game from an earlier merge went to its player's new name.", "%d games from an earlier merge went to their player's new name.")))
	}
	s.renamedSaves(w, m.Renamed)
	for _, d := range m.Demoted {
		fmt.Fprintln(w, s.T("A game has one name, so %q follows it and %q is now a save of it.", d.Kept, d.Name))
	}
	for _, id := range m.Disclosed {
		fmt.Fprintln(w, s.T("Game %d is now practice, because the two files played its mines differently.", id))
	}
}
