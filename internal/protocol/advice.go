package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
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
