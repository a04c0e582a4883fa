package tui

import (
	"regexp"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/ui/render"
)

func TestTheLinuxConsoleShowsEveryTile(t *testing.T) {
	style, basic := render.Style{Color: true, FewColors: true}, regexp.MustCompile(`^(?:1;)?3([0-7]);4([0-7])$`)
	groundOf := func(tile tile) string {
		colours := basic.FindStringSubmatch(string(tile.ink(style)))
		if colours == nil || colours[1] == colours[2] {
			t.Fatalf("%+v has the ink %q", tile, tile.ink(style))
		}
		return colours[2]
	}
	for cell := range board.WrongFlag + 1 {
		for light := range litSafe + 1 {
			groundOf(tile{cell: cell, light: light})
			groundOf(tile{cell: cell, light: light, cursor: true})
		}
	}
	grounds := map[string]bool{}
	for _, tile := range []tile{{cell: 0}, {cell: board.Hidden}, {cell: board.Flagged}, {cell: board.WrongFlag}, {cursor: true}} {
		grounds[groundOf(tile)] = true
	}
	if len(grounds) != 5 {
		t.Errorf("five kinds of tile share the backgrounds %v", grounds)
	}
}

func TestTheCursorShowsWhetherItsCellIsCovered(t *testing.T) {
	style := newConsole(Screen{Style: render.Style{Color: true}}).style
	if covered := (tile{cell: board.Hidden, cursor: true}).ink(style); covered == (tile{cursor: true}).ink(style) {
		t.Errorf("both have the ink %q", covered)
	}
}
