package engine_test

import (
	"maps"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// model is the rules written to be obviously right: sets of points, recursion,
// and every count made afresh. It shares no code with the engine.
type model struct {
	size                      board.Size
	mines, open, flags, marks cells
	started                   bool
	moves                     int
	clicks                    engine.Clicks
}

type cells map[board.Point]bool

func newModel(lines []string) model {
	m := model{size: board.Size{Rows: len(lines), Cols: len(lines[0])}, mines: cells{}, open: cells{}, flags: cells{}, marks: cells{}}
	for _, p := range m.points() {
		if lines[p.Row-1][p.Col-1] == '*' {
			m.mines[p] = true
		}
	}
	return m
}

func (m *model) clone() model {
	c := *m
	c.open, c.flags, c.marks = maps.Clone(m.open), maps.Clone(m.flags), maps.Clone(m.marks)
	return c
}

func (m *model) points() (all []board.Point) {
	for row := 1; row <= m.size.Rows; row++ {
		for col := 1; col <= m.size.Cols; col++ {
			all = append(all, board.Point{Row: row, Col: col})
		}
	}
	return all
}

func (m *model) around(p board.Point) (near []board.Point) {
	for _, q := range m.points() {
		if q != p && max(q.Row-p.Row, p.Row-q.Row, q.Col-p.Col, p.Col-q.Col) == 1 {
			near = append(near, q)
		}
	}
	return near
}

func (set cells) count(points []board.Point) (n int) {
	for _, p := range points {
		if set[p] {
			n++
		}
	}
	return n
}

func (m *model) isZero(p board.Point) bool { return !m.mines[p] && m.mines.count(m.around(p)) == 0 }

func (m *model) uncover(p board.Point) {
	if m.open[p] || m.flags[p] {
		return
	}
	m.open[p], m.started = true, true
	delete(m.marks, p)
	if m.isZero(p) {
		for _, q := range m.around(p) {
			m.uncover(q)
		}
	}
}

func (set cells) put(p board.Point, in bool) {
	delete(set, p)
	if in {
		set[p] = true
	}
}

// play reports whether the move changed the board.
func (m *model) play(move board.Move) bool {
	p, before := move.At, m.clone()
	switch move.Action {
	case board.Reveal:
		m.clicks.Reveal++
		m.uncover(p)
	case board.Chord:
		m.clicks.Chord++
		if m.open[p] && m.flags.count(m.around(p)) == m.mines.count(m.around(p)) {
			for _, q := range m.around(p) {
				m.uncover(q)
			}
		}
	case board.Mark:
		m.marks.put(p, !m.open[p] && !m.flags[p] && !m.marks[p])
	default:
		m.clicks.Flag++
		m.flags.put(p, !m.open[p] && (move.Action == board.FlagOn || move.Action == board.Flag && !m.flags[p]))
		m.marks.put(p, m.marks[p] && !m.flags[p])
	}
	m.moves++
	changed := !maps.Equal(m.open, before.open) || !maps.Equal(m.flags, before.flags) || !maps.Equal(m.marks, before.marks)
	if !changed && move.Action != board.Mark {
		m.clicks.Wasted++
	}
	return changed
}

func (m *model) exploded() (points []board.Point) {
	for _, p := range m.points() {
		if m.open[p] && m.mines[p] {
			points = append(points, p)
		}
	}
	return points
}

func (m *model) tally() engine.Tally {
	t := engine.Tally{Revealed: len(m.open) - len(m.exploded()), Flags: len(m.flags), Moves: m.moves, Clicks: m.clicks}
	switch {
	case len(m.exploded()) > 0:
		t.Status = board.Lost
	case len(m.open)+len(m.mines) == len(m.points()):
		t.Status = board.Won
	case m.started:
		t.Status = board.Playing
	}
	return t
}

func (m *model) view(showMines bool) (view []board.Cell) {
	for _, p := range m.points() {
		cell := board.Hidden
		switch {
		case m.mines[p] && m.open[p]:
			cell = board.Exploded
		case m.mines[p] && showMines:
			cell = board.Mine
		case m.open[p]:
			cell = board.Cell(m.mines.count(m.around(p)))
		case m.flags[p] && showMines:
			cell = board.WrongFlag
		case m.flags[p]:
			cell = board.Flagged
		case m.marks[p]:
			cell = board.Marked
		}
		view = append(view, cell)
	}
	return view
}

// differences lists the indexes of the cells whose symbols differ.
func (m *model) differences(other *model) (indexes []int) {
	theirs := other.view(other.tally().Status.Over())
	for i, cell := range m.view(m.tally().Status.Over()) {
		if cell.Symbol() != theirs[i].Symbol() {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// groups splits the cells that belong into those joined by sides or corners.
func (m *model) groups(belongs func(board.Point) bool) (groups [][]board.Point) {
	seen := cells{}
	var grow func(board.Point) []board.Point
	grow = func(p board.Point) []board.Point {
		if seen[p] || !belongs(p) {
			return nil
		}
		seen[p] = true
		group := []board.Point{p}
		for _, q := range m.around(p) {
			group = append(group, grow(q)...)
		}
		return group
	}
	for _, p := range m.points() {
		if group := grow(p); group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

func (m *model) figures() (f engine.Figures) {
	inOpening := cells{}
	for _, zeros := range m.groups(m.isZero) {
		whole := true
		for _, zero := range zeros {
			for _, p := range append(m.around(zero), zero) {
				inOpening[p], whole = true, whole && m.open[p]
			}
		}
		f.Openings++
		f.BBBV++
		if whole {
			f.SolvedBBBV++
		}
	}
	for _, island := range m.groups(func(p board.Point) bool { return !m.mines[p] && !inOpening[p] }) {
		f.Islands++
		f.BBBV += len(island)
		f.SolvedBBBV += m.open.count(island)
	}
	return f
}
