package paste

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Where a space is a cell, the others are known by their places in the line.

// spread is where the cells of a table stand.
type spread struct {
	first, last int // the places of the outermost cells
	step        int // the greatest that reaches them all, or 0 if they are in one column
	cells       int
	widest      int  // of the cells
	gaps        bool // a row starts late, or has two cells more than a step apart
	solid       bool // no blank lies between the outermost cells

	from, to       int  // the places between which cells can stand
	walled, closed bool // by a bar on the left, and on the right
	quoted         bool // the bars stand for the quotes of a list
	filledOut      bool // the lines have one length
}

func (s spread) isFramed() bool { return s.walled && s.closed }

func (c *cutter) measureSpread(rows []line) spread {
	s := spread{first: math.MaxInt, last: -1, quoted: rows[0].listed}
	origin, widestStep, latestStart := -1, 0, 0
	for _, l := range rows {
		previous := -1
		for cell := range tokens(l.text, c.whole) {
			x := cell.lastX()
			if origin < 0 {
				origin = x
			}
			if previous < 0 {
				previous, latestStart = x, max(latestStart, x)
			}
			s.step, s.widest, widestStep = gcd(s.step, max(x-origin, origin-x)), max(s.widest, x-cell.x+1), max(widestStep, x-previous)
			s.first, s.last, s.cells, previous = min(s.first, x), max(s.last, x), s.cells+1, x
		}
	}
	s.gaps = widestStep > s.step || latestStart > s.first
	s.solid = s.cells == len(rows)*(s.last-s.first+1)

	// common gives the place of a byte that is in one column in all the rows, or -1.
	common := func(offset func(text string) int) int {
		place := func(l line) int { return utf8.RuneCountInString(l.text[:offset(l.text)+1]) - 1 }
		if !every(rows, func(l line) bool { return place(l) == place(rows[0]) }) {
			return -1
		}
		return place(rows[0])
	}
	left := common(func(text string) int { return strings.IndexByte(text, '|') })
	right := common(func(text string) int { return strings.LastIndexByte(text, '|') })
	end := common(func(text string) int { return len(text) - 1 })
	s.walled, s.closed, s.filledOut = left >= 0 && left < s.first, right > s.last, end >= 0
	s.from, s.to = max(c.margin, strings.Count(rows[0].text, "\t")), max(s.last, end)
	if s.walled {
		s.from = left + 1
	}
	if s.closed {
		s.to = right - 1
	}
	return s
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// inColumns cuts rows whose cells stand at even steps, with blanks among them.
func (c *cutter) inColumns(n *notes) (grids []*grid) {
	rows := c.rows()
	s := c.measureSpread(rows)
	hasDelimiter := func(l line) bool { return strings.ContainsAny(strings.TrimLeft(l.text, "\t"), ",;\t") }
	endsInBar := func(l line) bool { return l.fields > 0 && strings.Contains(l.text[l.last.end():], "|") }
	hasInnerBars := func(l line) bool { return l.bars() > 3 }
	if s.cells == 0 || slices.ContainsFunc(rows, hasDelimiter) || every(rows, hasInnerBars) || !s.closed && every(rows, endsInBar) {
		return nil
	}
	for _, lines := range c.rowChoices(s) {
		stated := c.statedCols(n, len(lines))
		for _, w := range c.windows(s, len(lines), stated) {
			if s.cells == len(lines)*w.cols || s.widest > 1 && s.widest >= w.pitch {
				continue
			}
			g := c.inWindow(lines, w)
			if g == nil {
				continue
			}
			labelsShowEnds := c.isLabelled() && (c.ruler.labels != nil || s.walled && s.filledOut)
			g.bounded = s.isFramed() || labelsShowEnds || g.Cols == stated
			g.filledOut, g.ragged = s.filledOut && s.gaps, !s.isFramed() && !s.gaps
			// Many blanks on the left, or any after labels, may as well be an indent.
			if sure := s.isFramed() || c.ruler.labels != nil || g.Cols == stated; !sure && (s.first-s.from >= 4 || c.isLabelled()) {
				g.liberties |= leftTrimmed
			}
			grids = append(grids, g)
		}
	}
	return grids
}

// rowChoices proposes which lines with no cell are rows of blanks: those that are
// framed or filled out as the rows are, or else all that lie between two rows.
func (c *cutter) rowChoices(s spread) (choices [][]line) {
	isFilled := func(l line) bool {
		if s.isFramed() {
			return l.kind == emptyLine && l.bars() > 0
		}
		return s.filledOut && len(l.text) == s.to+1 && strings.TrimSpace(l.text) == ""
	}
	filled, refusal := c.rowsAmong(isFilled)
	if refusal == nil {
		choices = append(choices, filled)
	}
	isRow := func(l line) bool { return l.kind == cellLine || isFilled(l) }
	inner := c.lines[slices.IndexFunc(c.lines, isRow):]
	for !isRow(inner[len(inner)-1]) {
		inner = inner[:len(inner)-1]
	}
	if s.isFramed() || c.isLabelled() || slices.ContainsFunc(inner, ofKind(ruleLine, rulerLine)) || len(inner) == len(filled) {
		return choices
	}
	return append(choices, inner)
}

// window is one choice of the places at which cells stand.
type window struct {
	first, pitch, cols int
	liberties          liberties
}

// windows proposes where the columns are: under the ruler, or wherever they fit.
func (c *cutter) windows(s spread, rows, stated int) (windows []window) {
	ruler := c.ruler.labels
	if len(ruler) < 2 {
		for _, pitch := range s.pitches(rows) {
			windows = append(windows, s.windows(pitch, stated)...)
		}
		return windows
	}
	pitch := ruler[1].lastX() - ruler[0].lastX()
	inner := c.rulerFor(len(ruler) - 1).labels
	under := window{first: inner[0].lastX(), pitch: pitch, cols: len(inner)}
	switch {
	case s.step%pitch != 0:
		return s.windows(max(s.step, 1), len(ruler))
	case under.holds(s):
		return []window{under}
	}
	windows = s.windows(pitch, len(ruler))
	if len(inner) < len(ruler) {
		windows = append(windows, s.windows(pitch, len(inner))...)
	}
	for i := range windows {
		windows[i].liberties = 0 // only the rules can say how far the cells stand from their labels
	}
	return windows
}

func (w window) holds(s spread) bool {
	return w.first >= s.from && w.first <= s.first && (s.first-w.first)%w.pitch == 0 && s.last < w.first+w.cols*w.pitch
}

// pitches proposes the step between columns. A few cells may stand at even steps by chance.
func (s spread) pitches(rows int) []int {
	const fewCells, widestPitch = 8, 4
	pitches := []int{max(s.step, 1)}
	hasBlanks := s.gaps || s.cells < rows*((s.first-s.from)/pitches[0]+(s.to-s.first)/pitches[0]+1)
	if !hasBlanks || s.cells >= fewCells && s.step <= widestPitch {
		return pitches
	}
	for pitch := 1; pitch <= widestPitch; pitch++ {
		if pitch != pitches[0] && s.step%pitch == 0 {
			pitches = append(pitches, pitch)
		}
	}
	return pitches
}

// windows proposes where the columns of blanks end, if there are cols columns in
// all, or that is 0.
func (s spread) windows(pitch, cols int) (windows []window) {
	left, right := max(s.first-s.from, 0)/pitch, (s.to-s.last)/pitch
	written := (s.last-s.first)/pitch + 1
	add := func(before, after int, taken liberties) {
		w := window{s.first - before*pitch, pitch, before + written + after, taken | when(before+after > left+right, filledIn)}
		isKnown := slices.ContainsFunc(windows, func(other window) bool { return other.first == w.first && other.cols == w.cols })
		if fits := min(before, after, left-before) >= 0 && (after <= right || !s.closed); fits && !isKnown && w.cols <= mostFields {
			windows = append(windows, w)
		}
	}
	if spare := cols - written; spare >= 0 {
		// The lines' own start is to be preferred only if it can be no indent.
		startIsSure := left <= spare && s.first-s.from < 4
		if s.filledOut {
			startIsSure = left+right == spare
		}
		add(min(left, spare), spare-min(left, spare), 0)
		add(max(spare-right, 0), spare-max(spare-right, 0), when(startIsSure, leftTrimmed))
		add(0, spare, when(startIsSure, leftTrimmed))
	}
	if windows != nil {
		return windows
	}
	// A frame may keep a space from its cells, and does if it has no other blanks.
	mayBePadded := s.walled && pitch == 1 && !s.quoted
	if isPadded := mayBePadded && s.closed && s.solid && left == 1 && right == 1; !isPadded {
		add(left, right, 0)
	}
	if mayBePadded && s.closed {
		add(left-1, right-1, 0)
	} else if mayBePadded {
		add(left-1, right, leftTrimmed)
	}
	if !s.closed {
		add(left, 0, rightTrimmed)
	}
	if !s.walled {
		add(0, right, leftTrimmed)
		if !s.closed {
			add(0, 0, leftTrimmed|rightTrimmed)
		}
	}
	return windows
}

func (c *cutter) inWindow(lines []line, w window) *grid {
	if len(lines) > mostFields {
		return nil
	}
	rows := make([]row, len(lines))
	for i, l := range lines {
		rows[i] = row{l.number, make([]string, w.cols)}
		for cell := range tokens(l.text, c.whole) {
			rows[i].names[(cell.lastX()-w.first)/w.pitch], _ = symbolOf(cell.text)
		}
	}
	g, refusal := newGrid(rows)
	if refusal != nil {
		return nil
	}
	g.liberties = w.liberties
	return g
}
