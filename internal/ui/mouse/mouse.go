// Package mouse is the classic game's mouse: which presses and releases make
// which moves. The full screen and the readers of replays share it.
package mouse

import "github.com/minesweeper/minesweeper/internal/board"

// Button is a mouse button.
type Button uint8

// The buttons.
const (
	Left      Button = iota
	ShiftLeft        // Left, pressed with Shift held: its release chords
	Right
	Middle
)

// Mouse turns presses and releases into moves as the classic game does. The
// zero Mouse holds no button. Off the board, the pointer is at the zero Point.
//
// A click is a Reveal, Flag or Chord. One at the zero Point, or a Flag on an
// open cell, changes nothing, but counts among a replay's clicks.
type Mouse struct {
	at                  board.Point
	left, right, middle bool
	shift               bool
	armed               bool        // releasing the left button would reveal
	rightPending        bool        // a right press marked nothing, and may yet become a chord
	rightAt             board.Point // the cell of that press
}

// MoveTo puts the pointer over a cell.
func (m *Mouse) MoveTo(at board.Point) { m.at = at }

// Holds reports whether a button is down.
func (m *Mouse) Holds(b Button) bool {
	switch b {
	case Right:
		return m.right
	case Middle:
		return m.middle
	default:
		return m.left
	}
}

// Press puts a button down over a cell; open says whether that cell is open.
// Only the right button, alone and on a covered cell, clicks as it goes down.
func (m *Mouse) Press(b Button, at board.Point, open bool) (click board.Move, clicked bool) {
	m.at = at
	switch b {
	case Left, ShiftLeft:
		m.left, m.armed = true, true
		m.shift = m.shift || b == ShiftLeft
	case Middle:
		m.middle = true
	case Right:
		m.right = true
		if m.left {
			break
		}
		if !open && !at.IsZero() {
			return board.Move{Action: board.Flag, At: at}, true
		}
		m.rightPending, m.rightAt = true, at
	}
	return board.Move{}, false
}

// Release lets a button up over a cell. Both buttons chord once, at the first
// release.
func (m *Mouse) Release(b Button, at board.Point) (click board.Move, clicked bool) {
	m.at = at
	chord := board.Move{Action: board.Chord, At: at}
	switch b {
	case Middle:
		m.middle = false
		return chord, true
	case Left, ShiftLeft:
		if m.right || m.shift {
			click, clicked = chord, true
		} else if m.armed {
			click, clicked = board.Move{Action: board.Reveal, At: at}, true
		}
		m.left = false
	case Right:
		if m.left {
			click, clicked = chord, true
		} else if m.rightPending {
			click, clicked = board.Move{Action: board.Flag, At: m.rightAt}, true
		}
		m.right = false
	}
	m.armed, m.rightPending, m.shift = false, false, false
	return click, clicked
}

// Aim is the reveal or chord that a release would make now. While it aims, the
// unflagged covered cells that the move would open look pressed: the cell of a
// Reveal, and the 3x3 block of a Chord.
func (m *Mouse) Aim() (move board.Move, aiming bool) {
	switch {
	case m.at.IsZero():
	case m.middle || m.left && (m.right || m.shift):
		return board.Move{Action: board.Chord, At: m.at}, true
	case m.armed:
		return board.Move{Action: board.Reveal, At: m.at}, true
	}
	return board.Move{}, false
}
