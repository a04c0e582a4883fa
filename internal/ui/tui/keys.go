package tui

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
)

// keyName names a key as a US keyboard has it with Caps Lock off. A terminal
// sends the same letter for Caps Lock as for Shift, so no key is a capital.
func keyName(key tea.KeyPressMsg) string {
	return strings.Map(latinKey, board.Narrow(key.String()))
}

// latinKey is the Latin letter on the key that types r, in the Russian,
// Ukrainian, Belarusian and Greek layouts.
func latinKey(r rune) rune {
	const (
		typed = "йцукенгшщзхъфывапролдячсмитьбю" + "іїў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
		latin = "qwertyuiop[]asdfghjklzxcvbnm,." + "s]o" + "wertyuiopasdfghjklzxcvbnm"
	)
	r = unicode.ToLower(r)
	if r > unicode.MaxASCII {
		if i := slices.Index([]rune(typed), r); i >= 0 {
			return rune(latin[i])
		}
	}
	return r
}

func isQuit(key string) bool { return key == "q" || key == "ctrl+c" }

// wheelKey is the arrow that a turn of the wheel stands for.
func wheelKey(button tea.MouseButton) string {
	switch button {
	case tea.MouseWheelUp:
		return "up"
	case tea.MouseWheelDown:
		return "down"
	case tea.MouseWheelLeft:
		return "left"
	default:
		return "right"
	}
}
