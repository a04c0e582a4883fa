package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/review"
)

// Review is the reply to review.
type Review struct {
	ID            uint64         `json:"id"`
	Moves         []GradedMove   `json:"moves"`
	Verdict       review.Verdict `json:"verdict"`
	Survival      float64        `json:"survival"`
	TurningPoints []int          `json:"turning_points"`
	Slowest       []int          `json:"slowest"`
	Game          Game           `json:"game"`
}

// GradedMove is one move of a Review. A move that opens nothing has no odds.
type GradedMove struct {
	Move            string       `json:"move"`
	Grade           review.Grade `json:"grade"`
	MineProbability *float64     `json:"mine_probability"`
	BestProbability *float64     `json:"best_probability"`
	Exact           bool         `json:"exact"`
	FiftyFifty      bool         `json:"fifty_fifty,omitzero"`
	ThinkMS         int64        `json:"think_ms"`
	WrongFlag       bool         `json:"wrong_flag,omitzero"`
	Unneeded        bool         `json:"unneeded,omitzero"`
	Instead         *Hint        `json:"instead,omitzero"`
}

// NewReview describes a graded game.
func NewReview(r app.Review, word Reasoner) Review {
	moves := each(r.Moves, func(m review.GradedMove) GradedMove {
		graded := GradedMove{
			Move: m.Move.String(), Grade: m.Grade, Exact: m.Exact, FiftyFifty: m.FiftyFifty,
			ThinkMS: m.ThinkMS, WrongFlag: m.WrongFlag, Unneeded: m.Unneeded,
		}
		if m.Opens() {
			graded.MineProbability, graded.BestProbability = &m.Risk, &m.Lowest
		}
		return graded
	})
	for i, advice := range r.Instead() {
		moves[i].Instead = new(NewHint(advice, word))
	}
	number := func(index int) int { return index + 1 }
	return Review{r.Game.ID, moves, r.Verdict, r.Survival(), each(r.TurningPoints(), number), each(r.Slowest(), number), NewGameWithBoard(r.Game, WholeBoard)}
}
