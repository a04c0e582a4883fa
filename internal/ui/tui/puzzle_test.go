package tui

import (
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// reason opens a cell that logic proves safe, asking the screen for no help.
func (p tester) reason() {
	p.t.Helper()
	if p.game.Mode == score.FlagMine {
		mine, _ := explain.EasiestMine(p.game.View())
		p.on(mine.At.Row, mine.At.Col, "f")
		return
	}
	hint, err := explain.Advise(p.game.View(), p.game.FirstClick)
	if err != nil || !hint.Certain {
		p.t.Fatalf("%v: nothing is safe on\n%s", err, p.text())
	}
	p.on(hint.At.Row, hint.At.Col, " ")
}

func TestANewcomerGoesFromNothingToAWonGame(t *testing.T) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Chinese} {
		p := newGame(t, score.Category{Spec: board.NewSpec(9, 9, 10)})
		p.sees("Press t to learn")
		p.style.Lang = lang
		p.keys("t")
		met := map[puzzle.Drill]bool{}
		for puzzles := 0; p.game.Puzzle != nil; puzzles++ {
			met[p.game.Puzzle.Drill] = true
			if puzzles > 50 || p.viewport.shown != p.game.Size {
				t.Fatalf("puzzle %d is\n%s", puzzles, p.text())
			}
			p.reason()
			p.readThrough(p.lesson, &p.viewport)
			p.keys(" ")
		}
		if lang == i18n.English {
			p.sees("the first click is always safe")
		}
		for p.playable() {
			p.reason()
		}
		if g := p.game; len(met) != len(puzzle.Course()) || g.Status != board.Won || g.Level != "beginner" || !g.Practice.Ranked() {
			t.Errorf("after the patterns %v comes\n%s", met, p.text())
		}
	}
}

func TestARefusedRevealLeavesTheFirstLessonOnTheScreen(t *testing.T) {
	p := newGame(t, score.Category{Spec: board.NewSpec(9, 9, 10)})
	p.keys("t")
	mine, _ := explain.EasiestMine(p.game.View())
	p.on(mine.At.Row, mine.At.Col, " ")
	p.sees("A number counts the mines", "this puzzle asks for a mine")
}

func TestTheReviewLeadsToADrillOfItsMistake(t *testing.T) {
	p := opened(t)
	p.on(2, 3, " vt")
	p.sees("Your game 1, move 2", "Open one cell that must be safe")
	p.on(1, 2, " ")
	p.sees("Wrong: nothing proves A (1,2) safe", "1 # A", "Space next puzzle")
	p.keys(" ")
	if p.game.Puzzle == nil || !p.playable() {
		t.Errorf("no puzzle follows:\n%s", p.text())
	}
}

func TestTrainingKeepsTheGameThatWasLeft(t *testing.T) {
	p := opened(t)
	p.keys("tg")
	p.sees("Given up", "b back to the game")
	p.keys(" b")
	if p.game.ID != 1 || !p.playable() {
		t.Errorf("b leads to\n%s", p.text())
	}
}
