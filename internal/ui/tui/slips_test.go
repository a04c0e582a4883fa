package tui

import (
	"slices"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

func TestASlipOpensNothing(t *testing.T) {
	const click = "L+ 1 1, L- 1 1" // on a mine, as the cursor is
	for name, slip := range map[string]func(tester){
		"a double Space ends a pause": func(p tester) { p.keys("p  ") },
		"a double click ends a pause": func(p tester) { p.keys("p"); p.gesture(click + ", " + click) },
		"a double click ends a page":  func(p tester) { p.keys("?"); p.gesture(click + ", " + click) },
		"a page takes a cursor key":   func(p tester) { p.keys("sl ") },
		"a click gives the focus":     func(p tester) { p.deliver(tea.BlurMsg{}); p.deliver(tea.FocusMsg{}); p.gesture(click) },
		"the focus goes in a click":   func(p tester) { p.gesture("L+ 1 1"); p.deliver(tea.BlurMsg{}); p.gesture("L- 1 1") },
		"a page comes in a click":     func(p tester) { p.gesture("L+ 1 1"); p.keys("??"); p.think(); p.gesture("L- 1 1") },
		"the size changes in a click": func(p tester) {
			p.gesture("L+ 1 2")
			p.deliver(tea.WindowSizeMsg{Width: 74, Height: 24})
			p.gesture("L- 1 3")
		},
	} {
		p := opened(t)
		p.cursor = board.Point{Row: 1, Col: 1}
		slip(p)
		if !p.playable() || len(p.moves()) != 1 {
			t.Errorf("%s: the moves are %v on\n%s", name, p.moves(), p.text())
		}
		p.think()
		p.gesture(click)
		if p.game.Status != board.Lost {
			t.Errorf("%s: a later click does nothing", name)
		}
	}
}

func TestAButtonLetGoInAnotherWindowIsNotHeld(t *testing.T) {
	p := opened(t)
	p.gesture("R+ 3 3")
	p.deliver(tea.BlurMsg{})
	p.deliver(tea.FocusMsg{})
	p.think()
	p.gesture("L+ 1 2, L- 1 2")
	if !slices.Equal(p.moves()[1:], []string{"reveal 1 2"}) {
		t.Errorf("the moves are %v", p.moves())
	}
}

func TestABrushedKeyCostsNothing(t *testing.T) {
	for _, brushed := range "giounb" {
		p := newGame(t, score.Category{Spec: board.NewSpec(16, 30, 99)})
		p.keys(" r ")
		want := p.cursor
		want.Col += 2
		p.keys(string(brushed) + "ll")
		if p.cursor != want || p.game.ID != 2 || !p.playable() || !p.game.Practice.Ranked() {
			t.Errorf("%c leaves the cursor at %v, want %v, on\n%s", brushed, p.cursor, want, p.text())
		}
	}
}

func TestGoingBackFindsThePlace(t *testing.T) {
	for _, away := range []string{"r", "3 ", "t"} {
		p := opened(t)
		p.on(2, 5, away+"by")
		if p.game.ID != 1 || p.cursor != (board.Point{Row: 2, Col: 5}) {
			t.Errorf("%q and back leads to\n%s", away, p.text())
		}
	}
}

func TestAHandThatPlaysOnMissesNoEnding(t *testing.T) {
	p := opened(t)
	p.on(1, 1, " l l ")
	p.sees("You lost")
	p.think()
	p.keys(" ")
	p.sees("game 2")
	p.keys("b")
	p.sees("game 1", "You lost")
}

func TestAnotherShellsGameTakesNoKeyMeantForThisOne(t *testing.T) {
	p := opened(t)
	if _, err := p.shell.New(score.Category{Spec: board.NewSpec(9, 9, 10)}, nil); err != nil {
		t.Fatal(err)
	}
	p.pollNow()
	p.keys(" ")
	p.sees("game 2", "Game 1 is paused and kept")
	p.keys("b")
	if p.game.ID != 1 {
		t.Errorf("b leads to\n%s", p.text())
	}
}
