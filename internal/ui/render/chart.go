package render

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/minesweeper/minesweeper/internal/score"
)

// The room for a chart's bars.
const (
	chartRows    = 5
	chartColumns = 60
)

// chart draws a bar for each win's time, oldest first, on a scale from zero.
func (s Style) chart(w io.Writer, title string, wins []score.Win) {
	const steps = 8 // in a row
	var slowest int64
	for _, win := range wins {
		slowest = max(slowest, win.ElapsedMS)
	}
	stride := min(max(chartColumns/len(wins), 1), 3)
	first, last := s.date(wins[0].EndedAtMS), s.date(wins[len(wins)-1].EndedAtMS)
	if first != last {
		first = s.T("%s to %s", first, last)
	}
	fmt.Fprintf(w, "\n  %s\n", s.clauses([]string{title, first}))

	table := Table{Align: "r"}
	for row := chartRows - 1; row >= 0; row-- {
		var bars strings.Builder
		for _, win := range wins {
			filled := max(int(win.ElapsedMS*chartRows*steps/max(slowest, 1)), 1) - row*steps
			bar := string([]rune(" ▁▂▃▄▅▆▇█")[min(max(filled, 0), steps)])
			bars.WriteString(PadRight(strings.Repeat(bar, max(stride-1, 1)), stride))
		}
		label := ""
		switch row {
		case chartRows - 1:
			label = s.Seconds(slowest)
		case 0:
			label = "0"
		}
		table.Add(s.Paint(Dim, label), s.Paint(Accent, strings.TrimRight(bars.String(), " ")))
	}
	table.Add("", s.Paint(Dim, s.dateAxis(wins, stride)))
	table.Write(w, "  ")
}

// dateAxis puts a date under the first bar of each day, where there is room.
func (s Style) dateAxis(wins []score.Win, stride int) string {
	const tick, labelColumns = "└", 1 + len(time.DateOnly)
	axis, free := "", 0 // the first column that a label can take
	for i, win := range wins {
		date, column := s.date(win.EndedAtMS), i*stride
		if i == 0 || date != s.date(wins[i-1].EndedAtMS) && column >= free && column+labelColumns <= chartColumns+5 {
			axis, free = PadRight(axis, column)+tick+date, column+labelColumns+1
		}
	}
	return axis
}
