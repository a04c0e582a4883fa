package paste

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Labels count up or down. A short run may be cells all the same, so it is
// proposed both ways; a shorter one is labels only if the other side has them too.
const (
	likelyRun = 3
	sureRun   = 5
)

// labelValue reads a label like 7, "7.", c7, G or AB. Letters count from 1.
func labelValue(text string) (value int, ok bool) {
	text = strings.TrimSuffix(strings.TrimSuffix(text, ".0"), ".")
	if len(text) <= 2 && isLettered(text) {
		const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
		for _, r := range strings.ToUpper(text) {
			value = len(letters)*value + strings.IndexRune(letters, r) + 1
		}
		return value, text != "" && strings.Trim(strings.ToUpper(text), letters) == ""
	}
	number := strings.TrimLeft(text, "rRcCVowl_")
	if len(number) > 4 || !board.AllDigits(number) {
		return 0, false
	}
	value, _ = strconv.Atoi(number)
	return value, true
}

func isLettered(label string) bool { return !strings.ContainsAny(label, digits) }

// run is labels that count by one. Numbers may keep only their last digit.
type run struct {
	labels      []token
	first, step int
	lettered    bool
	hasCorner   bool // a symbol stood before them
}

// extend adds a label, and reports whether it is the next.
func (r *run) extend(label token) bool {
	value, ok := labelValue(label.text)
	if r.labels == nil {
		r.first, r.step, r.lettered = value, 1, isLettered(label.text)
	} else if len(r.labels) == 1 && value == r.first-1 {
		r.step = -1
	}
	next := r.first + r.step*len(r.labels)
	r.labels = append(r.labels, label)
	if len(r.labels[max(len(r.labels)-2, 0)].text) == 1 && value == next%10 {
		next = value
	}
	return ok && value == next && isLettered(label.text) == r.lettered
}

func (r run) lowest() int { return min(r.first, r.first+r.step*(len(r.labels)-1)) }

// isLikely reports whether a run can be taken for labels with no other sign: it
// starts or ends where counting does, or passes the highest number of a cell.
func (r run) isLikely() bool {
	if len(r.labels) < likelyRun || r.hasCorner {
		return false
	}
	return r.lowest() <= 1 || len(r.labels) >= sureRun || !r.lettered && r.lowest()+len(r.labels) > 9
}

// isSure reports whether a run cannot be cells.
func (r run) isSure() bool {
	return r.isLikely() && (len(r.labels) >= sureRun || r.labels[0].text[0] > '9')
}

// names gives the labels in full, or nil if they are the same as ours.
func (r run) names() (names []string) {
	if r.first == 1 && r.step == 1 && !r.lettered {
		return nil
	}
	for i, label := range r.labels {
		if r.lettered {
			names = append(names, label.text)
		} else {
			names = append(names, strconv.Itoa(r.first+r.step*i))
		}
	}
	return names
}

// rulerOf returns the labels of a line that numbers or letters the columns, or none.
// They may stand apart, run together, or follow something in the corner.
func rulerOf(text string) run {
	read := func(whole bool, skip int) (r run) {
		for label := range tokens(text, whole) {
			if skip > 0 {
				_, r.hasCorner = symbolOf(label.text)
				skip--
			} else if !r.extend(label) || r.step < 0 || r.lettered && r.first != 1 {
				return run{}
			}
		}
		return r
	}
	for _, whole := range [...]bool{true, false} {
		if r := read(whole, 0); len(r.labels) > 1 || r.first == 1 && len(r.labels) == 1 {
			return r
		}
	}
	if r := read(true, 1); len(r.labels) >= likelyRun && r.first <= 1 {
		return r
	}
	return run{}
}

// isUpperDigits reports whether a line holds the tens, hundreds or thousands of
// a ruler whose numbers are written downwards: all of them, or each as it changes.
func (r run) isUpperDigits(l line) bool {
	if l.kind != cellLine || len(r.labels[len(r.labels)-1].text) > 1 {
		return false
	}
	got := strings.TrimLeft(strings.Join(strings.FieldsFunc(l.text, isSeparator), ""), "0")
	for unit := 10; unit < r.first+len(r.labels); unit *= 10 {
		var each, sparse []byte
		for n := max(unit, r.first); n < r.first+len(r.labels); n++ {
			each = append(each, digits[n/unit%10])
			if n%unit == 0 {
				sparse = append(sparse, digits[n/unit%10])
			}
		}
		if got != "" && (got == string(each) || got == string(sparse)) {
			return true
		}
	}
	return false
}

// runOf returns the run that one field of every row makes, or none.
func runOf(rows []line, pick func(line) token) (r run) {
	if !every(rows, func(l line) bool { return r.extend(pick(l)) }) {
		return run{}
	}
	return r
}

// withLabels proposes a table with its rows' labels taken off, where it may have
// any, and as it is, where it may have none.
func (t table) withLabels() (tables []table) {
	rows := t.rows()
	if len(rows) == 0 {
		return nil
	}
	left, right := runOf(rows, func(l line) token { return l.first }), runOf(rows, func(l line) token { return l.last })
	hasRuler := t.ruler.labels != nil
	setApart := every(rows, func(l line) bool { // as in "7 | a b c"
		return strings.HasPrefix(strings.TrimLeft(l.text[l.first.end():], " "), "|") && l.bars() <= min(2, l.cells-2)
	})
	mayHaveLeft := left.labels != nil && (left.isLikely() || hasRuler || setApart)
	besideRuler := hasRuler && t.ruler.labels[0].x > rows[0].first.lastX()+1
	shownByLayout := mayHaveLeft && setApart || left.isLikely() && besideRuler
	rulerNeedsThem := hasRuler && !t.ruler.isLikely()
	mustHaveLeft := left.isSure() || shownByLayout || rulerNeedsThem
	if !mustHaveLeft {
		tables = append(tables, t)
		if right.isLikely() {
			tables = append(tables, t.without(run{}, right))
		}
	}
	if mayHaveLeft {
		tables = append(tables, t.without(left, run{}))
		if right.labels != nil && right.first == left.first && every(rows, func(l line) bool { return l.fields > 1 }) {
			tables = append(tables, t.without(left, right))
		}
	}
	return tables
}

var (
	afterLabel  = pattern(`^[ "']*[,;\t]`)
	beforeLabel = pattern(`[,;\t]?[ "']*$`)
)

// without takes labels off the rows, with their delimiters. Spaces take the place of
// those on the left, so that the cells stay under the ruler.
func (t table) without(left, right run) table {
	t.lines, t.rowRun = slices.Clone(t.lines), left
	if left.labels == nil {
		t.rowRun = right
	}
	for i, l := range t.lines {
		if l.kind != cellLine {
			continue
		}
		text := l.text
		if right.labels != nil {
			text = beforeLabel().ReplaceAllString(text[:l.last.at], "")
		}
		if left.labels != nil {
			end := l.first.end() + len(afterLabel().FindString(text[l.first.end():]))
			text = strings.Repeat(" ", utf8.RuneCountInString(text[:end])) + text[end:]
			l.labelEnd = l.first.lastX()
			t.margin = max(t.margin, l.labelEnd+2)
		}
		t.lines[i] = l.respelt(text)
	}
	return t
}

// label gives a grid the table's labels, which must be as many as its columns.
func (t *table) label(g *grid) *Refusal {
	ruler := t.rulerFor(g.Cols)
	switch count := len(ruler.labels); {
	case count == g.Cols:
		g.labels.Cols = ruler.names()
	case count > 0 && !ruler.lettered:
		return g.inRow(1, i18n.M("this row has %v under the numbers of %d columns; copy the board again, whole", i18n.Count(g.Cols, "%d cell", "%d cells"), count)).at(atShape)
	}
	g.labels.Rows = t.rowRun.names()
	return nil
}

// rulerFor takes off the ruler a 0 that stands in the corner, above the rows' labels.
func (t *table) rulerFor(cols int) run {
	r := t.ruler
	if len(r.labels) == cols+1 && r.first == 0 && r.labels[0].x < t.margin {
		r.labels, r.first = r.labels[1:], 1
	}
	return r
}
