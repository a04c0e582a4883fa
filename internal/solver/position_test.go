package solver

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// bestGuess is -1 where a cell is safe.
func bestGuess(t *testing.T, v board.View) (index int, fiftyFifty bool) {
	t.Helper()
	p, err := Study(v)
	if err != nil {
		t.Fatalf("%v on\n%s", err, show(v))
	}
	if a, err := p.Analyze(); err != nil || len(a.Safe) > 0 {
		return -1, false
	}
	return p.BestGuess()
}

func TestSquareFiftyFiftyIsTakenAtOnce(t *testing.T) {
	v := parseView(11,
		"01##102#######",
		"12##213#######",
		"1#22#13#######",
		"1111112#######",
	)
	if index, fiftyFifty := bestGuess(t, v); !fiftyFifty || v.Point(index).Row > 2 || v.Point(index).Col > 4 {
		t.Errorf("got %v on\n%s", v.Point(index), show(v))
	}
}

// An even chance is beyond any clue if every layout has a twin, with the cell
// the other way, that differs only in cells that could not be opened safely.
func checkFiftyFifty(t *testing.T, v board.View, cell int) {
	t.Helper()
	layouts := everyLayout(v)
	for _, a := range layouts {
		if !slices.ContainsFunc(layouts, func(b uint64) bool {
			for i := range v.Cells {
				if r := ring(v.Size, i); (a|b)>>i&1 == 0 && bits.OnesCount64(a&r) != bits.OnesCount64(b&r) {
					return false
				}
			}
			return (a^b)>>cell&1 == 1
		}) || oddsOf(v, layouts)[cell] != 0.5 {
			t.Fatalf("%v can be settled on\n%s", v.Point(cell), show(v))
		}
	}
}

func TestFiftyFiftiesCannotBeSettled(t *testing.T) {
	guessed, judged := 0, 0
	for seed := range uint64(8000) {
		v := smallView(seed)
		if cell, fiftyFifty := bestGuess(t, v); fiftyFifty {
			guessed++
			checkFiftyFifty(t, v, cell)
		}
		judge := NewJudge(v.Spec)
		judge.player.load(v)
		for cell, shown := range v.Cells {
			if !shown.IsNumber() && judge.Judge([]int{cell}).FiftyFifty {
				judged++
				checkFiftyFifty(t, v, cell)
			}
		}
	}
	if guessed < 20 || judged < 2*guessed {
		t.Errorf("only %d 50/50s were guessed, and %d judged", guessed, judged)
	}
}
