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
