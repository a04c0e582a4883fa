package tui

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/render"
	"github.com/minesweeper/minesweeper/internal/score"
)

// deliver hands the model a message, and runs the jobs that follow from it.
func deliver(m *playModel, msg tea.Msg) {
	if batch, ok := msg.(tea.BatchMsg); ok {
		for _, cmd := range batch {
			deliver(m, cmd())
		}
	} else if _, cmd := m.Update(msg); cmd != nil {
		deliver(m, cmd())
	}
}

// Whatever is pressed, on whatever terminal, and whatever another shell does to
// the game unseen, the screen is drawn whole and the data stays sound.
func TestRandomInputNeverBreaksTheScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	a := app.App{
		Store: persist.Open(filepath.Join(t.TempDir(), "games.db")), Now: time.Now, NewSeed: random.Uint64,
		Levels: board.StandardLevels(), Player: "default",
	}
	g, err := a.New(score.Category{Spec: board.NewSpec(3, 120, 30)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	m := newPlayModel(t.Context(), render.Style{Theme: render.ThemeNamed("unicode"), Zone: time.UTC}, Start{App: a, Game: g})

	const keys = "hjklHJKL    fmcuioopppnyyy13gs?"
	for step := range 3000 {
		switch n := random.IntN(100); {
		case n < 4:
			m.style.Color, m.style.Lang = random.IntN(2) == 0, i18n.Lang(random.IntN(2))
			deliver(m, tea.WindowSizeMsg{Width: 1 + random.IntN(1<<random.IntN(8)), Height: 1 + random.IntN(1<<random.IntN(7))})
		case n < 6:
			_, _ = a.Solve(t.Context(), false) // refused if the game is over
		case n < 7:
			_, _ = a.New(score.Category{Spec: board.NewSpec(1+random.IntN(4), 2+random.IntN(4), 1)}, nil)
		case n < 12:
			deliver(m, m.look()())
		case n < 22:
			deliver(m, tea.MouseClickMsg{X: random.IntN(m.window.width), Y: random.IntN(m.window.height), Button: tea.MouseLeft + tea.MouseButton(random.IntN(3))})
		default:
			key := rune(keys[random.IntN(len(keys))])
			deliver(m, tea.KeyPressMsg{Code: key, Text: string(key)})
		}

		lines := strings.Split(m.View().Content, "\n")
		for _, line := range lines {
			if len(lines) != m.window.height || ansi.StringWidth(line) > m.window.width {
				t.Fatalf("step %d: on %v the screen is\n%s", step, m.window, m.View().Content)
			}
		}
	}
	if health, err := a.Check(""); err != nil || !health.OK() || health.Results == 0 {
		t.Errorf("the file is %+v, %v", health.Report, err)
	}
}
