package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// dialog takes the whole screen, in place of the board, until it closes itself.
type dialog interface {
	draw(m *playModel) (lines []string, footer string)
	press(m *playModel, key string) tea.Cmd
	click(m *playModel, y int) tea.Cmd
}

// page is text to read, which scrolls if it must.
type page struct {
	lines []string
	top   int
}

func newKeysPage(s render.Style) *page {
	var table render.Table
	for _, row := range [...][2]string{
		{s.T("arrows, h j k l"), s.T("move; with Alt or Shift-arrow, five cells")},
		{s.T("Space, Enter, left click"), s.T("open a cell, or chord on a number")},
		{s.T("f, right click, Ctrl-click"), s.T("put a flag on, or take it off")},
		{s.T("c, middle click, both buttons"), s.T("chord: open the cells around a number")},
		{"m", s.T("put a question mark on, or take it off")},
		{"u", s.T("undo")},
		{"i", s.T("a hint, then its steps; Backspace goes back")},
		{"o", s.T("show or hide the odds")},
		{"p", s.T("pause, and hide the board")},
		{"g", s.T("give up: resign the game")},
		{"v", s.T("review the finished game")},
		{"t", s.T("train: the rules, patterns and your mistakes")},
		{s.T("r, F2"), s.T("a new game of the same kind")},
		{"1 2 3", s.T("a new game: beginner, intermediate, expert")},
		{"n", s.T("a new game, from a menu")},
		{"b", s.T("back to the game that you left")},
		{"s", s.T("best times")},
		{"Ctrl-Z", s.T("pause and suspend")},
		{"q, Ctrl-C", s.T("pause and quit")},
	} {
		table.Add(s.Paint(render.Accent, row[0]), row[1])
	}
	return &page{lines: slices.Concat([]string{s.Paint(render.Bold, s.T("Keys")), ""}, table.Lines(),
		[]string{"", s.T("Undo, a hint and the odds make a ranked game practice.")})}
}

func (m *playModel) showScores() tea.Cmd {
	const top = 5
	filter := app.StatsFilter{Level: m.game.Level}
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
			s.Stats(&text, standings, render.StatsOptions{Level: filter.Level})
		}
		m.dialog = &page{lines: strings.Split(strings.TrimRight(text.String(), "\n"), "\n")}
		return nil
	})
}

func (p *page) draw(m *playModel) ([]string, string) {
	w, s := m.window, m.style
	var lines []string
	for _, line := range p.lines {
		if ansi.StringWidth(line) <= w.width {
			lines = append(lines, line)
		} else {
			lines = append(lines, render.Wrap(strings.Join(strings.Fields(line), " "), w.width)...)
		}
	}
	hidden := len(lines) - (w.height - 1)
	if hidden <= 0 {
		return append(make([]string, -hidden/3), w.block(lines)...), w.fitting(s.T("Press any key to go back"), s.T("Esc back"))
	}
	p.top = min(max(p.top, 0), hidden)
	return w.block(lines)[p.top:], w.fitting(s.T("The arrows scroll; any other key goes back"), s.T("Esc back"))
}

func (p *page) press(m *playModel, key string) tea.Cmd {
	switch key {
	case "up", "k":
		p.top--
	case "down", "j":
		p.top++
	case "esc":
		m.dialog = nil
	default:
		m.dialog = nil
		m.expectSlip() // the page may have been opened by a slip, and have taken some keys
	}
	return nil
}

func (p *page) click(m *playModel, _ int) tea.Cmd { return p.press(m, "space") }
