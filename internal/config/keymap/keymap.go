// Package keymap says which key does what on the full screen. The settings
// choose keys, and the screen looks them up.
package keymap

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Action is something that a key does, by its name in the settings.
type Action string

// The actions. The four directions are named as their arrows are.
const (
	Left         Action = "left"
	Down         Action = "down"
	Up           Action = "up"
	Right        Action = "right"
	Reveal       Action = "reveal"
	Flag         Action = "flag"
	Chord        Action = "chord"
	Mark         Action = "mark"
	Undo         Action = "undo"
	Hint         Action = "hint"
	Odds         Action = "odds"
	Pause        Action = "pause"
	Resign       Action = "resign"
	Review       Action = "review"
	Train        Action = "train"
	New          Action = "new"
	Again        Action = "again"
	Beginner     Action = "beginner"
	Intermediate Action = "intermediate"
	Expert       Action = "expert"
	Menu         Action = "menu"
	Back         Action = "back"
	Stats        Action = "stats"
	Help         Action = "help"
	Quit         Action = "quit"
)

type binding struct {
	action Action
	keys   string // parted by spaces
}

func defaults() []binding {
	return []binding{
		{Left, "h"}, {Down, "j"}, {Up, "k"}, {Right, "l"},
		{Reveal, "space enter"}, {Flag, "f"}, {Chord, "c"}, {Mark, "m"},
		{Undo, "u"}, {Hint, "i"}, {Odds, "o"}, {Pause, "p"}, {Resign, "g"}, {Review, "v"}, {Train, "t"},
		{New, "r f2"}, {Again, "a"}, {Beginner, "1"}, {Intermediate, "2"}, {Expert, "3"}, {Menu, "n"}, {Back, "b"},
		{Stats, "s"}, {Help, "? f1"}, {Quit, "q"},
	}
}

// Names lists the actions.
func Names() (names []string) {
	for _, b := range defaults() {
		names = append(names, string(b.action))
	}
	return names
}

// Fixed reports whether a key cannot be chosen, and what it always does if that is
// an action.
func Fixed(key string) (always Action, fixed bool) {
	switch key {
	case "left", "down", "up", "right":
		return Action(key), true
	case "ctrl+c":
		return Quit, true
	case "home", "end", "pgup", "pgdown", "esc", "backspace", "ctrl+l", "ctrl+z":
		return "", true
	}
	return "", false
}

// Map holds the keys that were chosen. Any other action has its usual ones.
type Map map[Action][]string

// Keys returns an action's keys. There is one at least.
func (m Map) Keys(action Action) []string {
	if chosen := m[action]; len(chosen) > 0 {
		return chosen
	}
	all := defaults()
	return strings.Fields(all[slices.IndexFunc(all, func(b binding) bool { return b.action == action })].keys)
}

// Actions returns all that a key does. More than one is a clash.
func (m Map) Actions(key string) (actions []Action) {
	always, _ := Fixed(key)
	for _, b := range defaults() {
		if b.action == always || slices.Contains(m.Keys(b.action), key) {
			actions = append(actions, b.action)
		}
	}
	return actions
}

// Action returns what a key does, or "".
func (m Map) Action(key string) Action {
	if actions := m.Actions(key); len(actions) > 0 {
		return actions[0]
	}
	return ""
}

// Fold names a key as a US keyboard has it with Caps Lock off. A terminal sends
// the same letter for Caps Lock as for Shift, so no key is a capital.
func Fold(key string) string { return strings.Map(latinKey, board.Narrow(key)) }

// latinKey is the Latin letter on the key that types r, in the Russian,
// Ukrainian, Belarusian and Greek layouts.
func latinKey(r rune) rune {
	const (
		typed = "йцукенгшщзхъфывапролдячсмитьбю" + "іїў" + "ςερτυθιοπασδφγηξκλζχψωβνμ"
		latin = "qwertyuiop[]asdfghjklzxcvbnm,." + "s]o" + "wertyuiopasdfghjklzxcvbnm"
	)
	r = unicode.ToLower(r)
	if i := slices.Index([]rune(typed), r); i >= 0 {
		return rune(latin[i])
	}
	return r
}

// Parse reads a key as people write it, such as x, Space, F5 or Ctrl-F. It is
// false for anything that a terminal cannot send.
func Parse(written string) (key string, ok bool) {
	key = strings.NewReplacer(" + ", "+", "control", "ctrl").Replace(Fold(written))
	for _, modifier := range [...]string{"ctrl", "alt"} {
		key = strings.Replace(key, modifier+"-", modifier+"+", 1)
	}
	switch key {
	case " ", "space", "spacebar":
		return "space", true
	case "enter", "return", "ctrl+m":
		return "enter", true
	case "tab", "ctrl+i":
		return "tab", true
	case "insert", "ins":
		return "insert", true
	case "delete", "del":
		return "delete", true
	case "escape":
		return "esc", true
	}
	if letter, held := strings.CutPrefix(key, "ctrl+"); held {
		return key, len(letter) == 1 && 'a' <= letter[0] && letter[0] <= 'z'
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(key, "f")); err == nil && key == "f"+strconv.Itoa(n) {
		return key, 1 <= n && n <= 12
	}
	_, fixed := Fixed(key)
	symbol := []rune(strings.TrimPrefix(key, "alt+"))
	return key, fixed || len(symbol) == 1 && unicode.IsPrint(symbol[0]) && symbol[0] != ' '
}
