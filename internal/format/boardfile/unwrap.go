package boardfile

import (
	"strings"
	"unicode/utf8"
)

// longestLine is far more than the widest row takes. No more of a line is looked at.
const longestLine = 1 << 17

// unwrap strips a line of what stands around each cell, such as a spoiler's bars.
// Brackets or quotes that show where a row ends become a frame of bars.
func unwrap(text string) string {
	if !strings.ContainsAny(text, "`[{(\"'|;") {
		return text
	}
	if bars := strings.Count(text, "|"); bars > 0 && bars%4 == 0 && bars == 2*strings.Count(text, "||") && isSpoilers(text) {
		text = strings.ReplaceAll(text, "||", "  ")
	} else if bars > 2 {
		text = withoutBold(text)
	}
	return withoutBrackets(withDecimalPoints(text))
}

func trimmedRight(text string) string { return strings.TrimRight(text, " \t") }

// isSpoilers reports whether something stands in each pair of double bars.
func isSpoilers(text string) bool {
	inside := false
	for part := range strings.SplitSeq(text, "||") {
		if inside && part == "" {
			return false
		}
		inside = !inside
	}
	return true
}

// withoutBold takes the stars off a table's labels, such as **12**.
func withoutBold(text string) string {
	if !strings.Contains(text, "**") {
		return text
	}
	cells := strings.Split(text, "|")
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); len(cell) > 4 && len(cell) < 8 && strings.HasPrefix(cell, "**") && strings.HasSuffix(cell, "**") {
			if symbol, ok := symbolOf(cell[2 : len(cell)-2]); ok {
				cells[i] = symbol
			}
		}
	}
	return strings.Join(cells, "|")
}

// withDecimalPoints respells a row like 1,0;0,0.
func withDecimalPoints(text string) string {
	if !strings.Contains(strings.TrimRight(text, " ;"), ";") || !strings.Contains(text, ",0") {
		return text
	}
	for field := range strings.SplitSeq(text, ";") {
		field = strings.Trim(field, spacing)
		if whole, fraction, _ := strings.Cut(field, ","); field != "" && (whole == "" || fraction == "" || strings.Trim(fraction, "0") != "") {
			return text
		}
	}
	return strings.ReplaceAll(text, ",", ".")
}

func withoutBrackets(text string) string {
	if strings.Contains(text, "[,") || strings.Contains(text, ",]") && strings.TrimSpace(text[strings.Index(text, ",]")+2:]) != "," {
		// R's labels, [,1] and [1,]
		text = strings.ReplaceAll(strings.ReplaceAll(text, "[,", "  "), ",]", " ]")
	}
	row := strings.TrimSpace(strings.TrimRight(text, " \t,;+"))
	if len(row) > 2 && !strings.ContainsAny(row[1:len(row)-1], row[:1]+"[]{}") {
		switch row[:1] + row[len(row)-1:] {
		case "[]", "{}", "()", `""`, "''", "``":
			return "|" + strings.TrimRight(row[1:len(row)-1], ",") + "|"
		}
	}
	if strings.Count(text, "]") > 1 && strings.HasPrefix(text[strings.Index(text, "]")+1:], "[") || strings.Count(text, "] [") > 1 {
		// a pair of brackets to each cell
		for _, brackets := range [...]string{"] [", "][", "[", "]"} {
			text = strings.ReplaceAll(text, brackets, "|"+strings.Repeat(" ", len(brackets)-1))
		}
	}
	return text
}

// rowBreak returns what parts the rows on a line that holds several, or "".
func rowBreak(text string) string {
	if strings.Contains(text, `\n`) {
		return `\n`
	}
	if open := strings.Index(text, "["); open >= 0 || strings.HasPrefix(text, "|") && strings.Count(text, "|") == 2 {
		// MATLAB's [1 0; 0 1]
		if row, rest, _ := strings.Cut(text[open+1:], ";"); strings.ContainsAny(trimSeparators(row), " ,") && trimSeparators(rest) != "" {
			return ";"
		}
	}
	first, _, found := strings.Cut(text, "/")
	width := utf8.RuneCountInString(trimSeparators(first))
	if !found || width < 2 || width < 3 && strings.ContainsFunc(first, isDigit) {
		return ""
	}
	for part := range strings.SplitSeq(text, "/") {
		if part = trimSeparators(part); utf8.RuneCountInString(part) != width || !spellsCells(firstField(part).text) {
			return ""
		}
	}
	return "/"
}
