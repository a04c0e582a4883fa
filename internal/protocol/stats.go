package protocol

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Stats is the reply to stats.
type Stats struct {
	Boards []Standing `json:"boards"`
}

// Standing is one player's record on one kind of board.
type Standing struct {
	Player string `json:"player"`
	Category
	Ranked   Totals `json:"ranked"`
	Practice Totals `json:"practice"`
}

// Totals sums up finished games of one kind.
type Totals struct {
	Played     int      `json:"played"`
	Won        int      `json:"won"`
	Lost       int      `json:"lost"`
	WinRate    *float64 `json:"win_rate"`
	Streak     int      `json:"streak"`
	BestStreak int      `json:"best_streak"`
	MeanMS     *int64   `json:"mean_ms"`
	Best       []Time   `json:"best"`
}

// Time is one of the best times.
type Time struct {
	ID        uint64   `json:"id"`
	ElapsedMS int64    `json:"elapsed_ms"`
	BBBV      int      `json:"bbbv"`
	Pauses    int      `json:"pauses"`
	EndedAt   string   `json:"ended_at"`
	Practice  []string `json:"practice"`
}

// NewStats describes the standings.
func NewStats(standings []app.Standing) Stats {
	return Stats{each(standings, func(s app.Standing) Standing {
		return Standing{s.Player, category(s.Level, s.Category), newTotals(s.Ranked), newTotals(s.Practice)}
	})}
}

func newTotals(t score.Totals) Totals {
	totals := Totals{Played: t.Played, Won: t.Won, Lost: t.Lost(), Streak: t.Streak, BestStreak: t.BestStreak}
	totals.Best = each(t.Best, func(t score.Time) Time {
		return Time{t.ID, t.ElapsedMS, t.BBBV, t.Pauses, instant(t.EndedAtMS), t.Practice.Names()}
	})
	if t.Played > 0 {
		totals.WinRate = new(t.WinRate())
	}
	if t.Timed > 0 {
		totals.MeanMS = new(t.MeanMS())
	}
	return totals
}

// WriteCSV prints a header, and a row for each finished game.
func WriteCSV(w io.Writer, records []app.Record) error {
	out := csv.NewWriter(w)
	// The writer keeps its first error until the end.
	_ = out.Write(strings.Split("id,player,level,rows,cols,mines,first_click,no_guess,kind,status,elapsed_ms,bbbv,clicks,ended_at", ","))
	for _, r := range records {
		kind, status := "practice", board.Lost
		if r.Practice.Ranked() {
			kind = "ranked"
		}
		if r.Won {
			status = board.Won
		}
		_ = out.Write([]string{
			strconv.FormatUint(r.ID, 10), inertText(r.Player), inertText(r.Level),
			strconv.Itoa(r.Rows), strconv.Itoa(r.Cols), strconv.Itoa(r.Mines),
			r.FirstClick.String(), strconv.FormatBool(r.NoGuess), kind, status.String(),
			strconv.FormatInt(r.ElapsedMS, 10), strconv.Itoa(r.BBBV), strconv.Itoa(r.Clicks), instant(r.EndedAtMS),
		})
	}
	out.Flush()
	return out.Error()
}

// inertText stops a spreadsheet from running a name as a formula.
func inertText(name string) string {
	if strings.IndexAny(board.Narrow(strings.TrimSpace(name)), "=+-@") == 0 {
		return "'" + name
	}
	return name
}
