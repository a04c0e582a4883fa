package render

import (
	"fmt"
	"io"
	"time"

	"github.com/minesweeper/minesweeper/internal/bots/simulate"
)

// Simulation reports the games that were played of those asked for.
func (s Style) Simulation(w io.Writer, level string, asked simulate.Options, r simulate.Result, took time.Duration) {
	low, high := r.Interval()
	var table Table
	table.Add(s.Paint(Dim, s.T("Board")), s.T("%s (%s)", level, s.Spec(asked.Spec)))
	table.Add(s.Paint(Dim, s.T("Solver")), s.T("strategy %v, first click %v", asked.Strategy, asked.FirstClick))
	table.Add(s.Paint(Dim, s.T("Games")), s.T("%d, from seed %d, in %s", r.Games, asked.Seed, s.Seconds(took.Milliseconds())))
	table.Add(s.Paint(Dim, s.T("Won")), s.T("%d: %s (95%% interval %.2f%% to %.2f%%)", r.Won, s.Paint(Bold, fmt.Sprintf("%.2f%%", 100*r.WinRate())), 100*low, 100*high))
	table.Add(s.Paint(Dim, s.T("Guesses")), s.T("%d (%.2f a game)", r.Guesses, float64(r.Guesses)/float64(max(r.Games, 1))))
	table.Write(w, "")
	if r.Games < asked.Games {
		fmt.Fprintln(w, s.T("Interrupted after %d of %d games.", r.Games, asked.Games))
	}
}
