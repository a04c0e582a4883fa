// Package review grades the moves of a recorded game, each by what was visible
// before it.
package review

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/engine"
)

// Review is the moves of a finished game, graded.
type Review struct {
	Moves   []GradedMove
	Verdict Verdict
}

// Verdict sums a game up. Scripts see the values.
type Verdict string

// The verdicts.
const (
	Won       Verdict = "won"
	Luck      Verdict = "luck"       // lost to a sound guess that had to be made
	PoorGuess Verdict = "poor_guess" // lost to a forced guess, but a far too risky one
	Mistake   Verdict = "mistake"    // lost when no guess was needed
	Resigned  Verdict = "resigned"   // given up before the end
)

// Of grades each move of a finished game. It proves only a wrong flag, and asks for the
// solver's guess only where the player's may have been a poor one.
func Of(r engine.Recording) Review {
	review := Review{make([]GradedMove, len(r.Moves)), Resigned}
	if r.Layout.IsZero() { // nothing was revealed
		for i, m := range r.Moves {
			review.Moves[i] = GradedMove{Move: m.Move, Grade: Flagging, Exact: true}
		}
		return review
	}
	g := newGrader(r)
	for i, m := range r.Moves {
		started := g.played.Tally().Revealed > 0 // the clock starts at the first reveal
		review.Moves[i] = g.grade(m.Move)
		if started {
			review.Moves[i].ThinkMS = max(m.ElapsedMS-r.Moves[i-1].ElapsedMS, 0)
		}
		review.Verdict = g.verdict(review.Moves[i])
	}
	review.followFlags(r)
	return review
}

// VerdictOf is the verdict of Of, for the price of grading the last move alone.
func VerdictOf(r engine.Recording) Verdict {
	last := len(r.Moves) - 1
	if last < 0 || r.Layout.IsZero() {
		return Resigned
	}
	g := newGrader(r)
	for _, m := range r.Moves[:last] {
		g.skip(m.Move)
	}
	return g.verdict(g.grade(r.Moves[last].Move))
}

// verdict sums up a game that ends with the move just graded.
func (g grader) verdict(last GradedMove) Verdict {
	switch {
	case !g.played.Status().Over():
		return Resigned
	case !last.Fatal:
		return Won
	case last.Poor:
		return PoorGuess
	case last.Mistaken():
		return Mistake
	default:
		return Luck
	}
}

// Survival is the chance of living through all the game's guesses. A blunder is no guess.
func (r Review) Survival() float64 {
	chance := 1.0
	for _, m := range r.Moves {
		if m.Guessed() {
			chance *= 1 - m.Risk
		}
	}
	return chance
}

// TurningPoints lists the moves that put the game at risk, by their indexes and
// worst first: a wrong flag, the move that lost, the mistakes, and then the sound guesses.
func (r Review) TurningPoints() (points []int) {
	for i, m := range r.Moves {
		if m.IsTurningPoint() {
			points = append(points, i)
		}
	}
	weight := func(m GradedMove) float64 {
		switch {
		case m.WrongFlag:
			return 4
		case m.Fatal:
			return 3
		case m.Mistaken():
			return 1 + m.Risk
		default:
			return m.Risk
		}
	}
	slices.SortStableFunc(points, func(a, b int) int { return cmp.Compare(weight(r.Moves[b]), weight(r.Moves[a])) })
	return points
}
