package puzzle

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// The range of a generated board. It leaves room for a lesson or a proof on 24
// lines, and its columns have one digit.
const (
	fewestRows, mostRows = 5, 6
	fewestCols, mostCols = 6, 8
	// Mines in a hundred cells; an expert game has 21.
	lowDensity, highDensity = 18, 24
)

// Form is how well a puzzle may hide its pattern.
type Form bool

// The forms.
const (
	AnyForm  Form = false
	Textbook Form = true // the plainest case: a 1-2-1 reads 1 2 1, with no flag to subtract
)

// Generate makes a small puzzle for one of the Drills. It plays random boards by
// logic until one stops at a good position.
func Generate(drill Drill, form Form, seed uint64) Puzzle {
	return generate(drill, form, 0, engine.NewRand(seed, uint64(drill)))
}

// generate is Generate on a board with so many more rows and columns.
func generate(drill Drill, form Form, growth int, random engine.Rand) Puzzle {
	for {
		layout, start := deal(drill.Pattern(), growth, &random)
		d := newDraft(layout)
		d.play(board.Reveal, start)
		var good bool
		switch drill {
		case Mines:
			good = d.playUntilMine(form)
		case Guessing:
			good = d.playUntilGuess(form)
		default:
			good = d.playUntil(drill.Pattern(), form, &random)
		}
		if good {
			return d.Puzzle
		}
	}
}

func between(random *engine.Rand, least, most int) int { return least + random.Below(most-least+1) }

// deal lays a board with an opening at start.
func deal(pattern explain.Pattern, growth int, random *engine.Rand) (layout board.Layout, start board.Point) {
	size := board.Size{Rows: growth + between(random, fewestRows, mostRows), Cols: growth + between(random, fewestCols, mostCols)}
	spec := board.Spec{Size: size, Mines: size.Area() * between(random, lowDensity, highDensity) / 100}
	start = size.Point(random.Below(size.Area()))
	layout = engine.Generate(spec, board.Opening, random.Uint64(), start)
	switch pattern {
	case explain.OneTwoOne:
		plant(layout, start, ".*.*.", random)
	case explain.OneTwoTwoOne:
		plant(layout, start, "..**..", random)
	default:
	}
	return layout, start
}

// plant lays a wall of cells beside the opening at start, with a clear line before
// it for its numbers. Chance alone would take hundreds of boards to do that.
func plant(layout board.Layout, start board.Point, wall string, random *engine.Rand) {
	out := [...]board.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[random.Below(4)]
	first := -between(random, 1, len(wall)-2)
	for i, symbol := range wall {
		for depth := 1; depth <= 2; depth++ {
			at := board.Point{Row: start.Row + depth*out.Row + (first+i)*out.Col, Col: start.Col + depth*out.Col + (first+i)*out.Row}
			switch {
			case !layout.Contains(at):
			case depth == 2 && symbol == '*':
				layout.Mines.Set(layout.Index(at))
			default:
				layout.Mines.Clear(layout.Index(at))
			}
		}
	}
}

// playUntil makes the easiest move until the position teaches the pattern. It is
// false if the game ends or needs a guess first.
func (d *draft) playUntil(pattern explain.Pattern, form Form, random *engine.Rand) bool {
	for !d.game.Status().Over() {
		view := d.game.View()
		if pattern != explain.Basic && d.openPlainly(view) {
			continue
		}
		proof, ok := explain.Easiest(view)
		if !ok {
			break
		}
		// Nearly every game begins with a basic move, so some of those are passed over.
		if proof.Pattern() == pattern && (pattern != explain.Basic || random.Below(3) == 0) {
			if posed := (&draft{d.Puzzle, d.Game()}); posed.teaches(pattern, form) {
				*d = *posed
				return true
			}
		}
		for _, at := range proof.Steps[len(proof.Steps)-1].Safe {
			d.play(board.Reveal, at)
		}
	}
	return false
}

// openPlainly opens all that single numbers show to be safe, which is far quicker
// than proving each cell. It reports whether there was anything.
func (d *draft) openPlainly(view board.View) bool {
	plain, before := board.NewBits(view.Area()), len(d.Setup)
	found := make([]board.Cell, view.Area()) // the plain mines around each cell
	for _, mine := range explain.PlainMines(view) {
		plain.Set(mine)
		for _, n := range view.Neighbours(mine, new([8]int)) {
			found[n]++
		}
	}
	for cell, shown := range view.Cells {
		if shown == 0 || shown != found[cell] {
			continue
		}
		for _, n := range view.Neighbours(cell, new([8]int)) {
			if !view.Cells[n].IsNumber() && !plain.Has(n) {
				d.play(board.Reveal, view.Point(n))
			}
		}
	}
	return len(d.Setup) > before
}
