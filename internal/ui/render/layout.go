package render

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// UsualWidth is the columns of the smallest terminal in common use.
const UsualWidth = 80

// pageWidth is the columns for text that needs a limit, even in a file.
func (s Style) pageWidth() int { return cmp.Or(s.Width, UsualWidth) }

// Wrap breaks text into lines of at most width columns; 0 is no limit. It breaks
// at spaces and between Chinese characters, and never inside a flag or before a
// closing mark, as general wrappers do. A word that is too long overhangs.
func Wrap(text string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for _, word := range words(paragraph) {
			if width > 0 && line != "" && ansi.StringWidth(strings.TrimRight(line+word, " ")) > width {
				lines, line = append(lines, strings.TrimRight(line, " ")), ""
			}
			line += word
		}
		lines = append(lines, line)
	}
	return lines
}

// words cuts text wherever a line may end. Each word keeps its trailing spaces.
func words(text string) (all []string) {
	start, previous := 0, rune(0)
	for at, r := range text {
		if at > 0 && breaksBetween(previous, r) {
			all, start = append(all, text[start:at]), at
		}
		previous = r
	}
	return append(all, text[start:])
}

func breaksBetween(before, after rune) bool {
	const opening, closing = "（“", "，。、；：！？）”…"
	if strings.ContainsRune(opening, before) || strings.ContainsRune(" "+closing, after) {
		return false
	}
	return strings.ContainsRune(" "+closing, before) || unicode.Is(unicode.Han, before) || unicode.Is(unicode.Han, after)
}

// wrapped breaks a paragraph at the terminal's edge.
func (s Style) wrapped(text string) string { return strings.Join(Wrap(text, s.Width), "\n") }

// footnote prints a remark under a table, dim and within the width.
func (s Style) footnote(w io.Writer, indent, remark string) {
	for _, line := range Wrap(remark, s.pageWidth()-len(indent)) {
		fmt.Fprintln(w, indent+s.Paint(Dim, line))
	}
}

// indented prints a paragraph with a margin before each line.
func (s Style) indented(w io.Writer, margin, text string) {
	for _, line := range Wrap(text, max(s.Width-ansi.StringWidth(margin), 0)) {
		fmt.Fprintln(w, margin+line)
	}
}

// PadLeft right-aligns text in width columns.
func PadLeft(text string, width int) string {
	return strings.Repeat(" ", max(width-ansi.StringWidth(text), 0)) + text
}

// PadRight left-aligns text in width columns.
func PadRight(text string, width int) string {
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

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
