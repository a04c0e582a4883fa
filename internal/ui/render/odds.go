package render

import (
	"cmp"
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
)

// Odds draws the heat map, and names the cells that are proved.
func (s Style) Odds(w io.Writer, advice app.Advice) {
	view, odds := advice.View, advice.Analysis
	m, pitch := NewOddsMap(view, odds), s.oddsPitch(view.Size)
	cell := func(index int) string {
		label, ink := s.OddsLabel(m, index, view.Cells[index], pitch)
		return PadLeft(s.Paint(cmp.Or(ink, cellInk(view.Cells[index])), label), pitch)
	}
	// A board too wide for the terminal is cut into even panels.
	panels := (view.Cols-1)/s.columnsThatFit(view.Size, pitch) + 1
	for panel := range panels {
		if panel > 0 {
			fmt.Fprintln(w)
		}
		window := Whole(view.Size)
		window.From.Col, window.To.Col = panel*view.Cols/panels+1, (panel+1)*view.Cols/panels
		s.window(w, view.Size, window, pitch, cell)
	}
	for _, line := range s.OddsKey(m, pitch) {
		fmt.Fprintln(w, line)
	}

	points := func(indexes []int) []board.Point {
		cells := make([]board.Point, len(indexes))
		for i, index := range indexes {
			cells[i] = view.Point(index)
		}
		return cells
	}
	if len(odds.Safe) > 0 {
		fmt.Fprintln(w, s.T("Safe: %s.", s.cells(points(odds.Safe))))
	}
	if len(odds.Mines) > 0 {
		fmt.Fprintln(w, s.T("Mines: %s.", s.cells(points(odds.Mines))))
	}
	switch {
	case view.Cut != 0:
		fmt.Fprintln(w, s.wrapped(s.T("This holds whatever lies past the cut. Part of a board gives no odds.")))
	case view.Mines == board.UnknownTotal:
		fmt.Fprintln(w, s.WithoutTotal())
	case !odds.Exact:
		fmt.Fprintln(w, s.T("Too large to count exactly: the risks are estimates; the rest is proved."))
	}
	switch h := advice.Hint; {
	case h.At.IsZero():
	case h.First:
		reason, _ := s.Reason(view, h)
		fmt.Fprintln(w, s.wrapped(reason))
	case h.Certain:
		fmt.Fprintln(w, s.T("Best move: %v, which is safe.", h.At))
	default:
		fmt.Fprintln(w, s.T("Best move: %v, with a risk of %s.", h.At, Percent(h.Probability)))
	}
	s.byOwnLabels(w, advice.Labels, advice.Hint.At, points(odds.Safe), points(odds.Mines))
	if advice.Fair {
		fmt.Fprintln(w, s.wrapped(s.FairOdds(advice.Hint)))
	}
}

// oddsPitch gives the cells as many columns as they can use and the terminal has.
func (s Style) oddsPitch(size board.Size) int {
	s.Width = s.pageWidth()
	pitch := FigurePitch
	for pitch > 2 && s.columnsThatFit(size, pitch) < size.Cols {
		pitch--
	}
	return pitch
}
