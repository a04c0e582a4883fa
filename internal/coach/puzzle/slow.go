package puzzle

import (
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
)

// A pattern counts as slow while at least leastSlowMS is held against it. Each right
// answer halves that, so mostSlowMS is worked off in five puzzles, and a coffee
// break in a game costs no more.
const leastSlowMS, mostSlowMS = 1000, 30_000

// Stall is time that a game lost on a pattern, beyond the usual time of its moves.
type Stall struct {
	Drill Drill
	MS    int64
}

// Stalls traces a game's hesitations to their patterns.
func Stalls(r engine.Recording, graded review.Review) (stalls []Stall) {
	for _, i := range graded.Hesitations() {
		lost := graded.Moves[i].ThinkMS - graded.UsualMS()
		if lost < leastSlowMS {
			break
		}
		if proof := graded.ExplainTime(i, r.After(i).View()).Proof; len(proof.Steps) > 0 {
			stalls = append(stalls, Stall{Drill(proof.Pattern()), lost})
		}
	}
	return stalls
}

// CollectStalls holds the Stalls of one game against their patterns.
func (t *Training) CollectStalls(stalls []Stall) {
	for _, stall := range stalls {
		s := t.skill(stall.Drill)
		s.SlowMS = min(s.SlowMS+stall.MS, mostSlowMS)
	}
}

// quicker is what is left of the time held against a pattern after a right answer.
func quicker(slowMS int64) int64 {
	if slowMS/2 < leastSlowMS {
		return 0
	}
	return slowMS / 2
}
