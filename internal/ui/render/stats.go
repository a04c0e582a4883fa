package render

import (
	"fmt"
	"io"
	"strconv"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// pausedMark follows a time that had a pause.
const pausedMark = "p"

// StatsOptions says how the standings were chosen.
type StatsOptions struct {
	Players  bool   // name each standing's player
	Level    string // the one level that was asked for; its recent wins are charted
	Filtered bool   // the totals are of only some of the games
	Sort     app.Order
}

// kindOfTotals is one of a standing's three totals, with its words.
type kindOfTotals struct {
	score.Totals
	name, chartTitle string
}

// kindsPlayed lists the standing's totals that have a game.
func (s Style) kindsPlayed(standing app.Standing) (played []kindOfTotals) {
	for _, kind := range [...]kindOfTotals{
		{standing.Ranked, s.T("Ranked"), s.T("Recent ranked wins")},
		{standing.Practice, s.T("Practice"), s.T("Recent practice wins")},
		{standing.Imported, s.T("Imported"), s.T("Recent imported wins")},
	} {
		if kind.Played > 0 {
			played = append(played, kind)
		}
	}
	return played
}

// Stats draws each standing.
func (s Style) Stats(w io.Writer, standings []app.Standing, o StatsOptions) {
	switch {
	case len(standings) > 0:
	case o.Filtered:
		fmt.Fprintln(w, s.T("No finished game passes these filters."))
	case o.Level == "" || o.Level == board.CustomLevel:
		fmt.Fprintln(w, s.T("No finished games yet. Start one with: %s", s.Shell.Command("new")))
	default:
		fmt.Fprintln(w, s.T("No finished games yet. Start one with: %s", s.Shell.Command("new "+shellwords.Quote(o.Level))))
	}
	for i, standing := range standings {
		if i > 0 {
			fmt.Fprintln(w)
		}
		kinds := s.kindsPlayed(standing)
		fmt.Fprintln(w, s.standingTitle(standing, o.Players))
		s.totals(w, kinds)
		// A game with no result has nothing for the filters to look at.
		if standing.Unfinished > 0 && !o.Filtered {
			s.footnote(w, "  ", s.Say(i18n.Count(standing.Unfinished, "%d more game was begun and left unfinished.", "%d more games were begun and left unfinished.")))
		}
		if standing.Practice.Played > 0 {
			s.footnote(w, "  ", s.T("Practice, because %s.", s.Reasons(standing.Practice.Reasons)))
		}
		s.bestWins(w, kinds, o.Sort)
		for _, kind := range kinds {
			if o.Level != "" && len(kind.Recent) > 1 {
				s.chart(w, kind.chartTitle, kind.Recent)
			}
		}
	}
}

func (s Style) standingTitle(standing app.Standing, withPlayer bool) string {
	title, about := s.LevelName(standing.Level), []string{s.Spec(standing.Spec)}
	if withPlayer {
		title = s.T("%s: %s", standing.Player, title)
	}
	if standing.NoGuess {
		about = append(about, s.T("no-guess"))
	}
	if standing.Fair {
		about = append(about, s.T("fair"))
	}
	// A replay does not say what protection its first click had.
	if standing.FirstClick != board.Opening && standing.Ranked.Played+standing.Practice.Played > 0 {
		about = append(about, s.T("first click %v", standing.FirstClick))
	}
	return s.T("%s (%s)", s.Paint(Accent, title), s.clauses(about))
}

func (s Style) totals(w io.Writer, kinds []kindOfTotals) {
	table := Table{Align: "lrrrrrr"}
	table.Add(s.heading("", s.T("Games"), s.T("Won"), s.T("Win rate"), s.T("Streak"), s.T("Best streak"), s.T("Mean win"))...)
	for _, t := range kinds {
		mean := "-"
		if t.Timed > 0 {
			mean = s.Seconds(t.MeanMS())
		}
		table.Add(s.Paint(Bold, t.name), strconv.Itoa(t.Played), strconv.Itoa(t.Won), Percent(t.WinRate()),
			strconv.Itoa(t.Streak), strconv.Itoa(t.BestStreak), mean)
	}
	table.Write(w, "  ")
}

func (s Style) bestWins(w io.Writer, kinds []kindOfTotals, by app.Order) {
	title := [...]string{app.ByTime: i18n.Key("Best times"), app.BySpeed: i18n.Key("Best 3BV/s"), app.ByEfficiency: i18n.Key("Best efficiency")}[by]
	table := Table{Align: "lrrrrrlr"}
	table.Add(s.heading(s.Text(title), "", s.T("Time")+" ", "3BV", "3BV/s", s.T("Efficiency"), s.T("Date"), s.T("Game"))...)
	anyPause := false
	for _, kind := range kinds {
		name := s.Paint(Bold, kind.name)
		for i, win := range kind.Best {
			mark, speed, efficiency := " ", "-", "-"
			if win.Pauses > 0 {
				mark, anyPause = pausedMark, true
			}
			if rate, defined := win.Performance().BBBVPerSecond(); defined {
				speed = fmt.Sprintf("%.2f", rate)
			}
			if share, defined := win.Performance().Efficiency(); defined {
				efficiency = fmt.Sprintf("%.0f%%", 100*share)
			}
			table.Add(name, s.Paint(Dim, strconv.Itoa(i+1)), decimalSeconds(win.ElapsedMS)+mark, strconv.Itoa(win.BBBV),
				speed, efficiency, s.date(win.EndedAtMS), fmt.Sprint(win.ID))
			name = ""
		}
	}
	if len(table.rows) > 1 {
		fmt.Fprintln(w)
		table.Write(w, "  ")
	}
	if anyPause {
		s.footnote(w, "  ", s.T("%s: the game had a pause.", pausedMark))
	}
}
