package tui

import (
	"strings"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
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
