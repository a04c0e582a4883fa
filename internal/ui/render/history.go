package render

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// histories draws the groups and the records of each kind of game on each board.
func (s Style) histories(w io.Writer, standings []app.Standing, o StatsOptions) {
	for i, t := range seriesOf(standings...) {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintln(w, s.seriesTitle(t, standings, o.AllPlayers))
		if o.By.Known {
			s.groups(w, t.Groups, o.By.Value)
		}
		if o.By.Known && o.Records {
			fmt.Fprintln(w)
		}
		if o.Records {
			s.recordWins(w, t, o)
		}
	}
}

func (s Style) seriesTitle(t series, among []app.Standing, withPlayer bool) string {
	return s.clauses([]string{s.standingTitle(t.of, among, withPlayer), s.kindName(t.kind)})
}

func (s Style) groups(w io.Writer, groups []score.Group, by app.Grouping) {
	key := [...]string{i18n.Key("Day"), i18n.Key("Week"), i18n.Key("Month"), i18n.Key("Year"), "3BV"}[by]
	table := Table{Align: "rrrrrrr"}
	table.Add(s.heading(s.Text(key), s.T("Games"), s.T("Won"), s.T("Win rate"), s.T("Best time"), s.T("Median time"), s.T("Mean 3BV/s"))...)
	for _, g := range groups {
		table.Add(g.Key, strconv.Itoa(g.Played), strconv.Itoa(g.Won), Percent(g.WinRate()),
			timeOrDash(g.BestMS()), timeOrDash(g.MedianMS()), rateOrDash(g.MeanSpeed()))
	}
	table.Write(w, "  ")
}

func (s Style) recordWins(w io.Writer, t series, o StatsOptions) {
	switch {
	case o.Sort == score.BySTNB && !score.HasSTNB(t.of.Spec):
		s.footnote(w, "  ", s.noSTNB())
		return
	case len(t.Records) == 0:
		s.footnote(w, "  ", s.T("No win has set a record yet."))
		return
	}
	table := s.newWinTable("", o.Sort, s.T("Stood for"))
	for i, win := range t.Records {
		stood := s.Paint(Bold, s.T("%v so far", lasting(o.NowMS-win.EndedAtMS)))
		switch {
		case i+1 < len(t.Records):
			stood = s.Say(lasting(t.Records[i+1].EndedAtMS - win.EndedAtMS))
		case o.UntilMS.Known && o.UntilMS.Value < o.NowMS: // a later win may have beaten it
			stood = s.T("%v or more", lasting(o.UntilMS.Value-win.EndedAtMS))
		}
		table.add("", 0, t.of.Spec, win, stood)
	}
	table.write(w, "")
}

func (s Style) noSTNB() string { return s.T("Only 8x8/10, intermediate and expert have an STNB.") }

// lasting words a span in the largest unit that it holds twice.
func lasting(ms int64) i18n.Message {
	const day, year = 24 * time.Hour, 8766 * time.Hour
	switch span := time.Duration(max(ms, 0)) * time.Millisecond; {
	case span >= 2*year:
		return i18n.M("%.1f years", float64(span)/float64(year))
	case span >= 2*day:
		return i18n.M("%d days", int(span/day))
	case span >= 2*time.Hour:
		return i18n.M("%d hours", int(span/time.Hour))
	case span >= 2*time.Minute:
		return i18n.M("%d minutes", int(span/time.Minute))
	default:
		return i18n.Count(int(span/time.Second), "%d second", "%d seconds")
	}
}

func (s Style) worldSum(w io.Writer, sum score.WorldSum, withPlayer bool) {
	ms, _ := sum.SumMS()
	title := s.T("World ranking sum: %s", s.Paint(Bold, s.Seconds(ms)))
	if withPlayer {
		title = s.T("%s: %s", sum.Player, title)
	}
	fmt.Fprintf(w, "\n%s\n", title)
	table := s.newWinTable("", score.ByTime)
	for i, level := range score.WorldLevels() {
		name := s.BoardName(board.StandardLevels().NameOf(level.Spec), score.Category{Spec: level.Spec})
		table.add(name, 0, level.Spec, sum.Best[i].Value)
	}
	table.write(w, "  ")
	levels := score.WorldLevels()
	s.footnote(w, "  ", s.T("It takes ranked and imported wins with a 3BV of at least %d, %d and %d.", levels[0].MinBBBV, levels[1].MinBBBV, levels[2].MinBBBV))
}
