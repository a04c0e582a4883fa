package tui

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/config/keymap"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func newGame(t *testing.T, category score.Category) tester {
	t.Helper()
	return openScreen(t, func(a app.App) (app.Game, error) { return a.New(category, nil) })
}

// Whatever is pressed, on whatever terminal, and whatever another shell does to
// the game unseen, the screen is drawn whole and the data stays sound.
func TestRandomInputNeverBreaksTheScreen(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	p := openScreenOn(t, newApp(persist.Open(filepath.Join(t.TempDir(), "games.db"))), func(a app.App) (app.Game, error) {
		return a.New(score.Category{Spec: board.NewSpec(3, 120, 30)}, nil)
	})
	p.style.Theme = render.ThemeNamed("unicode")
	a := p.shell

	const keys = "hjklHJKL    fmcuioopppnyyy13gs?rbvvtadc"
	for step := range 2000 {
		mouse := tea.Mouse{X: random.IntN(p.window.width), Y: random.IntN(p.window.height), Button: tea.MouseLeft + tea.MouseButton(random.IntN(3))}
		switch n := random.IntN(100); {
		case n < 4:
			p.style.Color, p.style.FewColors, p.style.Lang = random.IntN(2) == 0, random.IntN(2) == 0, i18n.Lang(random.IntN(2))
			p.deliver(tea.WindowSizeMsg{Width: 1 + random.IntN(1<<random.IntN(8)), Height: 1 + random.IntN(1<<random.IntN(7))})
		case n < 6:
			_, _ = a.Solve(t.Context(), false) // refused if the game is over
		case n < 7:
			_, _ = a.New(score.Category{Spec: board.NewSpec(1+random.IntN(4), 2+random.IntN(4), 1)}, nil)
		case n < 12:
			p.pollNow()
		case n < 30:
			p.deliver([]tea.Msg{tea.MouseClickMsg(mouse), tea.MouseReleaseMsg(mouse), tea.MouseMotionMsg(mouse)}[n%3])
		default:
			p.deliver(typed(rune(keys[random.IntN(len(keys))])))
		}

		lines := strings.Split(p.View().Content, "\n")
		for _, line := range lines {
			if len(lines) != p.window.height || ansi.StringWidth(line) > p.window.width {
				t.Fatalf("step %d: on %v the screen is\n%s", step, p.window, p.View().Content)
			}
		}
	}
	if health, err := a.Check(""); err != nil || !health.OK() || health.Results == 0 {
		t.Errorf("the file is %+v, %v", health.Report, err)
	}
}

func TestKeysWorkInAnyCaseAndLayout(t *testing.T) {
	for _, keys := range []string{"kkllf", "KKLLF", "ллдда", "ЛЛДДА", "κκλλφ", "ｋｋｌｌｆ"} {
		p := opened(t)
		p.keys(keys)
		p.sees("2 1 3 [F] # #")
	}
	for want, key := range map[string]tea.KeyPressMsg{
		"q": typed('Й'), "y": typed('н'), "s": typed('і'), "ctrl+c": {Code: 'с', Mod: tea.ModCtrl | tea.ModCapsLock},
	} {
		if got := keymap.Fold(key.String()); got != want {
			t.Errorf("%v is %q, want %q", key, got, want)
		}
	}
}

func TestRestartingKeepsTheKindOfBoardAndTheGameThatWasLeft(t *testing.T) {
	kind := score.Category{Spec: board.NewSpec(10, 12, 25), FirstClick: board.Opening, NoGuess: true}
	p := newGame(t, kind)
	p.keys("rr")
	p.sees("game 1") // it is untouched
	p.keys(" r")
	p.sees("10x12/25 no-guess, game 2, ranked", "Game 1 is paused and kept")
	p.keys("b")
	if g := p.game; g.ID != 1 || !p.playable() || g.Status != board.Playing || !g.Practice.Ranked() {
		t.Errorf("going back gives %+v", g.Summary)
	}
	p.deliver(tea.KeyPressMsg{Code: tea.KeyF2})
	p.sees("10x12/25 no-guess, game 3")
	for i, level := range []string{"beginner", "intermediate", "expert"} {
		p.keys(string(rune('1' + i)))
		p.sees(level + " no-guess")
	}
}

func TestSpaceRestartsOnceTheEndIsSeen(t *testing.T) {
	p := opened(t)
	p.cursor = board.Point{Row: 1, Col: 1}
	_, fatal := p.Update(typed(' '))
	p.Update(typed(' '))
	p.deliver(fatal())
	p.sees("You lost")

	p.keys(" ")
	p.sees("4x5/4, game 2, ranked")
	if p.game.FirstClick != board.Opening {
		t.Errorf("after a board from a file, the first click is %v", p.game.FirstClick)
	}
}

func TestANamedStartIsMarkedUnderTheCursor(t *testing.T) {
	p := onBoard(t, "..S", "*..", ".*.")
	p.sees("1 # # [+]", "Start at the + on 1,3")
	p.keys("j")
	p.sees("1 # # + 2 # # [#]")
}

func TestTheCursorsLabelsAreLit(t *testing.T) {
	p := newGame(t, score.Category{Spec: board.NewSpec(16, 30, 99)})
	p.cursor = board.Point{Row: 12, Col: 23}
	var lit []string
	for _, match := range regexp.MustCompile(`\x1b\[1;7m(.*?)\x1b`).FindAllStringSubmatch(p.View().Content, -1) {
		lit = append(lit, strings.TrimSpace(match[1]))
	}
	if got := strings.Join(lit, " "); got != "2 3 12 #" {
		t.Errorf("what is lit is %q", got)
	}
}

func TestADeletedGameLeavesTheScreen(t *testing.T) {
	p := opened(t)
	if _, err := p.shell.Delete("1", false); err != nil {
		t.Fatal(err)
	}
	p.pollNow()
	p.keys("f")
	p.sees("Game 1 was deleted")
	if text := p.text(); strings.Contains(text, "Time") || strings.Contains(text, "#") {
		t.Errorf("the game is still there:\n%s", text)
	}
	p.keys(" ")
	p.sees("4x5/4, game 2")
}

func TestOnlyARevealWorksTheOddsOutAgain(t *testing.T) {
	p := opened(t)
	p.keys("o")
	p.sees("1 50% 50% !!", "2 1 3 !! ok !!")
	before := p.odds
	p.on(2, 3, "f")
	p.on(2, 4, "fjj")
	p.on(1, 1, "mjjj")
	p.sees("2 1 3 F Fok !!")
	if p.odds != before {
		t.Error("a flag worked the odds out again")
	}
	p.on(2, 4, "f ")
	p.sees("2 1 3 F [3] !!")
	if p.odds == before {
		t.Error("a reveal kept the old odds")
	}
}

func TestALossShowsWhichFlagsWereRight(t *testing.T) {
	p := opened(t)
	p.on(2, 3, "flf")
	p.on(1, 1, " ")
	p.sees("2 1 3 F X *", "X at 2,4 is a wrong flag")
}

func TestLeavingDuringAJobPausesTheRightGame(t *testing.T) {
	for _, ran := range []bool{true, false} {
		p := opened(t)
		p.keys("r")
		ctx, leave := context.WithCancel(t.Context())
		p.ctx = ctx
		_, back := p.Update(typed('b'))
		if ran {
			back() // but the screen never hears of it
		}
		leave()
		if _, err := p.shell.On(p.lastGame()).Pause(); err != nil {
			t.Fatal(err)
		}
		if !ran {
			back()
		}
		if g, err := p.shell.On(1).Status(); err != nil || !g.Paused {
			t.Errorf("the job ran first: %v; game 1 is %+v, %v", ran, g, err)
		}
	}
}

func TestTheKeysFitTheUsualWindow(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		p := opened(t)
		p.style.Lang = lang
		p.keys("?")
		if lines := p.dialog.(*page).lines; widest(lines) > p.window.width || len(lines) >= p.window.height {
			t.Errorf("the keys do not fit:\n%s", strings.Join(lines, "\n"))
		}
	}
}

func TestExpertIsWholeUnderAStatusLine(t *testing.T) {
	p := newGame(t, score.Category{Spec: board.NewSpec(16, 30, 99)})
	for _, height := range []int{23, 22} {
		p.deliver(tea.WindowSizeMsg{Width: 80, Height: height})
		p.keys(" ")
		if p.viewport.shown != p.game.Size {
			t.Errorf("%d rows show\n%s", height, p.text())
		}
	}
}

func TestAPauseSaysThatAGapWasCut(t *testing.T) {
	p := opened(t)
	later := p.app.Now().Add(time.Hour)
	p.app.Now = func() time.Time { return later }
	p.keys("p")
	p.sees("Time 5:00", "counted as 5 minutes")
}
