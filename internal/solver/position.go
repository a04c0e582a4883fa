package solver

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// glanceSteps is enough to count any position of ordinary play.
const glanceSteps = positionSteps / 32

// Position is one view under study. The odds and the guess are worked out only
// if they are asked for.
type Position struct {
	// ByNumbers is what the numbers prove without the total. It has no Probability.
	ByNumbers Analysis

	player   *Player
	analysis Analysis
	err      error
}

// Study finds what the numbers of v prove. Its error is an *ImpossibleError.
func Study(v board.View) (*Position, error) { return study(loadPlayer(v)) }

// Glance is Study with few steps. A tangled position costs little, and comes out inexact.
func Glance(v board.View) (*Position, error) {
	p := loadPlayer(v)
	p.budget = glanceSteps
	return study(p)
}

func study(p *Player) (*Position, error) {
	if p.deduce(never); p.broken {
		return nil, p.impossible()
	}
	proved := p.proved()
	proved.Exact = !slices.ContainsFunc(p.parts, func(part *part) bool { return part.tangled })
	return &Position{ByNumbers: proved, player: p}, nil
}

// Analyze adds the total of mines, and gives the odds. Where the total is
// unknown it gives ByNumbers. Its error is an *ImpossibleError.
func (p *Position) Analyze() (Analysis, error) {
	if p.player.spec.Mines == board.UnknownTotal {
		return p.ByNumbers, nil
	}
	if p.analysis.Probability == nil && p.err == nil {
		p.analysis, p.err = p.player.analyze()
	}
	return p.analysis, p.err
}

// BestGuess is the Best strategy's guess, for a position in which Analyze found
// no safe cell. It also says whether that is an even chance which no later
// number can settle. The index is -1 if there are no odds, or only mines are left.
func (p *Position) BestGuess() (index int, fiftyFifty bool) {
	if p.analysis.Probability == nil || p.player.unknownCount == 0 {
		return -1, false
	}
	s := p.player.guess()
	return p.player.indexOf(s), p.player.isFiftyFifty(s)
}
