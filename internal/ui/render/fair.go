package render

import (
	"fmt"
	"io"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/score"
)

// FairRule says what a fair game is.
func (s Style) FairRule() string {
	return s.T("This game is fair: a forced guess never loses, and a needless one always does.")
}

// fairLoss is empty unless a move lost a fair game.
func (s Style) fairLoss(loss score.FairLoss) string {
	switch loss.Cause {
	case score.NeedlessGuess:
		return s.T("This game is fair, so a needless guess always loses; %v was safe.", loss.Safe)
	case score.ProvedMine:
		return s.T("This game is fair, but a provable mine stays a mine; %v was safe.", loss.Safe)
	case score.TooTangled:
		return s.T("This game is fair, but was too tangled to move the mines; %v was safe.", loss.Safe)
	default:
		return ""
	}
}

// FairOdds says what the odds that were just shown mean in a fair game. It is
// empty for any other.
func (s Style) FairOdds(advice app.Advice) string {
	switch h := advice.Hint; {
	case !advice.Fair:
		return ""
	case h.Certain:
		return s.FairRule()
	case h.Exact:
		return s.T("This game is fair, so a forced guess like this one cannot lose.")
	default:
		return s.T("This game is fair, but too tangled here to move the mines: a guess can lose.")
	}
}

func (s Style) printFairOdds(w io.Writer, advice app.Advice) {
	if line := s.FairOdds(advice); line != "" {
		fmt.Fprintln(w, s.wrapped(line))
	}
}
