package tui

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// sizeForm asks for the rows, columns and mines of a new game.
type sizeForm struct {
	menu   *menu
	spec   board.Spec
	field  int
	typing bool // a digit adds to the field's number, and does not replace it
}

// mostTyped keeps a field's number within any int, and above any that a board takes.
const mostTyped = 9_999_999

func (f *sizeForm) fields() [3]*int { return [...]*int{&f.spec.Rows, &f.spec.Cols, &f.spec.Mines} }

// stepKey is what a click on a field's button presses; no keyboard has it.
const stepKey = "step %d by %d"

func (f *sizeForm) draw(m *playModel) ([]string, []barKey) {
	w, s := m.window, m.style
	var table render.Table
	for i, name := range [...]string{s.T("Rows"), s.T("Columns"), s.T("Mines")} {
		step := func(by int) string {
			return clickable(fmt.Sprintf(stepKey, i, by), s.Paint(render.Accent, fmt.Sprintf("[%+d]", by)))
		}
		number := choice(s, render.PadLeft(strconv.Itoa(*f.fields()[i]), 4), i == f.field)
		table.Add(name, step(-10), step(-1), clickable(fmt.Sprintf(stepKey, i, 0), number), step(1), step(10))
	}
	lines := w.sheet(append([]string{s.Paint(render.Bold, s.T("New game")), ""}, table.Lines()...))

	err := f.spec.Check()
	remark := s.Paint(render.Dim, s.T("Type a number, or use the arrows. %.0f%% of the cells are mines; on expert, 21%%.", 100*float64(f.spec.Mines)/float64(f.spec.Area())))
	if err != nil {
		remark = s.Paint(render.Alert, s.Say(fault.From(err).Message))
	}
	keys := []barKey{{"tab", s.T("next")}, barKey{"enter", s.T("start")}.when(err == nil), {"esc", s.T("back")}}
	return append(lines, w.paragraphs([]string{"", remark})...), keys
}

func (f *sizeForm) press(m *playModel, in input) tea.Cmd {
	fields, typing := f.fields(), f.typing
	number := fields[f.field]
	digit, notDigit := strconv.Atoi(in.key)
	f.typing = notDigit == nil || in.key == "backspace"
	switch {
	case notDigit == nil && !typing:
		*number = digit
	case notDigit == nil:
		*number = min(*number*10+digit, mostTyped)
	case in.key == "backspace":
		*number /= 10
	case in.key == "esc":
		m.dialog = f.menu
	case in.key == "enter" && f.spec.Check() == nil:
		return f.menu.begin(m, f.spec)
	case in.key == "tab", in.action == keymap.Down:
		f.field = (f.field + 1) % len(fields)
	case in.key == "shift+tab", in.action == keymap.Up:
		f.field = (f.field + len(fields) - 1) % len(fields)
	case in.action == keymap.Left:
		f.step(-1)
	case in.action == keymap.Right:
		f.step(1)
	case in.clicked:
		var by int
		if _, err := fmt.Sscanf(in.key, stepKey, &f.field, &by); err == nil {
			f.step(by)
		}
	}
	return nil
}

func (f *sizeForm) step(by int) {
	number := f.fields()[f.field]
	*number = min(max(*number+by, 1), mostTyped)
}
