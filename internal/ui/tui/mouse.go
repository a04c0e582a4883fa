package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/mouse"
)

// pointer is the classic mouse, fed by a terminal's reports.
type pointer struct {
	mouse.Mouse
	// leftIs is what the left button went down as: with Ctrl it is the right one,
	// even if Ctrl is let go first.
	leftIs mouse.Button
}

// buttons are those that a report may be about. An old terminal does not say which
// one was released.
func (p *pointer) buttons(event tea.Mouse) []mouse.Button {
	return map[tea.MouseButton][]mouse.Button{
		tea.MouseLeft:   {p.leftIs},
		tea.MouseRight:  {mouse.Right},
		tea.MouseMiddle: {mouse.Middle},
		tea.MouseNone:   {mouse.Left, mouse.Right, mouse.Middle},
	}[event.Button]
}

func (p *pointer) press(event tea.Mouse, at board.Point, open bool) (click board.Move) {
	switch {
	case event.Button != tea.MouseLeft:
	case event.Mod.Contains(tea.ModCtrl):
		p.leftIs = mouse.Right
	case event.Mod.Contains(tea.ModShift):
		p.leftIs = mouse.ShiftLeft
	default:
		p.leftIs = mouse.Left
	}
	if buttons := p.buttons(event); len(buttons) == 1 {
		if p.Holds(buttons[0]) {
			p.Mouse = mouse.Mouse{} // its release was never reported
		}
		click, _ = p.Press(buttons[0], at, open)
	}
	return click
}

func (p *pointer) release(event tea.Mouse, at board.Point) (click board.Move) {
	buttons := p.buttons(event)
	if i := slices.IndexFunc(buttons, p.Holds); i >= 0 {
		click, _ = p.Release(buttons[i], at)
	}
	return click
}

// point acts on a report from the mouse.
func (m *playModel) point(msg tea.MouseMsg) tea.Cmd {
	_, pressed := msg.(tea.MouseClickMsg)
	if m.review != nil || pressed && m.slipped() {
		return nil
	}
	if m.dialog != nil || m.question != nil || !m.playable() {
		m.pointer = pointer{}
		if pressed {
			return m.dismiss()
		}
		return nil
	}

	click := m.click(msg)
	switch {
	case click.At.IsZero():
		return nil
	case click.Action == board.Reveal:
		return m.open()
	case click.Action == board.Flag:
		return m.flag()
	}
	return m.play(click.Action, click.At)
}

// click follows a report from the mouse over the board, and returns the move that it
// completes at the cursor, or else the zero Move.
func (m *playModel) click(msg tea.MouseMsg) board.Move {
	event := msg.Mouse()
	_, pressed := msg.(tea.MouseClickMsg)
	at := m.viewport.cellAt(event.X, event.Y)
	if !m.game.Contains(at) {
		at = board.Point{}
	}
	var click board.Move
	switch msg.(type) {
	case tea.MouseClickMsg:
		click = m.pointer.press(event, at, !at.IsZero() && m.isOpen(at))
	case tea.MouseReleaseMsg:
		click = m.pointer.release(event, at)
	default:
		m.pointer.MoveTo(at)
	}
	if _, aiming := m.pointer.Aim(); !at.IsZero() && (pressed || aiming || click.At == at) {
		m.cursor, m.clicked = at, true
	}
	if click.At != at { // called off, or dragged away from a number
		return board.Move{}
	}
	return click
}

// dismiss gives a press to whatever is in the board's way.
func (m *playModel) dismiss() tea.Cmd {
	switch {
	case m.dialog != nil:
		return m.dialog.press(m, input{key: "click"})
	case m.question != nil:
		m.question = nil
	case m.game.Paused:
		return m.press(input{action: keymap.Reveal})
	}
	return nil
}

// looksPressed reports whether a release would now try to open this cell.
func (m *playModel) looksPressed(at board.Point, cell board.Cell) bool {
	aim, aiming := m.pointer.Aim()
	if !aiming || cell != board.Hidden && cell != board.Marked {
		return false
	}
	if aim.Action == board.Reveal && !m.isOpen(aim.At) {
		return at == aim.At
	}
	return at.Distance(aim.At) <= 1
}
