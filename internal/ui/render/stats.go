package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
	"github.com/minesweeper/minesweeper/internal/ui/shellwords"
)

// pausedMark follows a time that had a pause.
const pausedMark = "p"

// StatsOptions says how the standings were chosen, and what goes with them.
type StatsOptions struct {
	app.StatsFilter
	AllBest   bool // an overview lists the best wins even if they overflow a screen
	WorldSums []score.WorldSum
	NowMS     int64 // for the age of a record that stands
}

// series is a standing's games of one kind.
type series struct {
	*score.Totals
	app.History
	of   app.Standing
	kind score.Kind
}

// seriesOf lists the kinds of game that each standing has.
func seriesOf(standings ...app.Standing) (all []series) {
	for _, standing := range standings {
		for kind, totals := range standing.ByKind() {
			if totals.Played > 0 {
				all = append(all, series{totals, standing.History[kind], standing, score.Kind(kind)})
			}
		}
	}
	return all
}

func (s Style) kindTitle(kind score.Kind) string {
	return s.Text([...]string{i18n.Key("Ranked"), i18n.Key("Practice"), i18n.Key("Imported")}[kind])
}

// Stats draws the standings: the tables that the filter asks for, or else a page
// for each board of its level, or else an overview.
func (s Style) Stats(w io.Writer, standings []app.Standing, o StatsOptions) {
	switch {
	case len(standings) == 0:
		fmt.Fprintln(w, s.noResults(o.StatsFilter))
	case o.By.Known || o.Records:
		s.histories(w, standings, o)
	case o.Level == "":
		s.overview(w, standings, o)
	default:
		for i, standing := range standings {
			if i > 0 {
				fmt.Fprintln(w)
			}
			fmt.Fprintln(w, s.standingTitle(standing, standings, o.AllPlayers))
			s.boardPage(w, standing, o)
		}
	}
	for _, sum := range o.WorldSums {
		s.worldSum(w, sum, o.AllPlayers)
	}
}

func (s Style) noResults(filter app.StatsFilter) string {
	switch {
	case filter.ChoosesGames():
		return s.T("No finished game passes these filters.")
	case filter.Level == "" || filter.Level == board.CustomLevel:
		return s.T("No finished games yet. Start one with: %s", s.Shell.Command("new"))
	}
	return s.T("No finished games on this board yet. Start one with: %s", s.Shell.Command("new "+shellwords.Quote(filter.Level)))
}

// ClassicBeginner points to the games on other programs' beginner board.
func (s Style) ClassicBeginner(games int) string {
	size := score.WorldLevels()[0].Name()
	return s.T("Other programs' beginner board is %s, and has %v. See: %s", size, gameCount(games), s.Shell.Command("stats "+size))
}

func gameCount(n int) i18n.Message { return i18n.Count(n, "%d game", "%d games") }

// needsRule reports whether a standing's name must give its first-click rule. A
// replay does not say what its rule was, so imported games give theirs only to be
// told from another standing.
func needsRule(standing app.Standing, among []app.Standing) bool {
	if standing.FirstClick == board.Opening {
		return false
	}
	return standing.Played() > standing.Imported.Played || slices.ContainsFunc(among, func(other app.Standing) bool {
		differs := other.FirstClick != standing.FirstClick
		other.FirstClick = standing.FirstClick
		return differs && other.Category == standing.Category && other.Player == standing.Player
	})
}

func (s Style) standingTitle(standing app.Standing, among []app.Standing, withPlayer bool) string {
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
	if needsRule(standing, among) {
		about = append(about, s.T("first click %v", standing.FirstClick))
	}
	return s.T("%s (%s)", s.Paint(Accent, title), s.clauses(about))
}

func (s Style) boardPage(w io.Writer, standing app.Standing, o StatsOptions) {
	kinds := seriesOf(standing)
	table := Table{Align: "lrrrrrrr"}
	table.Add(s.heading("", s.T("Games"), s.T("Won"), s.T("Win rate"), s.T("Streak"), s.T("Best streak"), s.T("Mean win"), s.T("Last %d", score.RecentWins))...)
	for _, t := range kinds {
		table.Add(s.Paint(Bold, s.kindTitle(t.kind)), strconv.Itoa(t.Played), strconv.Itoa(t.Won), Percent(t.WinRate()),
			strconv.Itoa(t.Streak), strconv.Itoa(t.BestStreak), timeOrDash(t.MeanMS(), t.Timed > 0), timeOrDash(t.RecentMeanMS()))
	}
	table.Write(w, "  ")
	s.unfinished(w, "  ", standing.Unfinished, o)
	if standing.Practice.Played > 0 {
		s.footnote(w, "  ", s.T("Practice, because %s.", s.Reasons(standing.Practice.Reasons)))
	}

	best := s.newWinTable(s.bestTitle(o.Sort), o.Sort)
	for _, t := range kinds {
		name := s.Paint(Bold, s.kindTitle(t.kind))
		for i, win := range t.Best {
			best.add(name, i+1, standing.Spec, win)
			name = ""
		}
	}
	if !best.empty() {
		fmt.Fprintln(w)
		best.write(w, "  ")
	}
	if o.Sort == score.BySTNB && !score.HasSTNB(standing.Spec) {
		s.footnote(w, "  ", s.noSTNB())
	}
	for _, t := range kinds {
		s.chart(w, t, o.Sort)
	}
}

// unfinished counts the games with no result, unless a filter that cannot judge
// them is in force.
func (s Style) unfinished(w io.Writer, indent string, games int, o StatsOptions) {
	if games > 0 && !o.ChoosesGames() {
		s.footnote(w, indent, s.Say(i18n.Count(games, "%d more game was begun and left unfinished.", "%d more games were begun and left unfinished.")))
	}
}

func (s Style) bestTitle(by score.Order) string {
	return s.Text([...]string{i18n.Key("Best times"), i18n.Key("Best 3BV/s"), i18n.Key("Best efficiency"), i18n.Key("Best STNB")}[by])
}

func timeOrDash(ms int64, defined bool) string {
	if !defined {
		return "-"
	}
	return decimalSeconds(ms)
}

func rateOrDash(rate float64, defined bool) string {
	if !defined {
		return "-"
	}
	return fmt.Sprintf("%.2f", rate)
}

func figureOrDash(by score.Order, spec board.Spec, win score.Time) string {
	switch figure, defined := by.Figure(spec, win); {
	case by == score.ByTime:
		return decimalSeconds(win.ElapsedMS)
	case by == score.ByEfficiency && defined:
		return fmt.Sprintf("%.0f%%", 100*figure)
	default:
		return rateOrDash(figure, defined)
	}
}

// winTable lists wins, a row each.
type winTable struct {
	Table
	style    Style
	figure   score.Order    // of the column after 3BV/s
	titles   map[int]string // names too wide for their rows, by the index of the row that they go above
	anyPause bool
}

// newWinTable takes the headings of the first column and of any after the usual.
func (s Style) newWinTable(first string, by score.Order, more ...string) *winTable {
	t := &winTable{Table: Table{Align: "lrrrrrlrl"}, style: s, figure: score.ByEfficiency, titles: map[int]string{}}
	figure := s.T("Efficiency")
	if by == score.BySTNB {
		t.figure, figure = by, "STNB"
	}
	t.Add(s.heading(append([]string{first, "", s.T("Time") + " ", "3BV", "3BV/s", figure, s.T("Date"), s.T("Game")}, more...)...)...)
	return t
}

// add takes a win's place among the others, or 0 if it has none.
func (t *winTable) add(name string, place int, spec board.Spec, win score.Time, more ...string) {
	const widestName = 22 // that leaves room for the other columns in 80
	if ansi.StringWidth(name) > widestName {
		t.titles[len(t.rows)], name = name, ""
	}
	number, mark := "", " "
	if place > 0 {
		number = t.style.Paint(Dim, strconv.Itoa(place))
	}
	if win.Pauses > 0 {
		mark, t.anyPause = pausedMark, true
	}
	t.Add(append([]string{
		name, number, decimalSeconds(win.ElapsedMS) + mark, strconv.Itoa(win.BBBV),
		figureOrDash(score.BySpeed, spec, win), figureOrDash(t.figure, spec, win), t.style.date(win.EndedAtMS), fmt.Sprint(win.ID),
	}, more...)...)
}

func (t *winTable) empty() bool { return len(t.rows) == 1 }

func (t *winTable) write(w io.Writer, indent string) {
	for i, line := range t.Lines() {
		if title, has := t.titles[i]; has {
			fmt.Fprintln(w, indent+title)
		}
		fmt.Fprintln(w, indent+line)
	}
	if t.anyPause {
		t.style.footnote(w, indent, t.style.T("%s: the game had a pause.", pausedMark))
	}
}
