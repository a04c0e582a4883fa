package tui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// namedCell finds the letters by which a lesson's text names cells.
var namedCell = regexp.MustCompile(`\b([A-EG-Z][0-8]|[p-z])\b`)

// readThrough turns through a lesson. At each step the whole board must be in
// sight with all the text, and each cell that the text names lettered and lit.
func (p tester) readThrough(l *lesson, v *viewport) (steps int) {
	p.t.Helper()
	for {
		screen := p.text()
		steps++
		if v.shown != p.game.Size || v.bottom()+len(v.messages) >= p.window.height {
			p.t.Fatalf("the lesson covers the board:\n%s", screen)
		}
		var lit []string
		for _, mark := range l.marks {
			if mark.light != unlit {
				lit = append(lit, mark.label)
			}
		}
		for _, line := range l.Lines[l.from:l.to] {
			for _, name := range namedCell.FindAllString(strings.ReplaceAll(line.Text, "'s", ""), -1) {
				if !slices.Contains(lit, name) {
					p.t.Fatalf("%s is not lit on\n%s", name, screen)
				}
			}
		}
		if l.to == len(l.Lines) {
			return steps
		}
		p.keys("i")
	}
}

func TestHintsAndReviewsOfExpertGamesNeverCoverTheBoard(t *testing.T) {
	longest, lessons := 0, 0
	for seed := range uint64(4) {
		p := openScreen(t, func(a app.App) (app.Game, error) {
			return a.New(score.Category{Spec: board.NewSpec(16, 30, 99)}, &seed)
		})
		p.style.Lang = i18n.Lang(seed % 2)
		for moves := 0; p.playable(); moves++ {
			if moves > 80 { // a careless end, for the review
				p.cursor = p.game.Point(slices.Index(p.game.View().Cells, board.Hidden))
			} else {
				p.keys("i")
				longest = max(longest, p.readThrough(p.lesson, &p.viewport))
			}
			p.keys(" ")
		}
		p.keys("v")
		for range p.review.points {
			if p.review.lesson == nil {
				p.keys("i")
			}
			lessons++
			p.readThrough(p.review.lesson, &p.review.viewport)
			p.keys("n")
		}
	}
	if longest < 3 || lessons < 4 {
		t.Errorf("the longest hint had %d steps, and there were %d turning points", longest, lessons)
	}
}

func TestAHintIsLetteredAndStaysWhileItsMinesAreFlagged(t *testing.T) {
	p := opened(t)
	p.keys("i")
	p.sees("[A]", "A (2,4) is safe. Pattern:")
	p.on(2, 3, "f")
	p.sees("A (2,4) is safe")
	p.keys("i ")
	if p.lesson != nil || !p.playable() {
		t.Errorf("the hint outlived its reveal:\n%s", p.text())
	}
}

func TestTheReviewJumpsBetweenTurningPoints(t *testing.T) {
	p := opened(t)
	p.on(1, 2, " ") // a true 50/50
	p.on(2, 3, " ") // a provable mine
	p.keys("v")
	p.sees("turning point 1 of 2", "Move 3, reveal 2 3: blunder", "[A]", "Lost by a mistake")
	p.keys("n")
	p.keys("i")
	p.sees("turning point 2 of 2", "forced guess", "1 # [A]")
	p.keys("o")
	p.sees("Move 2, reveal 1 2: forced guess", "1 50% 50% !!")
	p.keys("h")
	p.sees("Move 1, reveal 4 1: safe")
	p.deliver(tea.KeyPressMsg{Code: tea.KeyEscape})
	p.sees("You lost", "v review")
}

func TestAnUnfinishedGameHasNoReview(t *testing.T) {
	p := opened(t)
	playback, err := p.shell.Playback()
	if err != nil {
		t.Fatal(err)
	}
	replay := newReplayModel(p.console, playback, 1)
	replay.Update(typed('v'))
	p.keys("v")
	if p.review != nil || replay.reviewing {
		t.Error("the odds of a game under way are given away")
	}
}

func TestResigningAsksFirst(t *testing.T) {
	p := opened(t)
	p.keys("gn")
	if !p.playable() {
		t.Fatal("saying no resigned")
	}
	p.keys("gy")
	p.sees("You resigned", "1 * # * # #")
	p.keys("v")
	p.sees("no move took a risk")
	p.deliver(tea.KeyPressMsg{Code: tea.KeyEscape})
	p.deliver(tea.WindowSizeMsg{Width: 20, Height: 5})
	p.sees("Resigned")
}

func TestKeysWaitForTheReview(t *testing.T) {
	p := opened(t)
	p.on(1, 2, " ")
	p.on(2, 3, " ")
	_, opening := p.Update(typed('v'))
	p.Update(typed('n'))
	p.Update(typed('i'))
	p.deliver(opening())
	p.sees("turning point 2 of 2", "It was a true 50/50")
}
