package picture

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

const (
	white  ink = 0xffffff
	silver ink = 0xc0c0c0
	grey   ink = 0x808080
	black  ink = 0x000000
	red    ink = 0xff0000
	yellow ink = 0xffe600
)

func tile(ground ink, shapes ...[]shape) *sprite {
	return &sprite{size: image.Pt(cellUnits, cellUnits), ground: ground, shapes: slices.Concat(shapes...)}
}

// cellTiles returns the classic art for each value of board.Cell.
func cellTiles() []*sprite {
	raised := raisedEdge(0, cellUnits, 2)
	open := []shape{box(grey, 0, 0, cellUnits, 1), box(grey, 0, 0, 1, cellUnits)}
	cross := []shape{line(red, 1.5, 3, 3, 14, 14), line(red, 1.5, 14, 3, 3, 14)}
	tiles := []*sprite{
		0:               tile(silver, open),
		board.Hidden:    tile(silver, raised),
		board.Flagged:   tile(silver, raised, flag(red, black)),
		board.Marked:    tile(silver, raised, placed(lettering("?", black, 2), 0.85, 5.45, 3.7)),
		board.Mine:      tile(silver, open, mine(black)),
		board.Exploded:  tile(red, open, mine(black)),
		board.WrongFlag: tile(silver, open, placed(flag(black, black), 1, 0.5, 0.5), cross),
	}
	for n := 1; n <= 8; n++ {
		tiles[n] = tile(silver, open, placed(number(n, silver), 1, 3.5, 3.5))
	}
	return tiles
}

// sweptMine is a mine on a won board, whose tile was never lifted.
func sweptMine() *sprite {
	return tile(silver, raisedEdge(0, cellUnits, 2), placed(mine(black), 0.8, 1.2, 1.2))
}

// raisedEdge is the light and the shadow on a square button.
func raisedEdge(from, to, depth float64) []shape {
	in, out := from+depth, to-depth
	return []shape{
		polygon(white, from, from, to, from, out, in, in, in, in, out, from, to),
		polygon(grey, to, to, from, to, in, out, out, out, out, in, to, from),
	}
}

func flag(cloth, pole ink) []shape {
	return []shape{
		box(pole, 8, 7, 1, 4),
		polygon(pole, 4, 13, 4, 11.5, 7, 10, 10, 10, 12, 11.5, 12, 13),
		polygon(cloth, 9, 2.5, 9, 8.5, 3.5, 5.5),
	}
}

func mine(body ink) []shape {
	return []shape{
		line(body, 1, 2.5, 8.5, 14.5, 8.5), line(body, 1, 8.5, 2.5, 8.5, 14.5),
		line(body, 1.1, 4.4, 4.4, 12.6, 12.6), line(body, 1.1, 12.6, 4.4, 4.4, 12.6),
		disc(body, 8.5, 8.5, 4.5), disc(white, 7, 7, 1.15),
	}
}

// number is a heavy digit, 10 units square, in its classic colour. Its holes
// are painted over in the colour of the ground.
func number(n int, ground ink) []shape {
	c := [...]ink{1: 0x0000ff, 0x008000, red, 0x000080, 0x800000, 0x008080, black, 0x707070}[n]
	var outline []float64
	var holes []shape
	switch n {
	case 1:
		outline = []float64{4.5, 0, 6.5, 0, 6.5, 8, 8.5, 8, 8.5, 10, 1.5, 10, 1.5, 8, 3.5, 8, 3.5, 4, 1.5, 4, 1.5, 3}
	case 2:
		outline = []float64{0, 3, 0, 1.5, 1.5, 0, 8, 0, 9.5, 1.5, 9.5, 4.5, 3.5, 7.5, 3.5, 8, 9.5, 8, 9.5, 10, 0, 10, 0, 6.75, 6.5, 3.5, 6.5, 2, 3, 2, 3, 3}
	case 3:
		outline = []float64{0, 0, 8, 0, 9.5, 1.5, 9.5, 4, 8.5, 5, 9.5, 6, 9.5, 8.5, 8, 10, 0, 10, 0, 8, 6.5, 8, 6.5, 6, 2.5, 6, 2.5, 4, 6.5, 4, 6.5, 2, 0, 2}
	case 4:
		outline = []float64{2, 0, 4.75, 0, 3, 5, 5.5, 5, 5.5, 0, 8.5, 0, 8.5, 5, 10, 5, 10, 7, 8.5, 7, 8.5, 10, 5.5, 10, 5.5, 7, 0, 7, 0, 5.25}
	case 5:
		outline = []float64{0, 0, 9.5, 0, 9.5, 2, 3, 2, 3, 4, 8, 4, 9.5, 5.5, 9.5, 8.5, 8, 10, 0, 10, 0, 8, 6.5, 8, 6.5, 6, 0, 6}
	case 6:
		outline = []float64{1.5, 0, 8.5, 0, 8.5, 2, 3, 2, 3, 4, 8, 4, 9.5, 5.5, 9.5, 8.5, 8, 10, 1.5, 10, 0, 8.5, 0, 1.5}
		holes = []shape{box(ground, 3, 6, 3.5, 2)}
	case 7:
		outline = []float64{0, 0, 9.5, 0, 9.5, 3, 6, 10, 2.75, 10, 6.5, 2.5, 6.5, 2, 0, 2}
	case 8:
		outline = []float64{1.5, 0, 8, 0, 9.5, 1.5, 9.5, 4, 8.5, 5, 9.5, 6, 9.5, 8.5, 8, 10, 1.5, 10, 0, 8.5, 0, 6, 1, 5, 0, 4, 0, 1.5}
		holes = []shape{box(ground, 3, 2, 3.5, 2), box(ground, 3, 6, 3.5, 2)}
	}
	return append([]shape{polygon(c, outline...)}, holes...)
}
