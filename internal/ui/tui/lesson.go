package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// lesson is a hint or a proof on the screen: whole if it is short, and otherwise
// a line at a time.
type lesson struct {
	render.Lesson
	from, to int  // the lines that are shown
	inPlay   bool // it is a hint in a game that goes on
	marks    map[board.Point]mark
}

// mark is how a lesson shows a cell.
type mark struct {
	label string
	light light
}

// newLesson shows a lesson whole if it takes at most this many of a window's
// rows. It leaves out the lines that only confirm the player's flags.
func newLesson(told render.Lesson, w window, rows int) *lesson {
	l := &lesson{Lesson: told}
	l.Lines = slices.DeleteFunc(slices.Clone(l.Lines), func(line render.LessonLine) bool { return line.Routine })
	l.to = len(l.Lines)
	if len(l.paragraphs(render.Style{}, w)) > rows {
		l.to = min(l.to, 1)
	}
	l.show(0, l.to)
	return l
}

func (l *lesson) stepwise() bool { return l.to-l.from < len(l.Lines) }

// press reports whether a key was one that turns to the next line, or the one
// before. The ends join.
func (l *lesson) press(in input) bool {
	by, count := 1, len(l.Lines)
	if in.key == "backspace" {
		by = count - 1
	} else if in.action != keymap.Hint {
		return false
	}
	if count > 0 {
		line := (l.to - 1 + by) % count
		l.show(line, line+1)
	}
	return true
}

// show lights the cells of some lines. Covered cells that earlier lines named
// keep their letters, and what was proved of them.
func (l *lesson) show(from, to int) {
	l.from, l.to, l.marks = from, to, map[board.Point]mark{}
	light := func(as light, cells ...board.Point) {
		for _, at := range cells {
			l.marks[at] = mark{l.Labels[at], max(as, l.marks[at].light)}
		}
	}
	light(litCell, l.Target, l.Opened)
	for i, line := range l.Lines[:to] {
		light(litMine, line.Mines...)
		light(litSafe, line.Safe...)
		if i >= from {
			light(litNumber, line.Numbers...)
			light(litCell, line.Others...)
		} else if l.Lines[from].Detail {
			light(unlit, line.Others...)
		}
	}
}

// mark letters a tile. While the player can still flag, a flag shows before the
// letter, unless that would run into the next cell.
func (l *lesson) mark(s render.Style, t *tile, pitch int) {
	mark := l.marks[t.at]
	t.label, t.light = mark.label, mark.light
	if t.cell == board.Flagged && l.inPlay && pitch > tightPitch {
		t.label = s.Theme.Symbol(t.cell) + t.label
	}
}

// focus is the cell to keep in sight on a board that scrolls.
func (l *lesson) focus() board.Point {
	if l.stepwise() && len(l.Lines[l.from].Numbers) > 0 {
		return l.Lines[l.from].Numbers[0]
	}
	return cmp.Or(l.Target, l.Opened)
}

// paragraphs are the title and the lines that are shown.
func (l *lesson) paragraphs(s render.Style, w window) []string {
	texts := []string{s.Paint(render.Bold, l.Title)}
	for _, line := range l.Lines[l.from:l.to] {
		texts = append(texts, line.Text)
	}
	if l.stepwise() {
		for _, line := range l.Lines { // so that the title stays put
			texts[0] = render.PadRight(texts[0], min(ansi.StringWidth("(9/9) "+line.Text), w.textWidth()))
		}
		texts[1] = s.Paint(render.Accent, fmt.Sprintf("(%d/%d)", l.to, len(l.Lines))) + " " + texts[1]
	}
	return w.aligned(texts)
}
