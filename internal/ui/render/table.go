package render

import (
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Table lines up rows of text by the columns that they take on a terminal, so
// that wide characters and colours do not upset it.
type Table struct {
	// Align has an 'r' at the place of each column that is right-aligned.
	Align string
	rows  [][]string
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.rows = append(t.rows, cells) }

// Lines returns the rows, with two spaces between the columns.
func (t *Table) Lines() []string {
	var widths []int
	for _, row := range t.rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	lines := make([]string, len(t.rows))
	for r, row := range t.rows {
		padded := make([]string, len(row))
		for i, cell := range row {
			if i < len(t.Align) && t.Align[i] == 'r' {
				padded[i] = PadLeft(cell, widths[i])
			} else {
				padded[i] = PadRight(cell, widths[i])
			}
		}
		lines[r] = strings.TrimRight(strings.Join(padded, "  "), " ")
	}
	return lines
}

// Write prints the rows, each after an indent.
func (t *Table) Write(w io.Writer, indent string) {
	for _, line := range t.Lines() {
		fmt.Fprintln(w, strings.TrimRight(indent+line, " "))
	}
}

// heading paints each of a table's column titles.
func (s Style) heading(titles ...string) []string {
	for i, title := range titles {
		titles[i] = s.Paint(Dim, title)
	}
	return titles
}
