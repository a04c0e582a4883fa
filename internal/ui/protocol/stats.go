package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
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
	Ranked     Totals `json:"ranked"`
	Practice   Totals `json:"practice"`
	Imported   Totals `json:"imported"`
	Unfinished int    `json:"unfinished"`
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
	ID         uint64   `json:"id"`
	ElapsedMS  int64    `json:"elapsed_ms"`
	BBBV       int      `json:"bbbv"`
	Pauses     int      `json:"pauses"`
	EndedAt    string   `json:"ended_at"`
	Practice   []string `json:"practice"`
	BBBVPerS   *float64 `json:"bbbv_per_s"`
	Efficiency *float64 `json:"efficiency"`
}

// NewStats describes the standings.
func NewStats(standings []app.Standing) Stats {
	return Stats{each(standings, func(s app.Standing) Standing {
		return Standing{s.Player, category(s.Level, s.Category), newTotals(s.Ranked), newTotals(s.Practice), newTotals(s.Imported), s.Unfinished}
	})}
}

func newTotals(t score.Totals) Totals {
	totals := Totals{Played: t.Played, Won: t.Won, Lost: t.Lost(), Streak: t.Streak, BestStreak: t.BestStreak}
	totals.Best = each(t.Best, func(t score.Time) Time {
		p := t.Performance()
		return Time{t.ID, t.ElapsedMS, t.BBBV, t.Pauses, instant(t.EndedAtMS), t.Practice.Names(), orNull(p.BBBVPerSecond()), orNull(p.Efficiency())}
	})
	if t.Played > 0 {
		totals.WinRate = new(t.WinRate())
	}
	if t.Timed > 0 {
		totals.MeanMS = new(t.MeanMS())
	}
	return totals
}
