package render

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// MatchAbout is what a match's report says beside the results.
type MatchAbout struct {
	app.MatchBoards
	Took         time.Duration
	Kept         app.KeptGames
	ForfeitsSeen bool // they are on the screen already
}

// Match reports a match. It fits 80 columns, in a file as on a terminal.
func (s Style) Match(w io.Writer, about MatchAbout, r referee.Report) {
	s = s.within80Columns()
	var head Table
	if about.Seed == nil {
		head.Add(s.Paint(Dim, s.T("Board")), s.T("from %s", shellwords.Quote(about.Path)))
	} else {
		head.Add(s.Paint(Dim, s.T("Board")), s.T("%s (%s), first reveal %v", s.BoardName(about.Level, about.Category), s.Spec(about.Category.Spec), about.Start))
		head.Add(s.Paint(Dim, s.T("Seed")), strconv.FormatUint(*about.Seed, 10))
	}
	head.Add(s.Paint(Dim, s.T("Games")), s.T("%d for each bot, in %s", r.Games, s.Seconds(about.Took.Milliseconds())))
	names, shortened := botNames(r.Bots)
	for _, i := range shortened {
		head.Add(s.Paint(Dim, s.T("Bot %d", i+1)), fault.Inert(r.Bots[i].Name))
	}
	head.Write(w, "")
	if r.Games > 0 {
		s.standings(w, names, r)
		if s.endings(w, s.T("Lost by"), []referee.Ending{referee.Luck, referee.PoorGuess, referee.Mistake, referee.Resigned}, names, r) {
			s.footnote(w, "", s.T("Luck: it had to guess, and chose well. Poor guess: it had to guess, but chose a far too risky cell. Mistake: logic offered a safe cell, or showed the mine."))
		}
		s.endings(w, s.T("Forfeited by"), []referee.Ending{referee.Crash, referee.Timeout, referee.Illegal}, names, r)
		s.pairs(w, names, r)
	}
	if !about.ForfeitsSeen {
		for _, bot := range r.Bots {
			for _, f := range bot.FirstForfeits {
				fmt.Fprintln(w)
				s.Forfeit(w, bot.Bot, f)
			}
		}
	}
	if notes := s.matchNotes(about, r); len(notes) > 0 {
		fmt.Fprintf(w, "\n%s\n", strings.Join(notes, "\n"))
	}
}

// within80Columns is s for a page of at most 80 columns.
func (s Style) within80Columns() Style {
	s.Width = min(s.pageWidth(), UsualWidth)
	return s
}

// botNames returns names that fit a table, and which had to be cut. What tells two
// long commands apart may be anywhere, so a cut name carries the bot's number.
func botNames(bots []referee.Standing) (names []string, shortened []int) {
	const widest = 22
	for i, bot := range bots {
		name := fault.Inert(bot.Name)
		if width := ansi.StringWidth(name); width > widest {
			number := " [" + strconv.Itoa(i+1) + "]"
			name, shortened = ansi.TruncateLeft(name, width-widest+len(number)+2, "…")+number, append(shortened, i)
		}
		names = append(names, name)
	}
	return names, shortened
}

// ranked lists the bots' places, from the most wins down.
func ranked(r referee.Report) []int {
	order := make([]int, len(r.Bots))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return r.Bots[b].Wins().Won - r.Bots[a].Wins().Won })
	return order
}

// decimals is how finely so many games measure a percentage.
func decimals(games int) int {
	if games > 2000 {
		return 2
	}
	return 1
}

func (s Style) standings(w io.Writer, names []string, r referee.Report) {
	percent := func(share float64) string { return strconv.FormatFloat(100*share, 'f', decimals(r.Games), 64) + "%" }
	table := Table{Align: "lrrrrr"}
	table.Add(s.heading(s.T("Bot"), s.T("Won"), s.T("Win rate"), s.T("95%% interval"), s.T("ms a game"), s.T("Forfeits"))...)
	for _, i := range ranked(r) {
		bot := r.Bots[i]
		low, high := bot.Wins().Interval()
		table.Add(names[i], strconv.Itoa(bot.Wins().Won), s.Paint(Bold, percent(bot.Wins().WinRate())), s.T("%s to %s", percent(low), percent(high)),
			strconv.FormatFloat(1000*bot.Time.Seconds()/float64(r.Games), 'f', 2, 64), s.faultCount(bot.Forfeits()))
	}
	fmt.Fprintln(w)
	table.Write(w, "")
}

// faultCount spells a count that should be 0.
func (s Style) faultCount(count int) string {
	if count == 0 {
		return "0"
	}
	return s.Paint(Alert, strconv.Itoa(count))
}

// endings counts some endings for each bot that had one, and reports whether any did.
func (s Style) endings(w io.Writer, title string, columns []referee.Ending, names []string, r referee.Report) bool {
	bots := slices.DeleteFunc(ranked(r), func(i int) bool {
		return !slices.ContainsFunc(columns, func(e referee.Ending) bool { return r.Bots[i].Endings[e] > 0 })
	})
	if len(bots) == 0 {
		return false
	}
	table, titles := Table{Align: "lrrrr"}, []string{title}
	for _, e := range columns {
		titles = append(titles, s.ending(e))
	}
	table.Add(s.heading(titles...)...)
	for _, i := range bots {
		row := []string{names[i]}
		for _, e := range columns {
			row = append(row, strconv.Itoa(r.Bots[i].Endings[e]))
		}
		table.Add(row...)
	}
	fmt.Fprintln(w)
	table.Write(w, "")
	return true
}

func (s Style) ending(e referee.Ending) string {
	return s.Text([...]string{
		referee.Luck: i18n.Key("Luck"), referee.PoorGuess: i18n.Key("Poor guess"), referee.Mistake: i18n.Key("Mistake"), referee.Resigned: i18n.Key("Resigning"),
		referee.Crash: i18n.Key("Crash"), referee.Timeout: i18n.Key("Timeout"), referee.Illegal: i18n.Key("Illegal"),
	}[e])
}

// MatchNotes is what a match that prints CSV says at its end; it may be empty.
func (s Style) MatchNotes(about MatchAbout, r referee.Report) string {
	notes := s.within80Columns().matchNotes(about, r)
	if about.Seed != nil {
		notes = slices.Insert(notes, 0, s.T("The match's seed was %d.", *about.Seed))
	}
	return strings.Join(notes, "\n")
}

func (s Style) matchNotes(about MatchAbout, r referee.Report) (notes []string) {
	note := func(due bool, text string) {
		if due {
			notes = append(notes, s.wrapped(text))
		}
	}
	note(r.Games < r.Asked, s.T("Interrupted after %d of %d games.", r.Games, r.Asked))
	for _, bot := range r.Bots {
		note(bot.OutOfStep, s.T("%s gave more answers than it had turns, which may have spoilt its games. It must print one line a turn, and none when the status is won or lost.", fault.Inert(bot.Name)))
	}
	note(about.TooFew, s.T("There were fewer boards than games, and each board is played once."))
	note(about.Repeats > 0, s.Say(i18n.Count(about.Repeats, "%d board repeats an earlier one, so the intervals are too narrow.", "%d boards repeat earlier ones, so the intervals are too narrow.")))
	note(r.EndedAtOnce > 0, s.Say(i18n.Count(r.EndedAtOnce, "The first reveal ended %d game by itself, alike for every bot.", "The first reveal ended %d games by itself, alike for every bot.")))
	note(about.Seed != nil && referee.Guessable(*about.Seed) && slices.ContainsFunc(r.Bots, referee.Standing.IsProgram),
		s.T("A bot could guess a seed this small. For a contest, leave out --seed."))
	switch kept := about.Kept; {
	case kept.Count > 0:
		note(true, s.T("Kept %v in %s. Study one with:", i18n.Count(kept.Count, "%d lost game", "%d lost games"), shellwords.Quote(kept.Folder)))
		notes = append(notes, "  "+s.Shell.Program+"review "+shellwords.QuotePath(kept.Example))
	case kept.Folder != "":
		note(true, s.T("No game was lost, so none was kept."))
	}
	return notes
}

// Forfeit tells of a forfeit, with the end of the bot's stderr.
func (s Style) Forfeit(w io.Writer, bot referee.Bot, f referee.GameForfeit) {
	s = s.within80Columns()
	fmt.Fprintln(w, s.T("%s: %s forfeits game %d.", s.Paint(Alert, s.ending(f.Cause)), fault.Inert(bot.Name), f.Game))
	s.indented(w, "  ", s.Say(f.Reason))
	for _, line := range f.Stderr {
		fmt.Fprintln(w, s.Paint(Dim, "  stderr|"), line)
	}
}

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
