package tui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// tester sits at a full screen that is run without a terminal.
type tester struct {
	*playModel
	t     *testing.T
	shell app.App // another shell on the same data file
}

func newApp(store *persist.Store) app.App {
	now := time.UnixMilli(1_700_000_000_000)
	return app.App{
		Store: store, NewSeed: rand.New(rand.NewPCG(7, 8)).Uint64,
		Now:    func() time.Time { now = now.Add(time.Millisecond); return now },
		Levels: board.StandardLevels(), Player: "default",
	}
}

func openScreen(t *testing.T, enter func(app.App) (app.Game, error)) tester {
	t.Helper()
	return openScreenOn(t, newApp(persist.InMemory()), enter)
}

func openScreenOn(t *testing.T, a app.App, enter func(app.App) (app.Game, error)) tester {
	t.Helper()
	g, err := enter(a)
	if err != nil {
		t.Fatal(err)
	}
	style := render.Style{Theme: render.ThemeNamed("classic"), Zone: time.UTC}
	p := tester{newPlayModel(t.Context(), newConsole(Screen{Style: style}), Start{App: a, Game: g}), t, a}
	p.View()
	return p
}

// onBoard starts a game on rows of * and ., where S is the start.
func onBoard(t *testing.T, rows ...string) tester {
	t.Helper()
	size := board.Size{Rows: len(rows), Cols: len(rows[0])}
	layout, start := board.Layout{Size: size, Mines: board.NewBits(size.Area())}, board.Point{}
	for i, symbol := range strings.Join(rows, "") {
		switch symbol {
		case '*':
			layout.Mines.Set(i)
		case 'S':
			start = size.Point(i)
		}
	}
	return openScreen(t, func(a app.App) (app.Game, error) { return a.NewOn(layout, start) })
}

// opened is a game under way that shows #####, 13###, 01121 and 00000.
func opened(t *testing.T) tester {
	t.Helper()
	p := onBoard(t, "*.*..", "..*.*", ".....", "S....")
	p.keys(" ")
	return p
}

// deliver hands the model a message, and runs the jobs that follow from it.
func (p tester) deliver(msg tea.Msg) {
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			p.deliver(cmd())
		}
	} else if _, ticked := msg.(frameTick); ticked {
		return // a replay would play on in real time
	} else if _, cmd := p.Update(msg); cmd != nil {
		p.deliver(cmd())
	}
	p.View()
}

func typed(key rune) tea.KeyPressMsg { return tea.KeyPressMsg{Code: key, Text: string(key)} }

func (p tester) keys(keys string) {
	for _, key := range keys {
		p.deliver(typed(key))
	}
}

// on plays a key on a cell.
func (p tester) on(row, col int, keys string) {
	p.cursor = board.Point{Row: row, Col: col}
	p.keys(keys)
}

func (p tester) pollNow() { p.deliver(p.poll()()) }

// over is the mouse over a cell, which may be off the board.
func (p tester) over(button tea.MouseButton, row, col int) tea.Mouse {
	v := p.viewport
	return tea.Mouse{Button: button, X: v.x + (col-v.first.Col)*v.tile.width, Y: v.y + (row-v.first.Row)*v.tile.height}
}

func (p tester) text() string { return ansi.Strip(p.View().Content) }

// sees checks that the screen shows all the texts, whatever the spacing.
func (p tester) sees(texts ...string) {
	p.t.Helper()
	shown := strings.Join(strings.Fields(p.text()), " ")
	if slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(shown, text) }) {
		p.t.Fatalf("want %q on the screen:\n%s", texts, p.text())
	}
}

// think lets more time pass than any slip takes.
func (p tester) think() {
	for range 1000 {
		p.app.Now() // each reading takes a millisecond
	}
}
