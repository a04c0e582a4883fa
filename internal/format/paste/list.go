package paste

import (
	"strings"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A list is a grid as a program spells it: lists in a list, or strings in one.
// Its brackets make the rows, however it is broken into lines.

const (
	listComment = `\s*(?:(?://|#) [^\n\[\]{}]*\n\s*|/\*[^*]*\*/\s*)*`
	listType    = listComment + `(?:[A-Za-z][A-Za-z .!]{1,20}(?:\[\])?)?` // as in vec![ or new int[]{
)

var (
	listOfLists   = pattern(`^(?:[\[{]` + listComment + `[\[{(]|\[` + listType + `\[|\{` + listType + `\{|\(` + listType + `\()`)
	listOfStrings = pattern(`^[\[{(]` + listComment + `(?:"([^"\n]{2,})"|'([^'\n]{2,})')\s*[^:\s]`)
	// bareList is like [1,0],[0,1]: a list that has lost its outer brackets.
	bareList = pattern(`^\s*[\[{] *[^\[\]{} ,]+[ ,]+[^\[\]{} ,][^\[\]{}]*[\]}][, ]*[\[{][^/]`)
)

// list is the rows of a list, which ends at an offset of its text. That is 0 if it
// is never closed, or has too many rows.
type list struct {
	start, end int
	rows       []listRow
}

// listRow is a row and its offset. An empty one parts two lists within a third.
type listRow struct {
	text string
	at   int
}

// findList reads the list that opens in the first length bytes of text.
func findList(text string, length int) (l list, found bool) {
	const mostTries = 16
	for try, at := 0, 0; try < mostTries; try, at = try+1, at+1 {
		next := strings.IndexAny(text[at:length], "[{(")
		if next < 0 {
			break
		}
		at += next
		head := text[at:min(len(text), at+longestLine)]
		if listOfLists().MatchString(head) {
			return walkList(text, at, false), true
		}
		if match := listOfStrings().FindStringSubmatch(head); match != nil && !oneCell(match[1]+match[2]) {
			return walkList(text, at, true), true
		}
	}
	return l, false
}

// oneCell reports whether a string is like "-1" or "mine", and so no row.
func oneCell(text string) bool {
	_, isSymbol := symbolOf(text)
	return isSymbol && !board.AllDigits(text)
}

func walkList(text string, start int, ofStrings bool) list {
	l := list{start: start}
	depth, rowDepth, rowAt := 0, 0, -1
	for at := start; at < len(text) && len(l.rows) <= mostCellLines; at++ {
		switch c := text[at]; c {
		case '"', '\'':
			if ofStrings {
				row, _, _ := strings.Cut(text[at+1:], string(c))
				l.rows, at = append(l.rows, listRow{row, at}), at+len(row)+1
			}
		case '#', '/':
			if betweenRows := rowAt < 0 || ofStrings; betweenRows && (strings.HasPrefix(text[at:], "# ") || strings.HasPrefix(text[at:], "// ")) {
				comment, _, _ := strings.Cut(text[at:], "\n")
				at += len(comment)
			}
		case '[', '{', '(':
			depth, rowAt = depth+1, at+1
		case ']', '}', ')':
			if rowAt >= 0 && at > rowAt && !ofStrings {
				l.rows, rowDepth = append(l.rows, listRow{text[rowAt:at], rowAt}), depth
			} else if depth < rowDepth {
				l.rows, rowDepth = append(l.rows, listRow{"", at}), 0
			}
			depth, rowAt = depth-1, -1
			if depth == 0 {
				l.end = at + 1
				return l
			}
		}
	}
	return l
}

// holdsCells tells a grid, even a faulty one, from words in brackets.
func (l list) holdsCells() bool {
	return len(l.rows) > 0 && (l.rows[0].line(0).kind != proseLine || len(l.rows) > 1 && l.end > 0)
}

// line makes a line of a row, with bars for its brackets.
func (r listRow) line(number int) line {
	if r.text == "" {
		return line{number: number}
	}
	text := r.text[:min(len(r.text), longestLine)]
	if strings.Contains(text, ",") {
		text = strings.TrimSuffix(strings.TrimRight(text, " \t\n"), ",")
	}
	if strings.ContainsAny(text, `\:`) {
		text = unwrap(text)
	}
	l := classify(number, "|"+strings.ReplaceAll(strings.ReplaceAll(text, "\n", " "), "\t", " ")+"|")
	if l.kind > proseLine {
		l.kind = cellLine
	}
	l.listed, l.numbers = true, nil
	return l
}
