package solver

import "github.com/minesweeper/minesweeper/internal/board"

// A game's judgements share one allowance of steps, so that a million wild
// moves on a huge board do not each pay for the odds.
const (
	reviewSteps         = 4 * positionSteps
	reviewStepsPerCell  = 64
	reviewStepsPerGuess = positionSteps / 256
)

// Judge follows one game and grades its moves. It is not safe for concurrent use.
type Judge struct {
	player    *Player
	allowance int // steps left for the game
}

// NewJudge returns a Judge at the start of a game.
func NewJudge(spec board.Spec) *Judge { return &Judge{NewPlayer(spec, Best), reviewSteps} }

// Opened tells the Judge the number of a cell that opened, as Player.Opened does.
func (judge *Judge) Opened(index, number int) {
	judge.player.Opened(index, number)
	judge.allowance += reviewStepsPerCell
}

// Next is the cell that the Best strategy would open now.
func (judge *Judge) Next() Choice {
	judge.allowance -= reviewStepsPerGuess
	return judge.player.Next()
}

// Judgement grades a move by what was visible before it.
type Judgement struct {
	Probability float64 // the greatest chance of a mine among the cells
	Riskiest    int     // the index of the cell that has it, unless all are Safe
	FiftyFifty  bool    // that cell is an even chance that no later number can settle
	Safe        bool    // all the cells are proved safe
	Mine        bool    // one of them is proved a mine
	SafeExisted bool    // some covered cell is proved safe
	Lowest      float64 // the least chance of a mine among all covered cells
	Exact       bool    // if false, the chances are estimates and proofs may have been missed
}

// Judge grades opening these covered cells: one for a reveal, several for a
// chord. It is cheap when the numbers nearby prove them safe.
func (judge *Judge) Judge(indexes []int) Judgement {
	p := judge.player
	allSafe := func() bool {
		for _, i := range indexes {
			if state := p.cells[p.spotOf(i)].state; state == unknown || state == mine {
				return false
			}
		}
		return true
	}
	if judge.allowance > 0 {
		p.budget = positionSteps
		p.solve(allSafe)
		judge.allowance -= positionSteps - p.budget
	} else {
		for p.applySingles(); !p.broken && !allSafe() && p.applyPair(); {
			p.applySingles()
		}
	}
	if allSafe() {
		return Judgement{Safe: true, SafeExisted: p.hasSafe(), Exact: true}
	}

	j := Judgement{SafeExisted: p.hasSafe(), Exact: p.hasOdds && p.exact}
	for _, i := range indexes {
		var risk float64
		switch s := p.spotOf(i); {
		case p.cells[s].state == mine:
			j.Mine, risk = true, 1
		case p.cells[s].state != unknown:
		case p.hasOdds:
			risk = unproved(p.risk(s))
		default:
			risk = unproved(p.roughRisk(s))
		}
		if risk > j.Probability {
			j.Probability, j.Riskiest = risk, i
		}
	}
	if s := p.spotOf(j.Riskiest); j.Exact && isEven(j.Probability) {
		j.FiftyFifty = p.isTrueFifty(s) || !j.SafeExisted && p.isFiftyFifty(s)
	}
	switch {
	case j.SafeExisted:
	case p.hasOdds:
		j.Lowest = min(unproved(p.lowestRisk()), j.Probability)
	default:
		j.Lowest = min(unproved(p.density()), j.Probability)
	}
	return j
}

func (g *grid) density() float64 { return float64(g.minesLeft) / float64(max(g.unknownCount, 1)) }

// roughRisk is the mean of what each clue around an unknown cell says by itself.
func (g *grid) roughRisk(s spot) float64 {
	sum, clues := 0.0, 0
	for _, step := range &g.steps {
		if c := g.cells[s+step]; c.isClue() {
			sum += float64(c.need) / float64(c.room())
			clues++
		}
	}
	if clues == 0 {
		return g.density()
	}
	return sum / float64(clues)
}
