package render

import (
	"fmt"
	"io"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/review"
)

// Review lists each move with its grade, and ends with the verdict.
func (s Style) Review(w io.Writer, r app.Review) {
	table := Table{Align: "r"}
	count := map[review.Grade]int{}
	for i, m := range r.Moves {
		count[m.Grade]++
		grade, why := s.grade(m)
		table.Add(s.Paint(Dim, strconv.Itoa(i+1)), m.Move.String(), grade, why)
	}
	table.Write(w, "")
	fmt.Fprintf(w, "\n%s\n%s\n",
		s.T("Safe: %d   Forced guesses: %d   Needless guesses: %d   Blunders: %d", count[review.Safe], count[review.ForcedGuess], count[review.NeedlessGuess], count[review.Blunder]),
		s.Paint(Bold, s.wrapped(s.Verdict(r))))
}

func (s Style) grade(m review.GradedMove) (grade, why string) {
	risk := Percent(m.Risk)
	if !m.Exact {
		risk = s.T("about %s", risk)
	}
	switch m.Grade {
	case review.Safe:
		return s.T("safe"), ""
	case review.ForcedGuess:
		return s.Paint(Accent, s.T("forced guess")), s.T("%s risk; the least on offer was %s", risk, Percent(m.Lowest))
	case review.NeedlessGuess:
		return s.Paint(Alert, s.T("needless guess")), s.T("%s risk; another cell was safe", risk)
	case review.Blunder:
		return s.Paint(Alert, s.T("blunder")), s.T("the numbers proved a mine there")
	case review.Wasted:
		return s.Paint(Dim, s.T("wasted")), ""
	default:
		return s.Paint(Dim, s.T("flag")), ""
	}
}

// Verdict says whether a loss was luck or a mistake, or how clean a win was.
func (s Style) Verdict(r app.Review) string {
	if r.Verdict == review.Won {
		survival := 1.0
		for _, m := range r.Moves {
			survival *= 1 - m.Risk
		}
		if survival == 1 {
			return s.T("You won by logic alone.")
		}
		return s.T("You won. The chance of surviving your guesses was %s.", Percent(survival))
	}
	last := r.Moves[len(r.Moves)-1]
	switch risk, lowest := Percent(last.Risk), Percent(last.Lowest); {
	case last.Grade == review.Blunder:
		return s.T("The loss was a mistake: %v opened a provable mine.", last.Move)
	case r.Verdict == review.Mistake:
		return s.T("The loss was a mistake: %v took a risk of %s while another cell was provably safe.", last.Move, risk)
	case r.Verdict == review.PoorGuess:
		return s.T("The loss was part luck, part choice: you had to guess, but took a risk of %s where %s was on offer.", risk, lowest)
	case risk != lowest:
		return s.T("The loss was bad luck: you had to guess. You took a risk of %s, where the least on offer was %s.", risk, lowest)
	default:
		return s.T("The loss was bad luck: you had to guess, and your %s risk was the least on offer.", risk)
	}
}
