package tui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// console is the terminal as a model sees it. A game and its review share one.
type console struct {
	style  render.Style
	keymap keymap.Map
	window window
	queue
	buttons buttons
}

func newConsole(screen Screen) *console {
	style := screen.Style
	if hasPalette(style) {
		style.Theme = style.Theme.WithPlainCovers()
	}
	return &console{style: style, keymap: screen.Keys, window: usualWindow()}
}

// hasPalette reports whether there are colours enough to tell one tile from the next.
func hasPalette(s render.Style) bool { return s.Color && !s.FewColors }

// update takes in what every model treats alike, and then hands out the input
// whose turn has come.
func (c *console) update(msg tea.Msg, now func() time.Time, handle func(input) tea.Cmd) tea.Cmd {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		cmd = c.window.resize(msg)
	case finished:
		c.busy = false
		cmd = msg()
	case tea.KeyPressMsg:
		c.add(input{msg: msg, key: keymap.Fold(msg.String()), at: now()})
	case tea.MouseWheelMsg:
		arrows := map[tea.MouseButton]string{tea.MouseWheelUp: "up", tea.MouseWheelDown: "down", tea.MouseWheelLeft: "left", tea.MouseWheelRight: "right"}
		c.add(input{msg: msg, key: arrows[msg.Button], at: now()})
	case tea.MouseMsg:
		if in, ok := c.buttons.read(msg, now()); ok {
			c.add(in)
		}
	case tea.FocusMsg, tea.BlurMsg:
		c.add(input{msg: msg, at: now()})
	}
	return tea.Batch(cmd, c.handOut(handle))
}

func (c *console) add(in input) {
	if in.key != "" {
		in.action = c.keymap.Action(in.key)
	}
	c.waiting = append(c.waiting, in)
}

// view makes a full screen of lines, with a footer on the last row.
func (c *console) view(lines []string, footer string) tea.View {
	w := c.window
	rows := make([]string, w.height)
	copy(rows, lines)
	if w.height > 1 {
		rows[w.height-1] = w.centred(footer)
	}
	c.buttons.place(rows)
	for i, row := range rows {
		rows[i] = ansi.Truncate(row, w.width, "")
	}
	view := tea.NewView(strings.Join(rows, "\n"))
	view.AltScreen, view.MouseMode, view.ReportFocus = true, tea.MouseModeCellMotion, true
	return view
}

// keyOf names the first key of an action, for the player to read.
func (c *console) keyOf(action keymap.Action) string { return c.keyName(c.keymap.Keys(action)[0]) }

// keyName spells a key as its cap does.
func (c *console) keyName(key string) string {
	if modifier, rest, held := strings.Cut(key, "+"); held && modifier != "" {
		return c.keyName(modifier) + "-" + strings.ToUpper(rest)
	}
	translated := [...]string{
		i18n.Key("Space"), i18n.Key("Enter"), i18n.Key("Backspace"), i18n.Key("Left"), i18n.Key("Right"), i18n.Key("Up"), i18n.Key("Down"),
	}
	if len([]rune(key)) > 1 {
		key = strings.ToUpper(key[:1]) + key[1:]
	}
	if slices.Contains(translated[:], key) {
		return c.style.Text(key)
	}
	return key
}
