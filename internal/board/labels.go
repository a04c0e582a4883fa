package board

import "strconv"

// Labels are what a pasted grid calls its rows and columns. A list is nil where
// the grid has no labels, or has ours: numbers that count from 1.
type Labels struct{ Rows, Cols []string }

// IsZero reports whether every cell goes by our own numbers.
func (l Labels) IsZero() bool { return l.Rows == nil && l.Cols == nil }

// Name spells a cell as "ROW,COL" by the labels.
func (l Labels) Name(p Point) string { return label(l.Rows, p.Row) + "," + label(l.Cols, p.Col) }

func label(labels []string, n int) string {
	if labels == nil {
		return strconv.Itoa(n)
	}
	return labels[n-1]
}
