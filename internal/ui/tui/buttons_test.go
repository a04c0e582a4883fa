package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// find is the mouse on the last place where the screen shows a text.
func (p tester) find(text string) tea.Mouse {
	p.t.Helper()
	for y, line := range slices.Backward(strings.Split(p.text(), "\n")) {
		if before, _, found := strings.Cut(line, text); found {
			return tea.Mouse{Button: tea.MouseLeft, X: ansi.StringWidth(before), Y: y}
		}
	}
	p.t.Fatalf("no %q on the screen:\n%s", text, p.text())
	return tea.Mouse{}
}

func (p tester) clickAt(at tea.Mouse) {
	p.deliver(tea.MouseClickMsg(at))
	p.deliver(tea.MouseReleaseMsg(at))
}

// click clicks on each text in turn, with time to think.
func (p tester) click(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.think()
		p.clickAt(p.find(text))
	}
}

func TestAMouseIsEnough(t *testing.T) {
	p := opened(t)
	p.gesture("L+ 2 3, L- 2 3")
	p.click("v review", "Esc close", "a same board")
	p.sees("game 2, practice")
	p.think()
	p.gesture("L+ 2 3, L- 2 3")
	p.click("Space new game")
	p.sees("game 3, ranked")
	p.click("Space open", "p pause", "p go on", "? keys", "give up: resign", "y yes")
	p.sees("You resigned")
	p.click(":(")
	p.sees("game 4")
	p.click("n menu", "no-guess", "intermediate")
	p.sees("intermediate no-guess, game 5")
	p.click("q quit")
	if !p.closing {
		t.Error("the screen stays open")
	}
}

func TestAClickOnAButtonCanBeCalledOff(t *testing.T) {
	p := opened(t)
	p.deliver(tea.MouseClickMsg(p.find("p pause")))
	p.gesture("L> 1 1, L- 1 1")
	if !p.playable() || len(p.moves()) != 1 {
		t.Errorf("the moves are %v on\n%s", p.moves(), p.text())
	}
}

func TestADoubleClickPressesOneButton(t *testing.T) {
	for _, texts := range [][]string{{"Space new game"}, {"a same board"}, {"n menu", "beginner"}} {
		p := opened(t)
		p.on(1, 1, " ")
		p.click(texts[:len(texts)-1]...)
		p.think()
		at := p.find(texts[len(texts)-1])
		p.clickAt(at)
		p.clickAt(at)
		if p.game.ID != 2 || p.game.Revision != 0 || p.dialog != nil || p.question != nil {
			t.Errorf("a double click on %q leads to\n%s", texts, p.text())
		}
	}
}

func TestButtonsAreWhereChineseShowsThem(t *testing.T) {
	p := opened(t)
	p.style.Lang = i18n.Chinese
	p.click("暂停")
	if !p.game.Paused || strings.Contains(p.View().Content, buttonFrom) {
		t.Errorf("the screen is %q", p.View().Content)
	}
}

func TestChosenKeysReplaceTheUsualOnes(t *testing.T) {
	p := opened(t)
	p.keymap = keymap.Map{keymap.Flag: {"x", "tab"}, keymap.Up: {"w"}, keymap.Back: {"z"}, keymap.Review: {"e"}}
	p.on(4, 3, "kfww")
	p.deliver(tea.KeyPressMsg{Code: tea.KeyTab})
	p.deliver(tea.KeyPressMsg{Code: tea.KeyUp})
	p.keys("x")
	if want := []string{"reveal 4 1", "flag 2 3", "flag 1 3"}; !slices.Equal(p.moves(), want) {
		t.Errorf("the moves are %v, want %v", p.moves(), want)
	}
	p.sees("x flag")
	p.keys("?")
	p.sees("x, Tab, right click", "arrows, h j w l")
	p.keys("?r")
	p.sees("z goes back")
	p.keys("zgye")
	p.sees("Review")
}

func TestFlagOnANumberFlagsItsCertainMines(t *testing.T) {
	p := onBoard(t, "**...*.", ".....**", "...S...")
	p.keys(" ")
	p.on(1, 1, "m")
	p.on(2, 1, "ff")
	if want := []string{"flag 1 1", "flag 1 2"}; !slices.Equal(p.moves()[2:], want) {
		t.Errorf("the moves are %v, want %v", p.moves()[2:], want)
	}
}

func TestFlagOnANumberInDoubtMakesNoMove(t *testing.T) {
	p := opened(t)
	p.on(2, 1, "f")
	p.sees("Nothing is flagged: 2,1")
	p.gesture("R+ 3 2, R- 3 2")
	if want := []string{"reveal 4 1", "flag 2 3"}; !slices.Equal(p.moves(), want) {
		t.Errorf("the moves are %v, want %v", p.moves(), want)
	}
}

func TestAHiddenTimerShowsAtTheEnd(t *testing.T) {
	p := opened(t)
	p.hideTimer = true
	for _, keys := range []string{"", "p", "p"} {
		p.keys(keys)
		if strings.Contains(p.text(), "0:0") {
			t.Errorf("the clock is on\n%s", p.text())
		}
	}
	p.on(1, 1, " ")
	p.sees("Time 0:0")
	if p.game.Status != board.Lost {
		t.Errorf("the game is %v", p.game.Status)
	}
}
