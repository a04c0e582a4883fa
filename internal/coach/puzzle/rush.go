package puzzle

import (
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/engine"
)

const (
	// pointsPerStage is how many right answers take a rush to its next stage.
	pointsPerStage = 3
	// mostGrowth keeps a rush's board within 80 by 24 with its frame.
	mostGrowth = 5
)

// ForRush makes the next puzzle of a rush that has so many points. Each stage has
// the next pattern, on a board that is a row and a column larger. After the last
// pattern, the three hardest take turns.
func ForRush(points int, seed uint64) Puzzle {
	patterns, stage := explain.Patterns(), points/pointsPerStage
	place := stage
	if stage >= len(patterns) {
		place = len(patterns) - 3 + points%3
	}
	drill := Drill(patterns[place])
	return generate(drill, AnyForm, min(stage, mostGrowth), engine.NewRand(seed, uint64(drill)))
}
