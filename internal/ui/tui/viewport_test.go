package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func TestALongMessageIsShownWholeAndTheBoardStaysPut(t *testing.T) {
	w, expert, cursor := usualWindow(), board.Size{Rows: 16, Cols: 30}, board.Point{Row: 16, Col: 30}
	var quiet, busy viewport
	quiet.fit(w, expert, shape{tightPitch, 1}, cursor, cursorContext, nil)
	busy.fit(w, expert, shape{tightPitch, 1}, cursor, cursorContext, []string{strings.Repeat("because ", 60) + "safe"})
	if quiet.shown != expert || busy.x != quiet.x || busy.y != quiet.y {
		t.Errorf("the board is at %+v, and then at %+v", quiet, busy)
	}
	screen := newConsole(Screen{}).view(busy.draw(w, render.Style{}, "", cursor, func(board.Point) tile { return tile{label: "#"} }), "keys").Content
	if at := busy.cellAt(busy.x+59, busy.y+busy.shown.Rows-1); at != cursor || !strings.Contains(screen, "safe") {
		t.Errorf("the last cell is %v on\n%s", at, screen)
	}
}

func TestTilesGrowAndEveryPartOfOneIsItsCell(t *testing.T) {
	for _, c := range []struct {
		level, width, height int
		want                 shape
	}{
		{0, 80, 24, shape{4, 2}}, {0, 120, 35, shape{6, 3}}, {0, 200, 50, shape{8, 4}}, {0, 30, 50, shape{3, 1}},
		{2, 80, 24, shape{2, 1}}, {2, 120, 35, shape{3, 1}}, {2, 200, 50, shape{4, 2}},
	} {
		p := newGame(t, score.Category{Spec: board.StandardLevels()[c.level].Spec})
		p.style.Color = true
		p.window = window{width: c.width, height: c.height}
		p.keys(" i")
		p.keys("y")
		v, lines := &p.viewport, strings.Split(p.text(), "\n")
		if v.tile != c.want || v.shown != p.game.Size {
			t.Fatalf("%+v has tiles of %v:\n%s", c, v.tile, p.text())
		}
		right := v.x + v.shown.Cols*v.tile.width
		for y := v.y; y < v.bottom(); y++ {
			want := board.Point{Row: 1 + (y-v.y)/v.tile.height, Col: v.shown.Cols}
			if ansi.StringWidth(lines[y]) != right || v.cellAt(right-1, y) != want || !v.cellAt(right, y).IsZero() {
				t.Errorf("%+v: row %d is %q", c, y, lines[y])
			}
		}
	}
}

func TestLargeTilesSpellTheOddsOut(t *testing.T) {
	p := opened(t)
	p.style.Color = true
	p.keys("o")
	p.sees("50% 50% mine", "mine safe mine")
}

func TestAWinFlagsEveryMine(t *testing.T) {
	p := onBoard(t, "*..", "...", "..S")
	p.keys(" ")
	p.sees("B)", "1 F 1", "You won")
}
