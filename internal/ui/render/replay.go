package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// Frame draws one position of a replay that has this many moves.
func (s Style) Frame(w io.Writer, f app.Frame, moves int) {
	fmt.Fprintln(w, s.FrameTitle(f, moves))
	s.Board(w, f.View, board.Point{})
}

// FrameTitle says which move led to a position of a replay, and when.
func (s Style) FrameTitle(f app.Frame, moves int) string {
	if f.Played == 0 {
		return s.T("Move 0 of %d: the start", moves)
	}
	title := s.T("Move %d of %d at %s: %v", f.Played, moves, s.Seconds(f.ElapsedMS), f.Move)
	if f.Status.Over() {
		return s.T("%s (%s)", title, s.StatusName(f.Status))
	}
	return title
}
