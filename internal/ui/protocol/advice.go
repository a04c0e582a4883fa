package protocol

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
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
	Pattern         *string `json:"pattern"`
	Steps           []Step  `json:"steps"`
	Pictured
}

// Step is one deduction of a Hint.
type Step struct {
	Numbers   []Point `json:"numbers"`
	MineCount bool    `json:"mine_count"`
	Mines     []Point `json:"mines"`
	Safe      []Point `json:"safe"`
	Text      string  `json:"text"`
}

// Reasoner puts a hint into words: all of it, and each step of its proof.
type Reasoner func(board.View, explain.Hint) (whole string, steps []string)

// NewHint describes the hint of some advice.
func NewHint(advice app.Advice, word Reasoner) Hint {
	h := advice.Hint
	reason, texts := word(advice.View, h)
	hint := Hint{
		Row: h.At.Row, Col: h.At.Col, Action: h.Action().String(), MineProbability: h.Probability, Certain: h.Certain, Exact: h.Exact,
		Reason: reason, ReasonKind: reasonKind(h), FiftyFifty: h.FiftyFifty, WrongFlags: each(h.WrongFlags, point), Steps: []Step{},
	}
	if pattern := h.Proof.Pattern(); pattern != explain.NoPattern {
		hint.Pattern = new(pattern.String())
	}
	for i, step := range h.Proof.Steps {
		numbers := each(step.Numbers, func(n explain.Number) Point { return point(n.At) })
		slices.SortFunc(numbers, func(a, b Point) int { return slices.Compare(a[:], b[:]) })
		hint.Steps = append(hint.Steps, Step{numbers, step.Pattern == explain.MineCount, each(step.Mines, point), each(step.Safe, point), texts[i]})
	}
	return hint
}

func reasonKind(h explain.Hint) string {
	switch pattern := h.Proof.Pattern(); {
	case h.First:
		return "first_reveal"
	case pattern == explain.NoPattern:
		return "guess"
	case pattern == explain.Basic:
		return "one_number"
	case pattern == explain.Chain:
		return "group"
	case pattern == explain.MineCount:
		return "mine_count"
	default: // a 1-2-1 or a 1-2-2-1 too, which is a 1-2 from each end
		return "two_numbers"
	}
}

// Analysis is the reply to analyze. Without a total of mines it has no odds.
type Analysis struct {
	Rows            int          `json:"rows"`
	Cols            int          `json:"cols"`
	Mines           *int         `json:"mines"`
	Exact           bool         `json:"exact"`
	MineProbability [][]*float64 `json:"mine_probability"`
	Safe            []Point      `json:"safe"`
	CertainMines    []Point      `json:"certain_mines"`
	Best            *Point       `json:"best"`
	Board           []string     `json:"board"`
	Cut             []string     `json:"cut"`
}

// NewAnalysis describes every cell's odds.
func NewAnalysis(advice app.Advice) Analysis {
	view, odds := advice.View, advice.Analysis
	at := func(index int) Point { return point(view.Point(index)) }
	a := Analysis{
		Rows: view.Rows, Cols: view.Cols, Exact: odds.Exact,
		Safe: each(odds.Safe, at), CertainMines: each(odds.Mines, at), Best: optionalPoint(advice.Hint.At),
		Board: view.Lines(), Cut: view.Cut.Names(),
	}
	if view.Mines == board.UnknownTotal {
		return a
	}
	cells := make([]*float64, view.Area())
	for i, cell := range view.Cells {
		if !cell.IsNumber() {
			cells[i] = &odds.Probability[i]
		}
	}
	a.Mines, a.MineProbability = &view.Mines, slices.Collect(slices.Chunk(cells, view.Cols))
	return a
}
