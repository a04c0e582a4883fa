package referee

import (
	"slices"
	"strings"

	"github.com/minesweeper/minesweeper/internal/fault"
)

// How much of a bot's stderr is kept, and shown.
const (
	tailBytes     = 8 << 10
	tailLines     = 6
	tailLineRunes = 200
)

// tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(more []byte) (int, error) {
	t.text = append(t.text, more[max(len(more)-tailBytes, 0):]...)
	t.text = slices.Delete(t.text, 0, max(len(t.text)-tailBytes, 0))
	return len(more), nil
}

// lines returns the last lines that are not blank, each safe to print on a terminal.
func (t *tail) lines() (lines []string) {
	for line := range strings.Lines(string(t.text)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, strings.ReplaceAll(line, "\t", "    "))
		}
	}
	lines = lines[max(len(lines)-tailLines, 0):]
	for i, line := range lines {
		if runes := []rune(line); len(runes) > tailLineRunes {
			line = string(runes[:tailLineRunes/2]) + "…" + string(runes[len(runes)-tailLineRunes/2:])
		}
		lines[i] = fault.Inert(line)
	}
	return lines
}
