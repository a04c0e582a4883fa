package render

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// summary closes a review with a count of the grades, and the figures. Those that
// measure speed mean little beside a loss, so they can be left out.
func (s Style) summary(w io.Writer, r app.Review, speed bool) {
	fmt.Fprintf(w, "\n%s\n", s.wrapped(s.gradeCounts(r)))
	if r.Game.Fair {
		fmt.Fprintln(w, s.FairRule())
	} else if survival := r.Survival(); survival < 1 {
		fmt.Fprintln(w, s.T("The chance of surviving the guesses was %s.", Percent(max(survival, math.SmallestNonzeroFloat64))))
	}
	if r.Verdict == review.Won {
		fmt.Fprintln(w, s.wrapped(s.clickCounts(r)))
	}
	if !speed {
		return
	}
	for _, line := range s.packed(s.reviewFigures(r.Game.Summary)) {
		fmt.Fprintln(w, s.Paint(Dim, line))
	}
}

// packed fills lines with clauses, and splits none of them.
func (s Style) packed(clauses []string) []string {
	lines := clauses[:1:1]
	for _, clause := range clauses[1:] {
		last := &lines[len(lines)-1]
		if longer := s.clauses([]string{*last, clause}); ansi.StringWidth(longer) <= min(cmp.Or(s.Width, UsualWidth), UsualWidth) {
			*last = longer
		} else {
			lines = append(lines, clause)
		}
	}
	return lines
}

// Verdict says whether a loss was luck or a mistake, or how clean a win was, and
// whether the solver had a hand in it.
func (s Style) Verdict(r app.Review) string {
	solved := r.Game.Practice&score.Solved != 0
	switch {
	case r.Verdict == review.Won && solved:
		return s.T("Won, with the solver playing some or all of the moves.")
	case solved:
		return s.sentences(s.outcome(r), s.T("The solver played some or all of the moves."))
	default:
		return s.outcome(r)
	}
}

func (s Style) outcome(r app.Review) string {
	switch {
	case r.Verdict == review.Resigned:
		return s.T("Resigned, with %d%% of the board cleared.", 100*r.Game.Revealed/(r.Game.Area()-r.Game.Mines))
	case r.Verdict == review.Won && r.Game.Fair && slices.ContainsFunc(r.Moves, review.GradedMove.Guessed):
		return s.T("Won, by guessing only where a guess was forced.")
	case r.Verdict == review.Won && slices.ContainsFunc(r.Moves, review.GradedMove.Guessed):
		return s.T("Won, with some luck.")
	case r.Verdict == review.Won:
		return s.T("Won by logic alone.")
	}
	move, last := len(r.Moves), r.Moves[len(r.Moves)-1]
	risk, lowest := s.chance(last.Risk, last.Exact), Percent(last.Lowest)
	switch worst := r.TurningPoints()[0]; {
	case r.Moves[worst].WrongFlag:
		return s.T("Lost by a mistake: move %d flagged a safe cell, and a chord trusted the flag.", worst+1)
	case last.Grade == review.Blunder:
		return s.T("Lost by a mistake: move %d opened a provable mine.", move)
	case r.Verdict == review.Mistake:
		return s.T("Lost by a mistake: move %d risked %s while another cell was safe.", move, risk)
	case r.Verdict == review.PoorGuess:
		return s.T("Lost by a poor guess: move %d risked %s where %s was on offer.", move, risk, lowest)
	case last.FiftyFifty:
		return s.T("Lost by bad luck: move %d was a true 50/50.", move)
	case Percent(last.Risk) != lowest:
		return s.T("Lost by bad luck: move %d had to guess, at %s (the least was %s).", move, risk, lowest)
	default:
		return s.T("Lost by bad luck: move %d had to guess, and %s was the least risk.", move, risk)
	}
}

// gradeCounts counts the moves that opened cells.
func (s Style) gradeCounts(r app.Review) string {
	count := map[review.Grade]int{}
	for _, m := range r.Moves {
		count[m.Grade]++
	}
	parts := []string{s.Say(i18n.Count(count[review.Safe], "%d safe move", "%d safe moves"))}
	if n := count[review.ForcedGuess]; n > 0 {
		parts = append(parts, s.Say(i18n.Count(n, "%d forced guess", "%d forced guesses")))
	}
	if n := count[review.NeedlessGuess]; n > 0 {
		parts = append(parts, s.Say(i18n.Count(n, "%d needless guess", "%d needless guesses")))
	}
	if count[review.Blunder] > 0 {
		parts = append(parts, s.T("1 blunder"))
	}
	return s.T("%s.", s.clauses(parts))
}

// Grade names a move's grade, and gives the odds behind it.
func (s Style) Grade(m review.GradedMove) (grade, why string) {
	risk := s.chance(m.Risk, m.Exact)
	switch {
	case m.WrongFlag:
		return s.Paint(Alert, s.T("wrong flag")), s.T("a chord trusted it")
	case m.Misled && m.Grade == review.Blunder:
		return s.Paint(Alert, s.T("blunder")), s.T("it trusted a wrong flag")
	case m.Grade == review.Flagging && m.Unneeded:
		return s.Paint(Dim, s.T("flag")), s.Paint(Dim, s.T("no chord used it"))
	}
	switch m.Grade {
	case review.Safe:
		return s.T("safe"), ""
	case review.Blunder:
		return s.Paint(Alert, s.T("blunder")), s.T("the numbers proved a mine there")
	case review.Wasted:
		return s.Paint(Dim, s.T("wasted")), ""
	case review.Flagging:
		return s.Paint(Dim, s.T("flag")), ""
	case review.NeedlessGuess:
		grade, why = s.Paint(Alert, s.T("needless guess")), s.T("%s risk; another cell was safe", risk)
	case review.ForcedGuess:
		grade, why = s.Paint(Accent, s.T("forced guess")), s.T("%s risk; the least on offer was %s", risk, Percent(m.Lowest))
	}
	if m.Poor {
		grade = s.Paint(Alert, s.T("poor guess"))
	}
	if m.FiftyFifty {
		why = s.T("a true 50/50")
	}
	return grade, why
}

// reviewFigures gives the game's time and the figures that players compare. It
// leaves out those that the game does not define.
func (s Style) reviewFigures(g app.Summary) []string {
	r, p := g.Result, g.Performance()
	figures := []string{s.Seconds(g.ElapsedMS), fmt.Sprintf("3BV %d/%d", r.SolvedBBBV, r.BBBV)}
	add := func(format string, scale float64, figure func() (float64, bool)) {
		if value, defined := figure(); defined {
			figures = append(figures, fmt.Sprintf(s.Text(format), scale*value))
		}
	}
	add("%.2f 3BV/s", 1, p.BBBVPerSecond)
	if r.ZiNi.Known {
		figures = append(figures, fmt.Sprint("ZiNi ", r.ZiNi.Value))
	}
	figures = append(figures,
		s.Say(i18n.Count(r.Openings, "%d opening", "%d openings")),
		s.Say(i18n.Count(r.Islands, "%d island", "%d islands")),
		s.Say(i18n.Count(p.Clicks, "%d click", "%d clicks")),
	)
	if r.Flagless {
		figures = append(figures, s.T("no flags"))
	}
	add(i18n.Key("efficiency %.0f%%"), 100, p.Efficiency)
	add(i18n.Key("correctness %.0f%%"), 100, p.Correctness)
	add(i18n.Key("throughput %.2f"), 1, p.Throughput)
	add("RQP %.1f", 1, p.RQP)
	add("IOS %.2f", 1, p.IOS)
	add("STNB %.1f", 1, p.STNB)
	return figures
}
