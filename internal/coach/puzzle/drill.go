package puzzle

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Drill is a skill that puzzles train: finding a safe cell by an explain.Pattern,
// which has the same value, or one of the constants. Data files hold the values.
type Drill uint8

// The drills that are not patterns.
const (
	Mines    = Drill(explain.MineCount) + 1 + iota // finding a mine
	Guessing                                       // choosing where no cell is safe
)

// Drills lists the drills in the order in which they are learned.
func Drills() []Drill {
	drills := []Drill{Mines}
	for _, pattern := range explain.Patterns() {
		drills = append(drills, Drill(pattern))
	}
	return append(drills, Guessing)
}

// Course lists the drills that a newcomer takes, all that a game without guesses needs.
func Course() []Drill {
	return slices.DeleteFunc(Drills(), func(d Drill) bool { return d == Guessing })
}

// Pattern is the pattern that the drill is of, or NoPattern.
func (d Drill) Pattern() explain.Pattern {
	if d >= Mines {
		return explain.NoPattern
	}
	return explain.Pattern(d)
}

// Mode is what the drill's puzzles ask.
func (d Drill) Mode() score.Mode {
	switch d {
	case Mines:
		return score.FlagMine
	case Guessing:
		return score.MakeGuess
	default:
		return score.OpenSafeCell
	}
}

// String is the drill's name, which commands take and scripts see.
func (d Drill) String() string {
	switch d {
	case Mines:
		return "mines"
	case Guessing:
		return "guess"
	default:
		return d.Pattern().String()
	}
}
