package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/minesweeper/minesweeper/internal/bots/referee"
)

// pairs words each pair from its leader's side, in the order of the standings.
func (s Style) pairs(w io.Writer, names []string, r referee.Report) {
	order, pairs := ranked(r), r.Pairs()
	if len(pairs) == 0 {
		return
	}
	place := func(bot int) int { return slices.Index(order, bot) }
	for i, p := range pairs {
		if place(p.A) > place(p.B) {
			pairs[i] = p.Reversed()
		}
	}
	slices.SortFunc(pairs, func(p, q referee.Pair) int { return cmp.Or(place(p.A)-place(q.A), place(p.B)-place(q.B)) })
	points := func(share float64) string { return fmt.Sprintf("%+.*f", decimals(r.Games), 100*share) }
	fmt.Fprintln(w)
	for _, p := range pairs {
		low, high := p.Interval()
		fmt.Fprintln(w, s.wrapped(s.pairVerdict(p, names[p.A], names[p.B])))
		s.indented(w, "  ", s.T("%s points (95%% interval %s to %s); won alone: %d to %d", points(p.Difference()), points(low), points(high), p.OnlyA, p.OnlyB))
	}
	s.footnote(w, "", s.T("Points are the gap in win rate. Won alone counts the boards that one won and the other lost. A lead is real if it is too large to be chance."))
}

func (s Style) pairVerdict(p referee.Pair, leader, other string) string {
	switch low, _ := p.Interval(); {
	case p.Real:
		return s.T("%s is stronger than %s: the lead is real.", leader, other)
	case p.OnlyA == 0:
		return s.T("%s and %s are level: each board ended alike for both.", leader, other)
	case p.OnlyA == p.OnlyB:
		return s.T("%s and %s are level; more games may tell.", leader, other)
	case low > 0:
		return s.T("%s seems stronger than %s; play more games to be sure.", leader, other)
	default:
		return s.T("%s leads %s, but that could be chance; more games may tell.", leader, other)
	}
}
