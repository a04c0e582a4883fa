package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// dialog takes the whole screen, in place of the board, until it closes itself.
type dialog interface {
	draw(m *playModel) (lines []string, keys []barKey)
	press(m *playModel, in input) tea.Cmd
}

// page is text to read, which scrolls if it must.
type page struct {
	lines []string
	top   int
}

// keysPage lists the keys. A click on one that needs no cell presses it.
func (c *console) keysPage() *page {
	s := c.style
	keysOf := func(actions ...keymap.Action) string {
		var each []string
		for _, action := range actions {
			var names []string
			for _, key := range c.keymap.Keys(action) {
				names = append(names, c.keyName(key))
			}
			each = append(each, strings.Join(names, s.T(", ")))
		}
		return strings.Join(each, " ")
	}
	var table render.Table
	row := func(keys, does string) { table.Add(s.Paint(render.Accent, keys), does) }
	button := func(action keymap.Action, does string) {
		key := c.keymap.Keys(action)[0]
		table.Add(clickable(key, s.Paint(render.Accent, keysOf(action))), clickable(key, does))
	}
	row(s.T("arrows, %s", keysOf(keymap.Left, keymap.Down, keymap.Up, keymap.Right)), s.T("move; with Alt or Shift-arrow, five cells"))
	row(s.T("%s, left click", keysOf(keymap.Reveal)), s.T("open a cell, or chord on a number"))
	row(s.T("%s, right click, Ctrl-click", keysOf(keymap.Flag)), s.T("flag a cell, or a number's certain mines"))
	row(s.T("%s, middle click, both buttons", keysOf(keymap.Chord)), s.T("chord: open the cells around a number"))
	row(keysOf(keymap.Mark), s.T("put a question mark on, or take it off"))
	button(keymap.Undo, s.T("undo"))
	button(keymap.Hint, s.T("a hint, then its steps; Backspace goes back"))
	button(keymap.Odds, s.T("show or hide the odds"))
	button(keymap.Pause, s.T("pause, and hide the board"))
	button(keymap.Resign, s.T("give up: resign the game"))
	button(keymap.Review, s.T("review the finished game"))
	button(keymap.Train, s.T("train: the rules, patterns and your mistakes"))
	button(keymap.New, s.T("a new game of the same kind"))
	button(keymap.Again, s.T("the same board again, as practice"))
	row(keysOf(keymap.Beginner, keymap.Intermediate, keymap.Expert), s.T("a new game: beginner, intermediate, expert"))
	button(keymap.Menu, s.T("the menu: other boards, and unfinished games"))
	button(keymap.Back, s.T("back to the game that you left"))
	button(keymap.Stats, s.T("best times"))
	button(keymap.Quit, s.T("pause and quit; Ctrl-Z suspends"))
	return &page{lines: slices.Concat([]string{s.Paint(render.Bold, s.T("Keys")) + "   " + s.Paint(render.Dim, s.T("or click a line")), ""}, table.Lines(),
		[]string{"", s.Paint(render.Dim, s.T("Undo, a hint and the odds make a ranked game practice."))})}
}

func (m *playModel) showScores() tea.Cmd {
	const top = 5
	filter := app.StatsFilter{Level: m.game.Spec.Name(), Wins: true}
	if !m.game.Allows(score.Counting) {
		filter.Level = ""
	}
	return start(m, func(a app.App) ([]app.Standing, error) { return a.Stats(filter, top) }, func(standings []app.Standing) tea.Cmd {
		s := m.style
		var text strings.Builder
		text.WriteString(s.Paint(render.Bold, s.T("Best times")) + "\n\n")
		if len(standings) == 0 {
			text.WriteString(s.T("No finished games on this board yet."))
		} else {
			s.Stats(&text, standings, render.StatsOptions{StatsFilter: filter})
		}
		m.dialog = &page{lines: strings.Split(strings.TrimRight(text.String(), "\n"), "\n")}
		return nil
	})
}

func (p *page) draw(m *playModel) ([]string, []barKey) {
	w, s := m.window, m.style
	var lines []string
	for _, line := range p.lines {
		if ansi.StringWidth(line) <= w.width {
			lines = append(lines, line)
		} else {
			lines = append(lines, render.Wrap(strings.Join(strings.Fields(ansi.Strip(line)), " "), w.width)...)
		}
	}
	hidden := len(lines) - (w.height - 1)
	p.top = max(min(p.top, hidden), 0)
	return w.sheet(lines)[p.top:], []barKey{
		barKey{"up", s.T("scroll up")}.when(hidden > 0), barKey{"down", s.T("scroll down")}.when(hidden > 0), {"esc", s.T("back")},
	}
}

func (p *page) press(m *playModel, in input) tea.Cmd {
	switch {
	case in.action == keymap.Up:
		p.top--
	case in.action == keymap.Down:
		p.top++
	case in.key == "esc":
		m.dialog = nil
	case in.clicked:
		m.dialog = nil
		return m.press(in)
	default:
		m.dialog = nil
		m.expectSlip() // the page may have been opened by a slip, and have taken some keys
	}
	return nil
}
