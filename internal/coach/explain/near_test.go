package explain

import (
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
)

func TestTheBetterCellIsNearAndOwesNothingToFlags(t *testing.T) {
	spec, tried, nearer := board.NewSpec(16, 30, 99), 0, 0
	for seed := range uint64(12) {
		game, random := engine.NewOn(engine.Generate(spec, board.Opening, seed, spec.Middle())), engine.NewRand(seed, 1)
		for game.Replay(board.Move{At: spec.Middle()}); !game.Status().Over(); {
			v, click := game.View(), spec.Point(random.Below(spec.Area()))
			hint, analysis, _ := Analyze(v, board.Any)
			game.Replay(board.Move{At: hint.At})
			if !hint.Certain {
				continue
			}
			nearest := spec.Cols
			for _, cell := range analysis.Safe {
				nearest = min(nearest, click.Distance(v.Point(cell)))
			}
			proof, ok := EasiestNear(v, click)
			if !ok || click.Distance(proof.At) > nearest+2 || nearest == 0 && proof.At != click || !slices.Contains(analysis.Safe, v.Index(proof.At)) {
				t.Fatalf("seed %d: the nearest safe cell is %d from %v, and %v is shown", seed, nearest, click, proof.At)
			}
			for _, mine := range PlainMines(v) {
				v.Cells[mine] = board.Flagged
			}
			if flagged, _ := EasiestNear(v, click); flagged.At != proof.At || flagged.Pattern() != proof.Pattern() {
				t.Fatalf("seed %d: flags turn %+v into %+v", seed, proof, flagged)
			}
			tried++
			if click.Distance(hint.At) > nearest+2 {
				nearer++
			}
		}
	}
	if nearer < tried/4 {
		t.Errorf("the hint was far off in only %d of %d positions", nearer, tried)
	}
}
