package tui

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

type rusher struct {
	*rushModel
	t   *testing.T
	now *time.Time
}

func startRush(t *testing.T) rusher {
	t.Helper()
	a, now := newApp(persist.InMemory()), time.UnixMilli(1_700_000_000_000)
	a.Now = func() time.Time { return now }
	r, err := a.StartRush()
	if err != nil {
		t.Fatal(err)
	}
	return rusher{newRushModel(t.Context(), newConsole(Screen{Style: render.Style{Theme: render.ThemeNamed("classic")}}), a, r), t, &now}
}

// after presses a key once some time has passed, and runs the jobs that follow.
func (r rusher) after(wait time.Duration, key rune) {
	*r.now = r.now.Add(wait)
	for _, cmd := r.Update(typed(key)); cmd != nil; {
		_, cmd = r.Update(cmd())
	}
}

func (r rusher) answer(right bool) {
	view := r.game.View()
	for cell, shown := range view.Cells {
		if proof, settled := explain.Prove(view, view.Point(cell)); shown == board.Hidden && right == (settled && !proof.Mine) {
			r.cursor = view.Point(cell)
			break
		}
	}
	r.after(time.Second, tea.KeySpace)
}

func (r rusher) sees(texts ...string) {
	r.t.Helper()
	screen := ansi.Strip(r.View().Content)
	if slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) }) {
		r.t.Fatalf("want %q on the screen:\n%s", texts, screen)
	}
}

func TestARushEndsAtTheThirdWrongAnswer(t *testing.T) {
	r := startRush(t)
	r.sees("Score 0   Wrong 0/3   Time 3:00")
	for range 25 {
		r.answer(true)
		r.View()
		if r.viewport.shown != r.game.Size {
			t.Fatalf("a board of %v does not fit", r.game.Size)
		}
	}
	r.after(0, tea.KeySpace) // the second half of a double click
	r.sees("Score 25   Wrong 0/3   Time 2:35", "Right!")
	for range app.RushMisses {
		r.answer(false)
	}
	r.sees("Score: 25. Best so far: 25.", "Showing miss 1 of 3", "Wrong: ")
	r.after(time.Second, tea.KeySpace)
	r.sees("Showing miss 2 of 3")
}

func TestARushEndsWithItsTimeAndKeepsTheBest(t *testing.T) {
	r := startRush(t)
	r.answer(true)
	r.after(app.RushTime, tea.KeySpace)
	r.sees("Score: 1. Best so far: 1.")
	r.after(time.Second, []rune(r.keyOf(keymap.New))[0])
	r.answer(true)
	r.answer(true)
	r.after(app.RushTime, tea.KeySpace)
	r.sees("Score: 2. A new best! It was 1.")
}
