package tui

import (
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

func (p *pointer) button(reported tea.MouseButton) (button mouse.Button, known bool) {
	switch reported {
	case tea.MouseLeft:
		return p.leftIs, true
	case tea.MouseRight:
		return mouse.Right, true
	case tea.MouseMiddle:
		return mouse.Middle, true
	}
	return 0, false
}

func (p *pointer) press(event tea.Mouse, at board.Point, open bool) (click board.Move, clicked bool) {
	if event.Button == tea.MouseLeft {
		switch {
		case event.Mod.Contains(tea.ModCtrl):
			p.leftIs = mouse.Right
		case event.Mod.Contains(tea.ModShift):
			p.leftIs = mouse.ShiftLeft
		default:
			p.leftIs = mouse.Left
		}
	}
	button, known := p.button(event.Button)
	if !known {
		return board.Move{}, false
	}
	if p.Holds(button) {
		p.Mouse = mouse.Mouse{} // its release was never reported
	}
	return p.Press(button, at, open)
}

func (p *pointer) release(event tea.Mouse, at board.Point) (click board.Move, clicked bool) {
	if button, known := p.button(event.Button); known {
		if !p.Holds(button) {
			return board.Move{}, false
		}
		return p.Release(button, at)
	}
	if event.Button != tea.MouseNone {
		return board.Move{}, false
	}
	// An old terminal does not say which button it was.
	for _, button := range [...]mouse.Button{mouse.Left, mouse.Right, mouse.Middle} {
		if p.Holds(button) {
			return p.Release(button, at)
		}
	}
	return board.Move{}, false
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
		click, _ = m.pointer.press(event, at, !at.IsZero() && m.isOpen(at))
	case tea.MouseReleaseMsg:
		click, _ = m.pointer.release(event, at)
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
	return max(at.Row-aim.At.Row, aim.At.Row-at.Row, at.Col-aim.At.Col, aim.At.Col-at.Col) <= 1
}
