package explain

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

func TestHints(t *testing.T) {
	for name, c := range map[string]struct {
		view board.View
		rule board.FirstClick
		want Hint
	}{
		"a safe cell":           {parseView(1, "1#1#"), board.Safe, Hint{At: at(1, 4), Certain: true}},
		"behind a wrong flag":   {parseView(1, "#1#F"), board.Safe, Hint{At: at(1, 4), Certain: true, WrongFlags: []board.Point{at(1, 4)}}},
		"a 50/50 at once":       {parseView(5, "1#3#######", "1#3#######"), board.Safe, Hint{At: at(1, 2), Probability: 0.5, FiftyFifty: true, Safest: at(1, 5), Lowest: 1.0 / 6}},
		"first reveal":          {parseView(2, "###", "###"), board.Safe, Hint{At: at(1, 1), Certain: true, First: true}},
		"an unprotected first":  {parseView(2, "####", "####"), board.Any, Hint{At: at(1, 1), Probability: 0.25, First: true}},
		"all open":              {parseView(1, "1#"), board.Safe, Hint{}},
		"no total, a safe cell": {parseView(board.UnknownTotal, "1#1#"), board.Safe, Hint{At: at(1, 4), Certain: true}},
		"no total, no guess":    {parseView(board.UnknownTotal, "#1##"), board.Safe, Hint{}},
	} {
		got, err := Advise(c.view, c.rule)
		if d := got.Lowest - c.want.Lowest; d*d < 1e-18 {
			got.Lowest = c.want.Lowest
		}
		if got.Proof, c.want.Exact = (Proof{}), true; err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %+v (%v), want %+v", name, got, err, c.want)
		}
	}
}

func TestAdviseAgreesWithAnalyze(t *testing.T) {
	for seed := range uint64(2000) {
		v := smallView(seed)
		quick, _ := Advise(v, board.Safe)
		hint, analysis, err := Analyze(v, board.Safe)
		var wrong []board.Point
		for _, cell := range analysis.Safe {
			if v.Cells[cell] == board.Flagged {
				wrong = append(wrong, v.Point(cell))
			}
		}
		if err != nil || !reflect.DeepEqual(quick, hint) || !slices.Equal(hint.WrongFlags, wrong) || !hint.First && hint.Certain != (len(analysis.Safe) > 0) {
			t.Fatalf("seed %d: %+v and %+v (%v) on\n%s", seed, quick, hint, err, show(v))
		}
	}
}

func TestAnImpossibleViewDoesNoHarm(t *testing.T) {
	refused := 0
	for seed := range uint64(2000) {
		v := smallView(seed)
		v.Cells[int(seed)%v.Area()] = board.Cell(seed % 7)
		for i := range v.Cells {
			Prove(v, v.Point(i))
		}
		_, _, err := Analyze(v, board.Safe)
		_, impossible := errors.AsType[*solver.ImpossibleError](err)
		if impossible == fits(v, numbersOf(v), facts{}, v.Mines != board.UnknownTotal) {
			t.Fatalf("seed %d: error %v on\n%s", seed, err, show(v))
		}
		if impossible {
			refused++
		}
	}
	if refused < 100 {
		t.Errorf("only %d impossible views were tried", refused)
	}
}
