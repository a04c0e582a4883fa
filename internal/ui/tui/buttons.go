package tui

import (
	"encoding/hex"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// A button's text lies between two escapes that take no room, so that it can be
// padded and centred like any other. They never reach the terminal.
const buttonFrom, buttonText, buttonTo = "\x1b_", "\x1b\\", "\x1b_\x1b\\"

// clickable makes text a button: a click on it presses a key.
func clickable(key, text string) string {
	return buttonFrom + hex.EncodeToString([]byte(key)) + buttonText + text + buttonTo
}

// buttons are those on the screen, and what the mouse is doing to them.
type buttons struct {
	placed     []placedButton
	held, last placedButton
	heldAt     time.Time
	lastAt     time.Time
}

type placedButton struct {
	key, text   string
	y, from, to int
}

// place finds the buttons in a screen's rows, and takes their escapes out.
func (b *buttons) place(rows []string) {
	b.placed = b.placed[:0]
	for y := range rows {
		for strings.Contains(rows[y], buttonFrom) {
			before, rest, _ := strings.Cut(rows[y], buttonFrom)
			encoded, rest, _ := strings.Cut(rest, buttonText)
			text, after, _ := strings.Cut(rest, buttonTo)
			key, _ := hex.DecodeString(encoded)
			from := ansi.StringWidth(before)
			button := placedButton{string(key), ansi.Strip(text), y, from, from + ansi.StringWidth(text)}
			if button == b.held {
				text = reversed.Paint(button.text)
			}
			b.placed, rows[y] = append(b.placed, button), before+text+after
		}
	}
}

func (b *buttons) under(event tea.Mouse) placedButton {
	for _, button := range b.placed {
		if button.y == event.Y && button.from <= event.X && event.X < button.to {
			return button
		}
	}
	return placedButton{}
}

// read turns a click on a button into its key, and passes on the reports that are
// not about buttons. As on the board, a click counts on release.
func (b *buttons) read(msg tea.MouseMsg, now time.Time) (in input, ok bool) {
	event, held := msg.Mouse(), b.held
	under := b.under(event)
	switch msg.(type) {
	case tea.MouseClickMsg:
		b.held = placedButton{}
		if under != b.last && now.Sub(b.lastAt) < reaction {
			return input{}, false // a double click's second half, on whatever the first brought up
		}
		if under.key != "" && event.Button == tea.MouseLeft {
			b.held, b.heldAt = under, now
			return input{}, false
		}
	case tea.MouseReleaseMsg:
		b.held = placedButton{}
		if held.key != "" && under == held {
			b.last, b.lastAt = under, b.heldAt
			return input{msg: msg, key: under.key, clicked: true, at: b.heldAt}, true
		}
	}
	return input{msg: msg, at: now}, true
}

// barKey is a key in the key bar, and what it does. The zero barKey is left out.
type barKey struct{ key, does string }

// bar is the barKey of an action.
func (c *console) bar(action keymap.Action, does string) barKey {
	return barKey{c.keymap.Keys(action)[0], does}
}

// when is the key, if it can be used just now.
func (k barKey) when(usable bool) barKey {
	if !usable {
		return barKey{}
	}
	return k
}

// keyBar draws keys as buttons, across the window. A narrow one loses them from
// the right, but keeps the last two longest.
func (c *console) keyBar(keys ...barKey) string {
	keyInk, barInk := render.Bold, render.Ink("")
	if hasPalette(c.style) {
		keyInk, barInk = "1;38;5;222;48;5;237", "38;5;253;48;5;237"
	}
	var parts []string
	for _, k := range keys {
		if k.key != "" {
			parts = append(parts, clickable(k.key, keyInk.Paint(c.keyName(k.key))+barInk.Paint(" "+k.does)))
		}
	}
	joined := func(gap int) string { return strings.Join(parts, barInk.Paint(strings.Repeat(" ", gap))) }
	for len(parts) > 1 && ansi.StringWidth(joined(2)) > c.window.width {
		lost := max(len(parts)-3, 0)
		parts = slices.Delete(parts, lost, lost+1)
	}
	line := c.window.fitting(joined(4), joined(2))
	spare := max(c.window.width-ansi.StringWidth(line), 0)
	return barInk.Paint(strings.Repeat(" ", spare/2)) + line + barInk.Paint(strings.Repeat(" ", spare-spare/2))
}
