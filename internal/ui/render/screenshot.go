package render

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// ReadFromPicture says what a screenshot was found to hold. It tells the total and
// the cut sides only where the picture gave them, and not the user.
func (s Style) ReadFromPicture(v board.View, ownTotal, ownCut bool) string {
	lines := []string{s.T("Read %d rows and %d columns from the picture.", v.Rows, v.Cols)}
	if ownTotal && v.Mines != board.UnknownTotal {
		lines[0] = s.T("Read %d rows and %d columns from the picture; its counter and flags make a total of %d.", v.Rows, v.Cols, v.Mines)
	}
	if ownCut && v.Cut != 0 {
		lines = append(lines, s.T("The board may run off the picture, so it is taken as --cut %v. If it is whole, add --cut none.", v.Cut))
	}
	return s.wrapped(strings.Join(lines, "\n"))
}
