package render

import (
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Odds draws the heat map, and names the cells that are proved.
func (s Style) Odds(w io.Writer, advice app.Advice) {
	view, odds := advice.View, advice.Analysis
	pitch := max(4, digits(view.Cols)+1)
	cell := func(index int) string {
		if cell := view.Cells[index]; cell.IsNumber() {
			return PadLeft(s.Paint(Dim, s.Theme.Symbol(cell)), pitch)
		}
		return s.Paint(HeatInk(odds.Probability[index]), PadLeft(OddsLabel(odds.Probability[index], pitch), pitch))
	}
	// A board too wide for the terminal is cut into even panels.
	panels := (view.Cols-1)/s.columnsThatFit(view.Size, pitch) + 1
	for panel := range panels {
		s.grid(w, view.Size, panel*view.Cols/panels+1, (panel+1)*view.Cols/panels, pitch, cell)
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, s.Paint(Dim, s.OddsLegend(pitch)))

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
	if !odds.Exact {
		fmt.Fprintln(w, s.T("The position is too large to count exactly: the chances are estimates, but each ok and !! is proved."))
	}
	switch h := advice.Hint; {
	case h.At.IsZero():
	case h.Reason.Kind == solver.FirstReveal:
		fmt.Fprintln(w, s.wrapped(s.Reason(advice)))
	case h.Certain:
		fmt.Fprintln(w, s.T("Best move: %v, which is safe.", h.At))
	default:
		fmt.Fprintln(w, s.T("Best move: %v, with a risk of %s.", h.At, Percent(h.Probability)))
	}
}

// OddsLabel spells a cell's chance of being a mine in at most width columns, of
// 2 or more, so that it cannot be taken for an open number.
func OddsLabel(p float64, width int) string {
	switch {
	case p <= 0:
		return "ok"
	case p >= 1:
		return "!!"
	case width == 2:
		return "." + strconv.Itoa(min(int(math.Round(10*p)), 9))
	default:
		return strconv.Itoa(min(max(int(math.Round(100*p)), 1), 99)) + "%"
	}
}

// OddsLegend explains the labels of that width.
func (s Style) OddsLegend(width int) string {
	return s.T("ok: safe   !!: a mine   %s: a 30%% chance of a mine", OddsLabel(0.3, width))
}

// HeatInk runs from blue through yellow to dark orange, so that it needs no
// telling of red from green.
func HeatInk(p float64) Ink {
	switch {
	case p <= 0:
		return "1;38;5;231;48;5;26"
	case p >= 1:
		return "1;38;5;231;48;5;52"
	}
	shade := 0
	for _, limit := range [...]float64{0.05, 0.12, 0.2, 0.3, 0.45, 0.6, 0.8} {
		if p >= limit {
			shade++
		}
	}
	return "38;5;16;48;5;" + [...]Ink{"117", "153", "195", "230", "228", "221", "214", "208"}[shade]
}
