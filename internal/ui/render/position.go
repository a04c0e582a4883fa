package render

import (
	"fmt"
	"io"
	"slices"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// TakenAsWhole warns that a position which may be a crop was not taken for one.
// It is empty if a frame or a total shows the board to be whole.
func (s Style) TakenAsWhole(v board.View, framed bool) string {
	if framed || v.Cut != 0 || v.Mines != board.UnknownTotal {
		return ""
	}
	return s.T("Taken as a whole board. If it is only part of one, say where with --cut SIDES.")
}

// UsualTotal suggests the total of a standard level for a whole board of its size
// that has none. It is empty for any other.
func (s Style) UsualTotal(v board.View) string {
	if v.Cut != 0 || v.Mines != board.UnknownTotal {
		return ""
	}
	for _, level := range board.StandardLevels() {
		if v.Size == level.Size || v.Size == (board.Size{Rows: level.Cols, Cols: level.Rows}) {
			return s.T("This is the size of %s. If that is your game, add --mines %d.", s.LevelName(level.Name), level.Mines)
		}
	}
	return ""
}

// pastTheCut explains the cells of a proof that are not on the board as it is drawn.
func (s Style) pastTheCut(w io.Writer, advice app.Advice) {
	unseen := func(at board.Point) bool { return !advice.View.Contains(at) }
	for _, step := range advice.Hint.Proof.Steps {
		cells := namedIn(step)
		if i := slices.IndexFunc(cells, unseen); i >= 0 {
			fmt.Fprintln(w, s.wrapped(s.T("A cell such as %v lies just past the cut, and counts as covered.", cells[i])))
			return
		}
	}
}

func namedIn(step explain.Step) []board.Point {
	cells := slices.Concat(step.Mines, step.Safe, step.KnownMines, step.KnownSafe, step.Shared)
	for _, link := range step.Links {
		cells = append(cells, link.Cells...)
	}
	return cells
}

// byOwnLabels names cells again as a pasted grid labels them, if that differs.
func (s Style) byOwnLabels(w io.Writer, labels board.Labels, best board.Point, safe, mines []board.Point) {
	if labels.IsZero() {
		return
	}
	list := func(cells []board.Point) string {
		names := make([]string, len(cells))
		for i, at := range cells {
			names[i] = "(" + labels.Name(at) + ")"
		}
		return s.listed(names)
	}
	if len(safe) > 0 {
		fmt.Fprintln(w, s.T("Safe, by your grid's own labels: %s.", list(safe)))
	}
	if len(mines) > 0 {
		fmt.Fprintln(w, s.T("Mines, by your grid's own labels: %s.", list(mines)))
	}
	if !best.IsZero() {
		fmt.Fprintln(w, s.Paint(Bold, s.OwnName(labels, best)))
	}
}

// OwnName gives a cell's name in a pasted grid that labels it otherwise than we
// do. It is empty if there are no such labels, or no cell.
func (s Style) OwnName(labels board.Labels, at board.Point) string {
	if labels.IsZero() || at.IsZero() {
		return ""
	}
	return s.T("By your grid's own labels, row first, %v is %s.", at, labels.Name(at))
}
