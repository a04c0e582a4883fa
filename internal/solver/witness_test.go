package solver_test

import (
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Along real games, nearly every mine that a hint leans on has a witness, every
// witness is right about its numbers, and refutations end in a contradiction.
func TestHintsComeWithTheirSteps(t *testing.T) {
	spec := board.NewSpec(9, 9, 18)
	var leanedOn, witnessed, pairs, refuted int
	for seed := range uint64(300) {
		game := engine.NewOn(engine.Generate(spec, board.Opening, seed, spec.Middle()))
		for at := spec.Middle(); ; {
			if _, err := game.Apply(board.Move{At: at}); err != nil || game.Status().Over() {
				break
			}
			view := game.View()
			hint, _, err := solver.Advise(view, board.Opening)
			if err != nil {
				t.Fatal(err)
			}
			at, leanedOn = hint.At, leanedOn+len(hint.Reason.KnownMines)
			for _, w := range hint.Reason.Witnesses(view) {
				witnessed += len(w.Mines)
				if !w.Beside.At.IsZero() {
					pairs++
				}
				isSafe := func(p board.Point) bool { return !game.Layout().Mines.Has(spec.Index(p)) }
				if int(view.At(w.At)) != w.Number || w.Needs <= w.Beside.Needs || slices.ContainsFunc(w.Mines, isSafe) {
					t.Fatalf("seed %d: %+v is false of %v", seed, w, view.Lines())
				}
			}
			if steps := hint.Reason.Refutation(view, at); hint.Reason.Kind == solver.Group && steps != nil {
				if refuted++; steps[len(steps)-1].Effect < solver.Overflows {
					t.Fatalf("seed %d: %+v refutes nothing in %v", seed, steps, view.Lines())
				}
			}
		}
	}
	if t.Logf("%d of %d mines witnessed, %d by pairs; %d refutations", witnessed, leanedOn, pairs, refuted); 100*witnessed < 99*leanedOn || pairs == 0 || refuted == 0 {
		t.Fail()
	}
}
