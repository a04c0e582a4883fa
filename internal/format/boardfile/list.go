package boardfile

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A list is a grid as a program spells it: lists in a list, or strings in one.
// Its brackets make the rows, however it is broken into lines.

const (
	openers = "[{("
	closers = "]})"
	quotes  = `"'`
)

// listStart returns where a list opens in the first length bytes of text, or -1.
func listStart(text string, length int) int {
	for at := 0; ; at++ {
		next := strings.IndexAny(text[at:length], openers)
		if next < 0 {
			return -1
		}
		at += next
		inner := skipComment(text[at+1:])
		switch {
		case inner == "":
			return -1
		case text[at] != '(' && strings.ContainsAny(inner[:1], openers), inner[0] == text[at], opensTyped(inner, text[at]):
			return at
		case opensRowString(inner):
			return at
		}
	}
}

// skipComment steps over white space, and a comment such as "// row 1".
func skipComment(text string) string {
	text = strings.TrimLeft(text, " \t\n")
	if head := text[:min(len(text), 200)]; strings.HasPrefix(head, "// ") || strings.HasPrefix(head, "# ") {
		if end := strings.IndexByte(head, '\n'); end > 0 && isBalanced(head[:end]) {
			return strings.TrimLeft(text[end:], " \t\n")
		}
	}
	return text
}

func isBalanced(text string) bool {
	depth := 0
	for _, r := range text {
		if strings.ContainsRune(openers, r) {
			depth++
		} else if strings.ContainsRune(closers, r) {
			if depth--; depth < 0 {
				return false
			}
		}
	}
	return depth == 0
}

// opensTyped reports whether text starts like vec![ or new int[]{ or listOf(.
func opensTyped(text string, opener byte) bool {
	head := strings.Replace(text[:min(len(text), 24)], "[]", "..", 1)
	end := strings.IndexByte(head, opener)
	return end > 2 && head[end-1] != ' ' && !strings.ContainsFunc(head[:end], func(r rune) bool {
		return !unicode.IsLetter(r) && !strings.ContainsRune(" .!", r)
	}) && unicode.IsLetter(rune(head[0]))
}

// opensRowString reports whether text starts with a string of several cells.
func opensRowString(text string) bool {
	if !strings.ContainsAny(text[:1], quotes) {
		return false
	}
	row, rest, closed := strings.Cut(text[1:min(len(text), longestLine)], text[:1])
	_, isWord := cellWord(row)
	return closed && utf8.RuneCountInString(row) > 1 && !isWord && !hasWord("-1 -2 0.0 1.0 -1.0", row) && !strings.HasPrefix(rest, ":") && !strings.Contains(row, "\n")
}

// listRow is a row of a list. A blank one parts two lists within a third.
type listRow struct {
	text string
	at   int
}

// walkList yields the rows of the list that starts text, and returns its length.
// That is 0 if it is never closed, or if yield stops it.
func walkList(text string, yield func(listRow) bool) (length int) {
	const deepest = 8
	depth, rowDepth, rowAt := 0, 0, -1
	first := skipComment(text[1:])
	ofStrings := first != "" && strings.ContainsAny(first[:1], quotes)
	for at := 0; at < len(text); at++ {
		row := listRow{at: -1}
		switch c := text[at]; {
		case ofStrings && (c == '"' || c == '\''):
			end := strings.IndexByte(text[at+1:], c)
			if end < 0 {
				return 0
			}
			row, at = listRow{text[at+1 : at+1+end], at}, at+1+end
		case (c == '#' || c == '/') && (rowAt < 0 || ofStrings || strings.TrimSpace(text[rowAt:min(at, rowAt+200)]) == ""):
			at = max(at, len(text)-len(skipComment(text[at:]))-1)
		case c == '[' || c == '{' || c == '(':
			if depth, rowAt = depth+1, at+1; depth > deepest {
				return 0
			}
		case c == ']' || c == '}' || c == ')':
			if rowAt >= 0 && at > rowAt && !ofStrings {
				row, rowDepth = listRow{text[rowAt:at], rowAt}, depth
			} else if depth < rowDepth {
				row, rowDepth = listRow{"", at}, 0
			}
			depth, rowAt = depth-1, -1
		}
		if row.at >= 0 && !yield(row) {
			return 0
		}
		if depth == 0 {
			return at + 1
		}
	}
	return 0
}

// isBareList reports whether a line is like [1,0],[0,1]: a list that has lost
// its outer brackets.
func isBareList(text string) bool {
	text = strings.TrimSpace(text)
	end := strings.IndexAny(text, "]}")
	if end < 0 || !strings.ContainsAny(text[:1], "[{") || !strings.ContainsAny(trimSeparators(text[:end]), " ,") {
		return false
	}
	return strings.HasPrefix(strings.TrimLeft(text[end+1:], ", "), text[:1])
}
