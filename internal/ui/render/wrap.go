package render

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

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
	const opening, closing = "（“", "，。、；：！？）”…"
	start, previous := 0, rune(0)
	for at, r := range text {
		chinese := unicode.Is(unicode.Han, r) || unicode.Is(unicode.Han, previous) || strings.ContainsRune(closing, previous)
		if at > 0 && (previous == ' ' || chinese) && r != ' ' && !strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, previous) {
			all, start = append(all, text[start:at]), at
		}
		previous = r
	}
	return append(all, text[start:])
}

// wrapped breaks a paragraph at the terminal's edge.
func (s Style) wrapped(text string) string { return strings.Join(Wrap(text, s.Width), "\n") }
