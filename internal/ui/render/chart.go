package render

import (
	"fmt"
	"io"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/format/chart"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// chartWords are those that the terminal's chart and the picture share.
func (s Style) chartWords(c chart.Chart, by score.Order) chart.Labelled {
	axis := [...]string{i18n.Key("seconds"), "3BV/s", i18n.Key("3BV a click"), "STNB"}[by]
	dates, last := s.date(c.Wins[0].MS), s.date(c.Wins[len(c.Wins)-1].MS)
	if dates != last {
		dates = s.T("%s to %s", dates, last)
	}
	return chart.Labelled{
		Chart: c, Zone: s.Zone, AxisTitle: s.Text(axis),
		Subtitle: s.clauses([]string{s.Say(i18n.Count(len(c.Wins), "%d win", "%d wins")), dates}),
		WinKey:   s.T("win"), MedianKey: s.T("median of %d", c.Window), RecordKey: s.T("record"),
		AboveKey: func(count int) string { return s.T("%d off the scale", count) },
	}
}

// Charts words a chart for each kind of game on each board that has a win, the
// one with the most wins first. The standings must have their wins.
func (s Style) Charts(standings []app.Standing, filter app.StatsFilter) (charts []chart.Labelled) {
	s.Color = false
	for _, t := range seriesOf(standings...) {
		c, ok := chart.New(t.of.Spec, t.Wins, filter.Sort)
		if !ok {
			continue
		}
		p := s.chartWords(c, filter.Sort)
		p.Title = s.seriesTitle(t, standings, filter.AllPlayers)
		record := c.Record[len(c.Record)-2]
		figure := fmt.Sprintf("%.3f", record.Figure)
		if filter.Sort == score.ByTime {
			figure = s.T("%s s", figure)
		}
		p.Subtitle = s.T("%s. Record: %s, on %s.", p.Subtitle, figure, s.date(record.MS))
		charts = append(charts, p)
	}
	slices.SortStableFunc(charts, func(a, b chart.Labelled) int { return len(b.Wins) - len(a.Wins) })
	return charts
}

// The room for a chart in the terminal.
const (
	chartFewestSteps, chartMostSteps = 4, 12 // between its rows; more wins earn more
	chartMostWidth                   = 120
)

// grid is a chart's characters, by row from the bottom and then by column.
type grid struct {
	cells   [][]string
	dates   chart.DateAxis
	figures chart.FigureAxis
}

func (g grid) column(at float64) int  { return int(math.Round(at * float64(len(g.cells[0])-1))) }
func (g grid) row(figure float64) int { return int(math.Round(g.height(figure))) }

// height is a figure's place in rows. Those that are off the scale have a row of
// their own above it.
func (g grid) height(figure float64) float64 {
	steps := float64(len(g.figures.Ticks) - 1)
	if !g.figures.Shows(figure) {
		return steps + 1
	}
	return g.figures.At(figure) * steps
}

// chart draws the wins of a series over their dates, if it has two.
func (s Style) chart(w io.Writer, t series, by score.Order) {
	c, _ := chart.New(t.of.Spec, t.Wins, by)
	if len(c.Wins) < 2 {
		return
	}
	words, figures := s.chartWords(c, by), c.FigureAxis(min(chartFewestSteps+len(c.Wins)/2, chartMostSteps))
	labelWidth := len(figures.Ticks[len(figures.Ticks)-1].Label)
	width := max(min(s.pageWidth(), chartMostWidth)-labelWidth-6, 20)
	g := grid{dates: c.DateAxis(width, s.Zone), figures: figures}
	for range len(figures.Ticks) + 1 {
		g.cells = append(g.cells, slices.Repeat([]string{" "}, width))
	}

	dot, above := s.Paint(Dim, "·"), "^"
	if len(c.Wins) > chart.FewWins {
		g.drawDots(c.Wins, dot, above)
	}
	s.drawRecord(g, c.Record)
	s.drawMedian(g, c.Median)
	if len(c.Wins) <= chart.FewWins {
		dot = "●"
		g.drawDots(c.Wins, dot, above)
	}

	key := []string{dot + " " + words.WinKey}
	if len(c.Median) > 0 {
		key = append(key, s.Paint(Accent, "▄▀")+" "+words.MedianKey)
	}
	key = append(key, s.Paint(Alert, "──")+" "+words.RecordKey)
	if count := figures.Above(c.Wins); count > 0 {
		key = append(key, above+" "+words.AboveKey(count))
	}
	fmt.Fprintf(w, "\n  %s\n", s.T("%s: %s", s.Paint(Bold, s.kindTitle(t.kind)), s.clauses([]string{words.Subtitle, s.T("in %s", words.AxisTitle)})))
	indent := strings.Repeat(" ", labelWidth+4)
	if lane := strings.TrimRight(strings.Join(g.cells[len(figures.Ticks)], ""), " "); lane != "" {
		fmt.Fprintln(w, indent+lane)
	}
	for row, tick := range slices.Backward(figures.Ticks) {
		fmt.Fprintln(w, strings.TrimRight("  "+s.Paint(Dim, PadLeft(tick.Label, labelWidth)+" ┤")+strings.Join(g.cells[row], ""), " "))
	}
	fmt.Fprintln(w, indent+s.Paint(Dim, g.dateLabels()))
	fmt.Fprintln(w, indent+strings.Join(key, "   "))
}

func (g grid) drawDots(wins []chart.Point, dot, above string) {
	for _, win := range wins {
		mark := dot
		if !g.figures.Shows(win.Figure) {
			mark = above
		}
		g.cells[g.row(win.Figure)][g.column(g.dates.At(win.MS))] = mark
	}
}

// along yields each column that a line crosses, and its figure on leaving it.
func (g grid) along(line []chart.Point) iter.Seq2[int, float64] {
	columnOf := func(i int) int { return g.column(g.dates.At(line[i].MS)) }
	return func(yield func(int, float64) bool) {
		for i, from := range line {
			to := min(i+1, len(line)-1)
			first, width := columnOf(i), columnOf(to)-columnOf(i)
			if i == to {
				width = 1
			}
			for step := range width {
				if !yield(first+step, from.Figure+(line[to].Figure-from.Figure)*float64(step)/float64(width)) {
					return
				}
			}
		}
	}
}

// drawMedian uses half blocks, which are twice as fine as the rows.
func (s Style) drawMedian(g grid, median []chart.Point) {
	for column, figure := range g.along(median) {
		row, half := g.row(figure), "▀"
		if g.height(figure) < float64(row) {
			half = "▄"
		}
		g.cells[row][column] = s.Paint(Accent, half)
	}
}

func (s Style) drawRecord(g grid, corners []chart.Point) {
	row := g.row(corners[0].Figure)
	for column, figure := range g.along(corners) {
		put := func(row int, line string) { g.cells[row][column] = s.Paint(Alert, line) }
		next := g.row(figure)
		for between := min(row, next) + 1; between < max(row, next); between++ {
			put(between, "│")
		}
		switch {
		case next < row:
			put(row, "┐")
			put(next, "└")
		case next > row:
			put(row, "┘")
			put(next, "┌")
		default:
			put(row, "─")
		}
		row = next
	}
}

// dateLabels starts each label at its tick, or ends it there at the right edge.
func (g grid) dateLabels() (line string) {
	for _, tick := range g.dates.Ticks {
		column, label := g.column(tick.At), "└"+tick.Label
		if column+len(tick.Label) >= len(g.cells[0]) {
			column, label = column-len(tick.Label), tick.Label+"┘"
		}
		if line == "" || column > ansi.StringWidth(line) {
			line = PadRight(line, column) + label
		}
	}
	return line
}
