package tui

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

// levelMenu chooses the board of a new game.
type levelMenu struct {
	levels  board.Levels
	chosen  int
	noGuess bool
	firstY  int // the row of the first level on the screen; above it if scrolled
}

func newLevelMenu(levels board.Levels, g app.Summary) *levelMenu {
	if g.Puzzle != nil {
		return &levelMenu{levels: levels, noGuess: g.Puzzle.Training.Newcomer}
	}
	if g.Level == board.CustomLevel {
		levels = append(slices.Clone(levels), board.Level{Name: g.Level, Spec: g.Spec})
	}
	return &levelMenu{levels: levels, noGuess: g.NoGuess, chosen: slices.IndexFunc(levels, func(l board.Level) bool { return l.Spec == g.Spec })}
}

func (l *levelMenu) draw(m *playModel) ([]string, string) {
	w, s := m.window, m.style
	table := render.Table{Align: "lr"}
	for i, level := range l.levels {
		pointer, name := " ", s.LevelName(level.Name)
		if i == l.chosen {
			pointer, name = s.Paint(render.Accent, ">"), reversed.Paint(name)
		}
		table.Add(pointer, strconv.Itoa(i+1), name, s.Paint(render.Dim, s.Spec(level.Spec)))
	}
	box := "[ ]"
	if l.noGuess {
		box = "[x]"
	}
	title := []string{s.Paint(render.Bold, s.T("New game")), ""}
	lines := w.block(slices.Concat(title, table.Lines(), []string{"", s.T("   g  %s no guessing needed", box)}))

	// A short window scrolls to keep the chosen level in sight.
	blank, skipped := max(w.height-1-len(lines), 0)/3, max(len(title)+l.chosen-max(w.height-2, 0), 0)
	l.firstY = blank + len(title) - skipped
	return append(make([]string, blank), lines[skipped:]...), w.fitting(s.T("Enter or a number starts the game  Esc back"), s.T("Esc back"))
}

func (l *levelMenu) press(m *playModel, key string) tea.Cmd {
	switch key {
	case "up", "k":
		l.chosen = max(l.chosen-1, 0)
	case "down", "j":
		l.chosen = min(l.chosen+1, len(l.levels)-1)
	case "g":
		l.noGuess = !l.noGuess
	case "enter", "space", "n":
		return l.begin(m, l.chosen)
	case "esc":
		m.dialog = nil
	default:
		if number, err := strconv.Atoi(key); err == nil {
			return l.begin(m, number-1)
		}
	}
	return nil
}

func (l *levelMenu) click(m *playModel, y int) tea.Cmd {
	if y-l.firstY == len(l.levels)+1 {
		return l.press(m, "g")
	}
	m.expectSlip()
	return l.begin(m, y-l.firstY)
}

// begin starts a game on level i, if there is one.
func (l *levelMenu) begin(m *playModel, i int) tea.Cmd {
	if i < 0 || i >= len(l.levels) {
		return nil
	}
	m.dialog = nil
	return m.begin(m.category(l.levels[i].Spec, l.noGuess))
}
