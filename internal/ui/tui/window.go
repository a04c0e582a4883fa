package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// window is the size of the terminal.
type window struct {
	width, height int
	told          bool // by the terminal
}

// usualWindow stands in for a terminal that does not tell its size.
func usualWindow() window { return window{width: render.UsualWidth, height: 24} }

// resize takes a new size. In its first frame on a larger screen, bubbletea drops
// the new rows that are blank across the old width, so it is made to draw again.
func (w *window) resize(size tea.WindowSizeMsg) (redraw tea.Cmd) {
	const afterAFrame = 100 * time.Millisecond
	if size.Width <= 0 || size.Height <= 0 {
		return nil
	}
	if w.told && size.Width > w.width {
		redraw = tea.Tick(afterAFrame, func(time.Time) tea.Msg { return tea.ClearScreen() })
	}
	*w = window{size.Width, size.Height, true}
	return redraw
}

func (w window) centred(text string) string {
	return render.PadLeft(text, (w.width+ansi.StringWidth(text))/2)
}

// over writes text across the middle of a line.
func (w window) over(line, text string) string {
	from := max(w.width-ansi.StringWidth(text), 0) / 2
	return render.PadRight(ansi.Truncate(line, from, ""), from) + text + ansi.TruncateLeft(line, from+ansi.StringWidth(text), "")
}

// block centres lines as one, keeping their left edges together.
func (w window) block(lines []string) []string {
	indent, placed := strings.Repeat(" ", max(w.width-widest(lines), 0)/2), make([]string, len(lines))
	for i, line := range lines {
		placed[i] = indent + line
	}
	return placed
}

// sheet is a block that stands a little above the middle of the window, if it fits.
func (w window) sheet(lines []string) []string {
	return append(make([]string, max(w.height-1-len(lines), 0)/3), w.block(lines)...)
}

// fitting returns the first of the texts that fits a row, else the last.
func (w window) fitting(texts ...string) string {
	for _, text := range texts {
		if ansi.StringWidth(text) <= w.width {
			return text
		}
	}
	return texts[len(texts)-1]
}

// textWidth is the longest line that is comfortable to read.
func (w window) textWidth() int { return min(w.width, render.UsualWidth) }

func (w window) wrapped(texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, render.Wrap(text, w.textWidth())...)
	}
	return lines
}

// paragraphs wraps texts into centred lines.
func (w window) paragraphs(texts []string) []string {
	lines := w.wrapped(texts)
	for i, line := range lines {
		lines[i] = w.centred(line)
	}
	return lines
}

// aligned wraps texts into lines of one width, whose left edges stay together
// when they are centred.
func (w window) aligned(texts []string) []string {
	lines := w.wrapped(texts)
	width := widest(lines)
	for i, line := range lines {
		lines[i] = render.PadRight(line, width)
	}
	return lines
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ansi.StringWidth(line))
	}
	return width
}
