package solver

import "github.com/minesweeper/minesweeper/internal/board"

// A game's judgements share one allowance of steps, so that a million wild
// moves on a huge board do not each pay for the odds.
const (
	reviewSteps         = 4 * PositionSteps
	reviewStepsPerCell  = 64
	reviewStepsPerGuess = PositionSteps / 256
)

// Judge follows one game and grades its moves. It is not safe for concurrent use.
type Judge struct {
	Frontier  *Frontier
	allowance int // steps left for the game
}

// NewJudge returns a Judge at the start of a game.
func NewJudge(spec board.Spec) *Judge { return &Judge{NewFrontier(spec), reviewSteps} }

// Opened tells the Judge the number of a cell that opened, as Frontier.Opened does.
func (judge *Judge) Opened(index, number int) {
	judge.Frontier.Opened(index, number)
	judge.allowance += reviewStepsPerCell
}

// PayForGuess takes from the game's allowance the cost of choosing a guess on the Frontier.
func (judge *Judge) PayForGuess() { judge.allowance -= reviewStepsPerGuess }

// Judgement grades a move by what was visible before it.
type Judgement struct {
	Probability float64 // the greatest chance of a mine among the cells
	Riskiest    int     // the index of the cell that has it, unless all are Safe
	FiftyFifty  bool    // that cell is an even chance that no later number can settle
	Safe        bool    // all the cells are proved safe
	Mine        bool    // one of them is proved a mine
	Doomed      bool    // no layout leaves all the unproved ones safe
	SafeExisted bool    // some covered cell is proved safe
	Lowest      float64 // the least chance of a mine among all covered cells
	Exact       bool    // if false, the chances are estimates and proofs may have been missed
}

// Judge grades opening these covered cells: one for a reveal, several for a
// chord. It is cheap when the numbers nearby prove them safe.
func (judge *Judge) Judge(indexes []int) Judgement {
	f := judge.Frontier
	allSafe := func() bool {
		for _, i := range indexes {
			if state := f.Cells[f.SpotOf(i)].State; state == Unknown || state == Mine {
				return false
			}
		}
		return true
	}
	if judge.allowance > 0 {
		f.Budget = PositionSteps
		f.solve(allSafe)
		judge.allowance -= PositionSteps - f.Budget
	} else {
		f.applySingles()
		for !f.broken && !allSafe() && f.applyPair() {
			f.applySingles()
		}
	}
	if allSafe() {
		return Judgement{Safe: true, SafeExisted: f.hasSafe(), Exact: true}
	}

	j := Judgement{SafeExisted: f.hasSafe(), Exact: f.HasOdds && f.Exact}
	var doubtful []Spot
	for _, i := range indexes {
		var risk float64
		switch s := f.SpotOf(i); {
		case f.Cells[s].State == Mine:
			j.Mine, risk = true, 1
		case f.Cells[s].State != Unknown:
		case f.HasOdds:
			risk, doubtful = f.Probability(s), append(doubtful, s)
		default:
			risk = unproved(f.roughRisk(s))
		}
		if risk > j.Probability {
			j.Probability, j.Riskiest = risk, i
		}
	}
	// A chord's unproved cells touch one number, so they are in one part.
	j.Doomed = j.Exact && len(doubtful) > 1 && f.ChanceOf(nil, doubtful) == 0
	if j.Exact && IsEven(j.Probability) {
		s := f.SpotOf(j.Riskiest)
		j.FiftyFifty = f.isCountedFifty(s) || f.isFloatingFifty(s) || !j.SafeExisted && f.IsFiftyFifty(s)
	}
	switch {
	case j.SafeExisted:
	case f.HasOdds:
		j.Lowest = min(unproved(f.LowestRisk()), j.Probability)
	default:
		j.Lowest = min(unproved(f.density()), j.Probability)
	}
	return j
}

func (g *grid) density() float64 { return float64(g.MinesLeft) / float64(max(g.UnknownCount, 1)) }

// roughRisk is the mean of what each clue around an unknown cell says by itself.
func (g *grid) roughRisk(s Spot) float64 {
	sum, clues := 0.0, 0
	for _, step := range &g.Offsets {
		if c := g.Cells[s+step]; c.isClue() {
			sum += float64(c.Need) / float64(c.Room())
			clues++
		}
	}
	if clues == 0 {
		return g.density()
	}
	return sum / float64(clues)
}
