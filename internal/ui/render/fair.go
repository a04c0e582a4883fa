package render

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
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

// AdviceLesson is HintLesson for the next move of a game, which may be fair.
func (s Style) AdviceLesson(advice app.Advice) Lesson {
	l := s.HintLesson(advice.View, advice.Hint)
	if advice.Fair && !advice.Hint.Certain {
		l.Lines = append(l.Lines, LessonLine{Text: s.FairOdds(advice.Hint)})
	}
	return l
}

// FairOdds says what the odds beside a hint mean in a fair game.
func (s Style) FairOdds(h explain.Hint) string {
	switch {
	case h.Certain:
		return s.FairRule()
	case h.Exact:
		return s.T("This game is fair, so a forced guess like this one cannot lose.")
	default:
		return s.T("This game is fair, but too tangled here to move the mines: a guess can lose.")
	}
}
