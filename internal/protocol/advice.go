package protocol

import (
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/simulate"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Hint is the reply to hint.
type Hint struct {
	Row             int     `json:"row"`
	Col             int     `json:"col"`
	Action          string  `json:"action"`
	MineProbability float64 `json:"mine_probability"`
	Certain         bool    `json:"certain"`
	Exact           bool    `json:"exact"`
	Reason          string  `json:"reason"`
	ReasonKind      string  `json:"reason_kind"`
	FiftyFifty      bool    `json:"fifty_fifty"`
	WrongFlags      []Point `json:"wrong_flags"`
}

// NewHint describes a hint, whose reason has been put into words.
func NewHint(h solver.Hint, reason string) Hint {
	kind := [...]string{
		solver.OneNumber: "one_number", solver.TwoNumbers: "two_numbers", solver.Group: "group",
		solver.MineCount: "mine_count", solver.Guess: "guess", solver.FirstReveal: "first_reveal",
	}[h.Reason.Kind]
	return Hint{h.At.Row, h.At.Col, h.Action.String(), h.Probability, h.Certain, h.Exact, reason, kind, h.FiftyFifty, each(h.WrongFlags, point)}
}

// Analysis is the reply to analyze.
type Analysis struct {
	Spec
	Exact           bool         `json:"exact"`
	MineProbability [][]*float64 `json:"mine_probability"`
	Safe            []Point      `json:"safe"`
	CertainMines    []Point      `json:"certain_mines"`
	Best            *Point       `json:"best"`
}

// NewAnalysis describes every cell's odds.
func NewAnalysis(advice app.Advice) Analysis {
	view, odds := advice.View, advice.Analysis
	cells, rows := make([]*float64, view.Area()), make([][]*float64, view.Rows)
	for i, cell := range view.Cells {
		if !cell.IsNumber() {
			cells[i] = &odds.Probability[i]
		}
	}
	for r := range rows {
		rows[r] = cells[r*view.Cols : (r+1)*view.Cols]
	}
	at := func(index int) Point { return point(view.Point(index)) }
	return Analysis{spec(view.Spec), odds.Exact, rows, each(odds.Safe, at), each(odds.Mines, at), optionalPoint(advice.Hint.At)}
}

// Review is the reply to review.
type Review struct {
	ID      uint64       `json:"id"`
	Moves   []GradedMove `json:"moves"`
	Verdict app.Verdict  `json:"verdict"`
}

// GradedMove is one move of a Review. A move that opens nothing has no odds.
type GradedMove struct {
	Move            string    `json:"move"`
	Grade           app.Grade `json:"grade"`
	MineProbability *float64  `json:"mine_probability"`
	BestProbability *float64  `json:"best_probability"`
	Exact           bool      `json:"exact"`
}

// NewReview describes a graded game.
func NewReview(r app.Review) Review {
	review := Review{ID: r.Game.ID, Verdict: r.Verdict}
	review.Moves = each(r.Moves, func(m app.GradedMove) GradedMove {
		graded := GradedMove{Move: m.Move.String(), Grade: m.Grade, Exact: m.Exact}
		if m.Opens() {
			graded.MineProbability, graded.BestProbability = &m.Risk, &m.Lowest
		}
		return graded
	})
	return review
}

// Simulation is the reply to simulate.
type Simulation struct {
	Games       int        `json:"games"`
	Won         int        `json:"won"`
	WinRate     float64    `json:"win_rate"`
	Interval    [2]float64 `json:"interval"`
	Guesses     int        `json:"guesses"`
	Seconds     float64    `json:"seconds"`
	Seed        string     `json:"seed"`
	Interrupted bool       `json:"interrupted"`
}

// NewSimulation describes the games that were played of those asked for.
func NewSimulation(asked simulate.Options, r simulate.Result, took time.Duration) Simulation {
	low, high := r.Interval()
	return Simulation{r.Games, r.Won, r.WinRate(), [2]float64{low, high}, r.Guesses, took.Seconds(), seedText(asked.Seed), r.Games < asked.Games}
}
