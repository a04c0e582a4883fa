package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// screenLines is what a terminal of 24 lines shows above the next prompt.
const screenLines = 23

// overview gives a line to each kind of game on each board, and then as many of
// their best wins as fit a screen.
func (s Style) overview(w io.Writer, standings []app.Standing, o StatsOptions) {
	var totals, best strings.Builder
	s.overviewTotals(&totals, standings, o)
	footer := s.T("See a board's best times and chart with: %s", s.Shell.Command("stats "+levelToSuggest(standings)))

	room := screenLines - strings.Count(totals.String(), "\n") - 2 // for the footer
	for _, top := range [...]int{0, 4, 3, 2} {
		s.overviewBest(&best, standings, o, top)
		if o.AllBest || strings.Count(best.String(), "\n") <= room {
			break
		}
		best.Reset()
	}
	fmt.Fprintf(w, "%s%s\n%s\n", &totals, &best, footer)
}

// levelToSuggest spells the board with the most games as an argument.
func levelToSuggest(standings []app.Standing) string {
	most := slices.MaxFunc(standings, func(a, b app.Standing) int { return a.Played() - b.Played() })
	if most.Level == board.CustomLevel {
		return most.Name()
	}
	return shellwords.Quote(most.Level)
}

// shortTitle is standingTitle for a table's column.
func (s Style) shortTitle(standing app.Standing, among []app.Standing, withPlayer bool) string {
	name := s.BoardName(standing.Level, standing.Category)
	if needsRule(standing, among) {
		name = s.T("%s (%s)", name, standing.FirstClick.String())
	}
	if withPlayer {
		name = s.T("%s: %s", standing.Player, name)
	}
	return s.Paint(Accent, name)
}

func (s Style) overviewTotals(w io.Writer, standings []app.Standing, o StatsOptions) {
	table := Table{Align: "llrrrrr"}
	table.Add(s.heading(s.T("Board"), s.T("Kind"), s.T("Games"), s.T("Win rate"), s.T("Streak"), s.bestHeading(o.Sort), s.T("Last %d", score.RecentWins))...)
	anyRule, unfinished := false, 0
	for _, standing := range standings {
		name := s.shortTitle(standing, standings, o.AllPlayers)
		for _, t := range seriesOf(standing) {
			table.Add(name, s.kindName(t.kind), strconv.Itoa(t.Played), Percent(t.WinRate()), strconv.Itoa(t.Streak),
				t.bestFigure(o.Sort), timeOrDash(t.RecentMeanMS()))
			name = ""
		}
		anyRule, unfinished = anyRule || needsRule(standing, standings), unfinished+standing.Unfinished
	}
	table.Write(w, "")
	key := s.T("Times are in seconds. Last %d is the mean of your last %[1]d wins.", score.RecentWins)
	if anyRule {
		key = s.sentences(key, s.T("A first-click rule other than opening is in brackets."))
	}
	s.footnote(w, "", key)
	s.unfinished(w, "", unfinished, o)
}

func (s Style) bestHeading(by score.Order) string {
	if by == score.ByTime {
		return s.T("Best time")
	}
	return s.bestTitle(by)
}

// bestFigure spells the figure of the first of the best wins.
func (t series) bestFigure(by score.Order) string {
	if len(t.Best) == 0 {
		return "-"
	}
	return figureOrDash(by, t.of.Spec, t.Best[0])
}

// overviewBest lists the top best wins of each line of the overview; 0 is all
// that the standings have.
func (s Style) overviewBest(w io.Writer, standings []app.Standing, o StatsOptions, top int) {
	table := s.newWinTable(s.bestTitle(o.Sort), o.Sort)
	for _, t := range seriesOf(standings...) {
		name := s.shortTitle(t.of, standings, o.AllPlayers)
		if t.kind != score.RankedGame {
			name = s.clauses([]string{name, s.kindName(t.kind)})
		}
		for i, win := range t.Best {
			if top == 0 || i < top {
				table.add(name, i+1, t.of.Spec, win)
			}
			name = ""
		}
	}
	if !table.empty() {
		fmt.Fprintln(w)
		table.write(w, "")
	}
}
