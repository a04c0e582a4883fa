package boardfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Three labels in a run, such as 1 2 3, are never cells: no mines could give
// those numbers along an edge. Shorter runs need more evidence.
const sureRun = 3

// labelValue reads a label like 7, "7.", c7 or G. Letters count from 1.
func labelValue(text string) (int, bool) {
	if whole, ok := symbolOf(text); ok {
		text = whole
	}
	text = strings.TrimSuffix(text, ".")
	if len(text) == 1 && text[0]|0x20 >= 'a' && text[0]|0x20 <= 'z' {
		return int(text[0]|0x20-'a') + 1, true
	}
	if len(text) == 2 && text[0] == 'A' && text[1] >= 'A' && text[1] <= 'Z' {
		return int(text[1]-'A') + 27, true
	}
	if len(text) > 4 && isDigit(rune(text[0])) {
		return 0, false
	}
	return integer(strings.TrimLeft(text, "rRcCVowl_"))
}

func isLettered(label string) bool { return !strings.ContainsFunc(label, isDigit) }

// rulerOf returns the labels of a line that numbers or letters the columns.
// Numbers may keep only their last digit.
func rulerOf(text string) []token {
	if first := firstField(text).text; first == "" || !strings.ContainsAny(first[:1], "01aAcCV") {
		return nil
	}
	for _, whole := range [...]bool{true, false} {
		var ruler []token
		next := 0
		for label := range tokens(text, whole) {
			n, ok := labelValue(label.text)
			if ruler == nil {
				next = min(n, 1)
			}
			if !ok || n != next && n != next%10 || len(ruler) > mostRunes || ruler != nil && isLettered(label.text) != isLettered(ruler[0].text) {
				ruler = nil
				break
			}
			ruler, next = append(ruler, label), next+1
		}
		if ruler != nil {
			return ruler
		}
	}
	return nil
}

func isRuler(text string) bool { return len(rulerOf(text)) >= sureRun }

// isUpperDigits reports whether a line holds the tens, hundreds or thousands of
// a ruler whose numbers are written downwards.
func isUpperDigits(l line, ruler []token) bool {
	first, _ := labelValue(ruler[0].text)
	got := strings.TrimLeft(strings.Join(strings.FieldsFunc(l.text, isSeparator), ""), "0")
	for unit := 10; unit < first+len(ruler) && ruler[len(ruler)-1].x == ruler[len(ruler)-1].lastX(); unit *= 10 {
		var each, sparse []byte
		for n := unit; n < first+len(ruler); n++ {
			if each = strconv.AppendInt(each, int64(n/unit%10), 10); n%unit == 0 {
				sparse = append(sparse, each[len(each)-1])
			}
		}
		if got == string(each) || got == string(sparse) {
			return true
		}
	}
	return false
}

// takeRulers puts blank lines for the rulers among lines, and returns the first.
func takeRulers(lines []line) (first []token) {
	for i, l := range lines {
		if l.kind != rulerLine {
			continue
		}
		ruler := rulerOf(l.text)
		if first == nil {
			first = ruler
		}
		top := i
		for top > 0 && i-top < 3 && lines[top-1].kind == cellLine && isUpperDigits(lines[top-1], ruler) {
			top--
		}
		for ; top <= i; top++ {
			lines[top] = line{number: lines[top].number}
		}
	}
	return first
}

// labelOf reads the first field of a line as its label.
func labelOf(l line) (int, bool) { return labelValue(firstField(l.text).text) }

// labelStep is 1 or -1 if two lines have labels one apart, and else 0.
func labelStep(a, b line) int {
	m, okA := labelOf(a)
	n, okB := labelOf(b)
	if !okA || !okB || isLettered(firstField(a.text).text) != isLettered(firstField(b.text).text) || a.tag != "" && b.tag == "" || m-n != 1 && n-m != 1 {
		return 0
	}
	return n - m
}

// isRun reports whether a field of each row counts from 0 or 1, or down to it.
func isRun(rows []line, pick func(string) token) bool {
	values := make([]int, len(rows))
	for i, row := range rows {
		var ok bool
		label := pick(row.text).text
		if values[i], ok = labelValue(label); !ok || isLettered(label) != isLettered(pick(rows[0].text).text) {
			return false
		}
	}
	if values[0] > 1 {
		slices.Reverse(values)
	}
	for i, n := range values {
		if n != values[0]+i && (i == 0 || n != (values[0]+i)%10) {
			return false
		}
	}
	return values[0] <= 1
}

// cutLabels blanks the labels at either end of the rows, if they have any.
func (t *table) cutLabels() {
	rows := slices.DeleteFunc(slices.Clone(t.lines), func(l line) bool { return l.kind == blankLine })
	sure := len(rows) >= sureRun
	setApart := !slices.ContainsFunc(rows, func(l line) bool { return !l.hasLabel && !startsOutsideFrame(l) })
	left := isRun(rows, firstField) && (sure || setApart || t.notes.shown && t.ruler != nil || t.ruler != nil && t.hasRoomForLabels(rows[0]))
	right := isRun(rows, lastField) && !slices.ContainsFunc(rows, func(l line) bool {
		if left && l.fields < 2 {
			return true
		}
		if t.notes.shown && t.ruler != nil {
			return lastField(l.text).x-firstField(l.text).lastX() <= len(t.ruler)*t.pitch()+1
		}
		return !sure && (t.ruler == nil || lastField(l.text).x <= t.ruler[len(t.ruler)-1].lastX() || l.fields < len(t.ruler)+2 && t.ruler[0].x == 0)
	})
	if !left && !right {
		return
	}
	for i, row := range rows {
		if right {
			row.text = strings.TrimRight(row.text[:lastField(row.text).at], " ")
			row.text = strings.TrimSuffix(strings.TrimSuffix(row.text, ","), "\t")
		}
		if left {
			label := firstField(row.text)
			rest := row.text[label.end():]
			if after := strings.TrimLeft(rest, ` "'`); after != "" && strings.ContainsAny(after[:1], ",;\t") {
				rest = after[1:]
			}
			// Spaces take the place of what is cut, so that the cells stay under the ruler.
			row.text = strings.Repeat(" ", utf8.RuneCountInString(row.text[:len(row.text)-len(rest)])) + rest
			t.margin = max(t.margin, label.lastX()+2)
		}
		row.listed = true
		if rows[i] = classify(row); rows[i].kind != blankLine {
			rows[i].kind = cellLine
		}
	}
	t.lines, t.labelled = rows, true
}

// startsOutsideFrame reports whether a line is like "7 | a b c".
func startsOutsideFrame(l line) bool {
	rest := strings.TrimLeft(l.text[firstField(l.text).end():], " ")
	return strings.HasPrefix(rest, "|") && strings.Count(l.text, "|") <= min(2, l.runes-2)
}

// pitch is the step between the ruler's labels.
func (t *table) pitch() int {
	if len(t.ruler) < 2 {
		return 2
	}
	return t.ruler[1].lastX() - t.ruler[0].lastX()
}

// hasRoomForLabels reports whether a row starts to the left of the ruler, or
// has more fields than it.
func (t *table) hasRoomForLabels(row line) bool {
	return firstField(row.text).lastX() < t.ruler[0].x || row.fields > len(t.ruler) || row.runes > len(t.ruler) && row.fields == 2
}

// cutHintLetters undoes what our hints write on a board: a capital before a
// number, and a small letter in place of a covered cell.
func (t *table) cutHintLetters() {
	if !t.labelled || t.ruler == nil || t.pitch() < 2 || delimiterOf(t.lines[0].text) == ',' {
		return
	}
	underLabel := func(x int) bool {
		_, found := slices.BinarySearchFunc(t.ruler, x, func(label token, x int) int { return label.lastX() - x })
		return found
	}
	rows, covered, lettered := make([][]rune, len(t.lines)), '#', false
	for i, l := range t.lines {
		rows[i] = []rune(l.text)
		for x, r := range rows[i] {
			if r == '▪' || r == '*' {
				covered = r
			} else if r >= 'A' && r <= 'Z' && x+1 < len(rows[i]) && isDigit(rows[i][x+1]) && !underLabel(x) && underLabel(x+1) {
				rows[i][x], lettered = ' ', true
			}
		}
	}
	if !lettered {
		return
	}
	t.notes.totals, t.notes.left = nil, nil // its steps count some of the mines only
	for i := range rows {
		t.lines[i].text = strings.Map(func(r rune) rune {
			if r >= 'a' && r <= 'z' {
				return covered
			}
			return r
		}, string(rows[i]))
		t.lines[i] = classify(t.lines[i])
	}
}
