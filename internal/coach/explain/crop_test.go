package explain

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

// cropOf cuts a window out of a view.
func cropOf(v board.View, from, to board.Point) board.View {
	part := board.View{Spec: board.NewSpec(to.Row-from.Row+1, to.Col-from.Col+1, board.UnknownTotal)}
	for row := from.Row; row <= to.Row; row++ {
		part.Cells = append(part.Cells, v.Cells[v.Index(at(row, from.Col)):v.Index(at(row, to.Col))+1]...)
	}
	for i, isCut := range []bool{from.Row > 1, to.Row < v.Rows, from.Col > 1, to.Col < v.Cols} {
		if isCut {
			part.Cut |= 1 << i
		}
	}
	return part
}

func TestWhatACropProvesIsTrueOfItsBoard(t *testing.T) {
	hints := 0
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 7))
		v, layout := randomView(board.NewSpec(8, 8, 12), random, func(board.Point) bool { return random.IntN(3) > 0 })
		from := at(1+random.IntN(4), 1+random.IntN(4))
		part := cropOf(v, from, at(from.Row+2+random.IntN(3), from.Col+2+random.IntN(3)))
		isMine := func(p board.Point) bool { return layout.Mines.Has(v.Index(at(p.Row+from.Row-1, p.Col+from.Col-1))) }
		isSafe := func(p board.Point) bool { return !isMine(p) }

		hint, analysis, err := Analyze(part, board.Any)
		if err != nil || hint.Certain != (len(analysis.Safe) > 0) || hint.Certain && !slices.Contains(analysis.Safe, part.Index(hint.At)) {
			t.Fatalf("seed %d: hint %v, error %v on\n%s", seed, hint.At, err, show(part))
		}
		var safe, mines []board.Point
		for _, cell := range analysis.Safe {
			safe = append(safe, part.Point(cell))
		}
		for _, cell := range analysis.Mines {
			mines = append(mines, part.Point(cell))
		}
		for _, step := range hint.Proof.Steps {
			safe, mines = slices.Concat(safe, step.Safe, step.KnownSafe), slices.Concat(mines, step.Mines, step.KnownMines)
			hints++
		}
		if slices.ContainsFunc(safe, isMine) || slices.ContainsFunc(mines, isSafe) {
			t.Fatalf("seed %d: safe %v and mines %v, cut %v of\n%s", seed, safe, mines, part.Cut, show(part))
		}
	}
	if hints < 200 {
		t.Errorf("only %d steps were checked", hints)
	}
}

func TestTheCutThatFitsHasNoSideToSpare(t *testing.T) {
	if cut, ok := CutThatFits(parseView(2, "13#", "01#")); !ok || cut != board.Top {
		t.Errorf("got %v, %v", cut, ok)
	}
	if cut, ok := CutThatFits(parseView(2, "000", "010", "000")); ok {
		t.Errorf("a 1 among zeros fits with %v", cut)
	}
}
