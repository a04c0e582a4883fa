package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/review"
)

// Review is the reply to review.
type Review struct {
	ID      uint64         `json:"id"`
	Moves   []GradedMove   `json:"moves"`
	Verdict review.Verdict `json:"verdict"`
}

// GradedMove is one move of a Review. A move that opens nothing has no odds.
type GradedMove struct {
	Move            string       `json:"move"`
	Grade           review.Grade `json:"grade"`
	MineProbability *float64     `json:"mine_probability"`
	BestProbability *float64     `json:"best_probability"`
	Exact           bool         `json:"exact"`
}

// NewReview describes a graded game.
func NewReview(r app.Review) Review {
	reply := Review{ID: r.Game.ID, Verdict: r.Verdict}
	reply.Moves = each(r.Moves, func(m review.GradedMove) GradedMove {
		graded := GradedMove{Move: m.Move.String(), Grade: m.Grade, Exact: m.Exact}
		if m.Opens() {
			graded.MineProbability, graded.BestProbability = &m.Risk, &m.Lowest
		}
		return graded
	})
	return reply
}
