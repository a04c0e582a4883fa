package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func beginner(t *testing.T) tester {
	t.Helper()
	return newGame(t, score.Category{Spec: board.NewSpec(9, 9, 10)})
}

func TestTheMenuGoesOnWithTheDailyBoard(t *testing.T) {
	p := beginner(t)
	p.keys("nd1")
	p.sees("daily beginner, game 2, ranked")
	p.keys("3nd1")
	p.sees("daily beginner, game 2, ranked")
}

func TestASizeIsTypedOrClicked(t *testing.T) {
	p := beginner(t)
	enter := tea.KeyPressMsg{Code: tea.KeyEnter}
	p.keys("nc12j7j999")
	p.deliver(enter)
	p.sees("Rows", "83") // the most mines that fit
	p.deliver(tea.KeyPressMsg{Code: tea.KeyBackspace})
	p.click("[-10]", "[-10]", "[+1]", "Enter start")
	p.sees("12x7/80, game 2")
}

func TestAShortWindowScrollsTheMenu(t *testing.T) {
	p := opened(t)
	p.keys("1n")
	p.deliver(tea.WindowSizeMsg{Width: 60, Height: 6})
	p.keys("jjjjjjjjjj")
	p.click("game 1")
	if p.game.ID != 1 || !p.playable() {
		t.Errorf("the menu leads to\n%s", p.text())
	}
}

func TestTheSameBoardAsksBeforeEndingARank(t *testing.T) {
	p := beginner(t)
	p.keys("a ") // before its first reveal a game has no board
	first := p.game.View()
	p.keys("a")
	p.sees("makes this game practice")
	p.keys("y ")
	if p.game.ID != 2 || p.game.Practice.Ranked() || !slices.Equal(p.game.View().Cells, first.Cells) {
		t.Errorf("the second try is\n%s", p.text())
	}
}

func TestTheMenuOffersGamesByName(t *testing.T) {
	a, expert := newApp(persist.InMemory()), score.Category{Spec: board.NewSpec(16, 30, 99)}
	if _, err := a.Naming("work", false).New(expert, nil); err != nil {
		t.Fatal(err)
	}
	p := openScreenOn(t, a, func(a app.App) (app.Game, error) { return a.New(expert, nil) })
	p.keys(" ")
	if _, err := a.Save("sunday", false); err != nil {
		t.Fatal(err)
	}
	p.keys(strings.Repeat("r ", 12) + "ny")
	p.sees("game 2 (sunday)", "game 13")
	p.click("work")
	p.sees("expert, work, ranked")
}

func TestAGameChosenByNameCanBeLeft(t *testing.T) {
	a := newApp(persist.InMemory())
	if _, err := a.Naming("work", false).New(score.Category{Spec: board.NewSpec(9, 9, 10)}, nil); err != nil {
		t.Fatal(err)
	}
	p := openScreenOn(t, a.OnRef(app.Ref{Name: "work"}), app.App.Resume)
	p.keys("3")
	p.pollNow()
	p.sees("expert, game 2")
}

func TestAFairGameKeepsItsKindPastASecondTry(t *testing.T) {
	p := beginner(t)
	p.keys("ndf3")
	p.sees("fair expert, game 2", "This game is fair")
	p.keys(" oy")
	p.sees("Best move", "This game is fair")
	p.keys("gya r")
	p.sees("fair expert, game 4, ranked")
}

func TestAFairHintSaysThatAForcedGuessCannotLose(t *testing.T) {
	p := newGame(t, score.Category{Spec: board.NewSpec(2, 2, 1), FirstClick: board.Safe, Fair: true})
	p.keys(" iy")
	p.sees("cannot lose")
}

func TestABoardTooLargeToBeFairIsRefusedOnTheScreen(t *testing.T) {
	p := beginner(t)
	p.keys("nfc900j900")
	p.deliver(tea.KeyPressMsg{Code: tea.KeyEnter})
	p.sees("a fair game has at most", "press n and choose another board")
}

func TestTheMenuOffersNoKeyThatMovesInIt(t *testing.T) {
	p := beginner(t)
	p.keymap = keymap.Map{keymap.Down: {"d"}}
	p.keys("n")
	p.sees("f [ ] fair", "fatal [ ] daily")
}

func TestEveryArrowHasAChineseName(t *testing.T) {
	c := newConsole(Screen{Style: render.Style{Lang: i18n.Chinese}})
	for key, want := range map[string]string{"left": "左", "right": "右", "up": "上", "down": "下", "esc": "Esc", "ctrl+f": "Ctrl-F"} {
		if got := c.keyName(key); got != want {
			t.Errorf("%s is %q, want %q", key, got, want)
		}
	}
}
