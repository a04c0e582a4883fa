package render

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// mostPatterns is the rows of a table of patterns. It keeps the insights to one screen.
const mostPatterns = 3

// Insights says what to work on: why games were lost, which patterns were missed
// and took the time, the trend, and what to drill.
func (s Style) Insights(w io.Writer, in review.Insights) {
	if in.Games == 0 {
		fmt.Fprintln(w, s.T("There is no finished game to review."))
		fmt.Fprintln(w, s.T("Start with a puzzle: %s", s.Paint(Bold, s.Shell.Command("train"))))
		return
	}
	fmt.Fprintln(w, s.Paint(Bold, s.T("%v reviewed: %d won, %d lost.", i18n.Count(in.Games, "%d game", "%d games"), in.Won, in.Games-in.Won)))

	table := Table{Align: "lrr"}
	for _, section := range [...]func(*Table, review.Insights){s.losses, s.missed, s.thinking, s.trend} {
		section(&table, in)
	}
	table.Add()
	table.Write(w, "")

	pattern := in.ToDrill()
	command := s.Paint(Bold, s.Shell.Command(strings.TrimSpace("train "+pattern.String())))
	switch {
	case pattern == explain.NoPattern:
		fmt.Fprintln(w, s.T("No pattern holds you back. Stay sharp with: %s", command))
	case in.Patterns[pattern].Missed > 0:
		fmt.Fprintln(w, s.T("Work on %s, which you miss most: %s", s.PatternName(pattern), command))
	default:
		fmt.Fprintln(w, s.T("Work on %s, which slows you most: %s", s.PatternName(pattern), command))
	}
}

func (s Style) section(table *Table, title string, columns ...string) {
	table.Add()
	table.Add(append([]string{s.Paint(Bold, title)}, s.heading(columns...)...)...)
}

func shareOf(share float64) string { return strconv.Itoa(int(math.Round(100*share))) + "%" }

// shareBar draws a share of a whole.
func (s Style) shareBar(share float64) string {
	const width = 24
	return s.Paint(Dim, strings.Repeat("#", int(math.Ceil(width*share))))
}

func (s Style) losses(table *Table, in review.Insights) {
	lost := in.Games - in.Won
	if lost == 0 {
		return
	}
	s.section(table, s.T("Lost by"), s.T("games"), s.T("share"))
	add := func(cause string, games int) {
		share := float64(games) / float64(lost)
		table.Add("  "+cause, strconv.Itoa(games), shareOf(share), s.shareBar(share))
	}
	add(s.T("a mistake"), in.Mistake)
	add(s.T("a poor guess"), in.PoorGuess)
	add(s.T("bad luck"), in.Luck)
	if in.Resigned > 0 {
		add(s.T("resigning"), in.Resigned)
	}
}

func (s Style) missed(table *Table, in review.Insights) {
	missed := in.Missed()
	if len(missed) == 0 {
		return
	}
	s.section(table, s.T("Missed most"), s.T("times"), s.T("fatal"))
	for _, pattern := range missed[:min(len(missed), mostPatterns)] {
		p := in.Patterns[pattern]
		table.Add("  "+s.PatternName(pattern), strconv.Itoa(p.Missed), strconv.Itoa(p.Fatal), s.shareBar(float64(p.Missed)/float64(in.Thinking().Missed)))
	}
}

func (s Style) pace(p review.PatternTally) string {
	return s.T("%s s", strconv.FormatFloat(float64(p.MeanMS())/1000, 'f', 2, 64))
}

func (s Style) thinking(table *Table, in review.Insights) {
	slow := in.Slow()
	if len(slow) == 0 {
		return
	}
	s.section(table, s.T("Thinking time"), s.T("a move"), s.T("share"))
	for _, pattern := range slow[:min(len(slow), mostPatterns)] {
		p, name := in.Patterns[pattern], s.PatternName(pattern)
		if pattern == explain.NoPattern {
			name = s.T("guesses")
		}
		share := float64(p.MS) / float64(in.Thinking().MS)
		table.Add("  "+name, s.pace(p), shareOf(share), s.shareBar(share))
	}
}

func (s Style) trend(table *Table, in review.Insights) {
	before, now := in.Earlier, in.Later
	if now.Games == 0 {
		return
	}
	s.section(table, s.T("Trend"), s.T("first %d", before.Games), s.T("last %d", now.Games))
	add := func(title, was, is string, improved bool) {
		var change string
		if was != is && improved {
			change = s.Paint(Accent, s.T("better"))
		} else if was != is {
			change = s.Paint(Alert, s.T("worse"))
		}
		table.Add("  "+title, was, is, change)
	}
	add(s.T("games won"), shareOf(before.WinRate()), shareOf(now.WinRate()), now.WinRate() > before.WinRate())
	add(s.T("mistakes in 100 moves"), fmt.Sprintf("%.1f", before.MistakeRate()), fmt.Sprintf("%.1f", now.MistakeRate()), now.MistakeRate() < before.MistakeRate())
	if was, is := before.Thinking(), now.Thinking(); was.MS > 0 && is.MS > 0 {
		add(s.T("time a move"), s.pace(was), s.pace(is), is.MeanMS() < was.MeanMS())
	}
}
