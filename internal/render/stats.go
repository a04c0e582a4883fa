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
)

// pausedMark follows a time that had a pause.
const pausedMark = "p"

// StatsOptions chooses the extras of Stats.
type StatsOptions struct {
	Players bool   // name each standing's player
	Level   string // the one level that was asked for; its recent wins are charted
}

// Stats draws each standing, ranked beside practice.
func (s Style) Stats(w io.Writer, standings []app.Standing, o StatsOptions) {
	switch {
	case len(standings) > 0:
	case o.Level == "" || o.Level == board.CustomLevel:
		fmt.Fprintln(w, s.T("No finished games yet. Start one with: %s", s.Shell.Command("new")))
	default:
		fmt.Fprintln(w, s.T("No finished games yet. Start one with: %s", s.Shell.Command("new "+ShellWord(o.Level))))
	}
	for i, standing := range standings {
		if i > 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintln(w, s.standingTitle(standing, o.Players))
		s.standing(w, standing)
		if o.Level != "" {
			s.chart(w, s.T("Recent ranked wins, oldest first"), standing.Ranked.Recent)
			s.chart(w, s.T("Recent practice wins, oldest first"), standing.Practice.Recent)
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
	if standing.FirstClick != board.Opening {
		about = append(about, s.T("first click %v", standing.FirstClick))
	}
	return s.T("%s (%s)", s.Paint(Accent, title), s.clauses(about))
}

func (s Style) standing(w io.Writer, standing app.Standing) {
	ranked, practice := s.totals(standing.Ranked), s.totals(standing.Practice)
	labels := []string{s.T("Games"), s.T("Win rate"), s.T("Streak"), s.T("Mean win"), "", s.T("Best")}
	var table Table
	table.Add("", s.Paint(Bold, s.T("Ranked")), s.Paint(Bold, s.T("Practice")))
	for i := range max(len(ranked), len(practice)) {
		label := PadLeft(strconv.Itoa(i-len(labels)+1), 4)
		if i < len(labels) {
			label = labels[i]
		}
		table.Add(s.Paint(Dim, label), lineAt(ranked, i), lineAt(practice, i))
	}
	table.Write(w, "  ")

	if slices.ContainsFunc(slices.Concat(standing.Ranked.Best, standing.Practice.Best), func(t score.Time) bool { return t.Pauses > 0 }) {
		fmt.Fprintln(w, " ", s.Paint(Dim, s.T("%s: the game had a pause.", pausedMark)))
	}
	if standing.Practice.Played > 0 {
		fmt.Fprintln(w, " ", s.Paint(Dim, s.T("Practice, because %s.", s.Reasons(standing.Practice.Reasons))))
	}
}

func lineAt(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}

// totals is one column of a standing, a line for each of its labels.
func (s Style) totals(t score.Totals) []string {
	if t.Played == 0 {
		return []string{s.T("none")}
	}
	lines := []string{
		s.T("%d (%d won, %d lost)", t.Played, t.Won, t.Lost()),
		Percent(t.WinRate()),
		s.T("%d (best %d)", t.Streak, t.BestStreak),
	}
	if t.Timed == 0 {
		return lines
	}
	best := Table{Align: "rrlr"}
	best.Add(s.heading(s.T("Time")+" ", "3BV/s", s.T("Date"), s.T("Game"))...)
	for _, win := range t.Best {
		mark, speed := " ", "-"
		if win.Pauses > 0 {
			mark = pausedMark
		}
		if rate, defined := score.PerSecond(win.BBBV, win.ElapsedMS); defined {
			speed = fmt.Sprintf("%.2f", rate)
		}
		best.Add(decimalSeconds(win.ElapsedMS)+mark, speed, s.date(win.EndedAtMS), fmt.Sprint(win.ID))
	}
	return slices.Concat(lines, []string{s.Seconds(t.MeanMS()), ""}, best.Lines())
}

// chart draws a bar for each time, on a scale from zero.
func (s Style) chart(w io.Writer, title string, wins []score.Win) {
	var timesMS []int64
	for _, win := range wins {
		timesMS = append(timesMS, win.ElapsedMS)
	}
	const height, steps = 5, 8
	if len(timesMS) == 0 {
		return
	}
	slowest := slices.Max(timesMS)
	fmt.Fprintf(w, "\n  %s\n", title)
	table := Table{Align: "r"}
	for row := height - 1; row >= 0; row-- {
		var bars strings.Builder
		for _, ms := range timesMS {
			filled := max(int(ms*height*steps/max(slowest, 1)), 1) - row*steps
			bars.WriteRune([]rune(" ▁▂▃▄▅▆▇█")[min(max(filled, 0), steps)])
			if len(timesMS) <= score.RecentKept/2 {
				bars.WriteByte(' ')
			}
		}
		label := ""
		switch row {
		case height - 1:
			label = s.Seconds(slowest)
		case 0:
			label = "0"
		}
		table.Add(s.Paint(Dim, label), s.Paint(Accent, strings.TrimRight(bars.String(), " ")))
	}
	table.Write(w, "  ")
}
