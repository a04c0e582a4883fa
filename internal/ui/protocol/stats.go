package protocol

import (
	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Stats is the reply to stats.
type Stats struct {
	Boards    []Standing `json:"boards"`
	WorldSums []WorldSum `json:"world_ranking,omitzero"`
}

// WorldSum is the sum by which the world ranking would place a player.
type WorldSum struct {
	Player string `json:"player"`
	SumMS  int64  `json:"sum_ms"`
	Best   []Time `json:"best"`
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
	Played       int      `json:"played"`
	Won          int      `json:"won"`
	Lost         int      `json:"lost"`
	WinRate      *float64 `json:"win_rate"`
	Streak       int      `json:"streak"`
	BestStreak   int      `json:"best_streak"`
	MeanMS       *int64   `json:"mean_ms"`
	Best         []Time   `json:"best"`
	RecentMeanMS *int64   `json:"recent_mean_ms"`
	Records      []Time   `json:"records,omitzero"`
	Groups       []Group  `json:"groups,omitzero"`
}

// Group sums up the games that share a period or a 3BV.
type Group struct {
	Key          string   `json:"key"`
	Played       int      `json:"played"`
	Won          int      `json:"won"`
	WinRate      float64  `json:"win_rate"`
	BestMS       *int64   `json:"best_ms"`
	MedianMS     *int64   `json:"median_ms"`
	MeanBBBVPerS *float64 `json:"mean_bbbv_per_s"`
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
	STNB       *float64 `json:"stnb"`
}

// NewStats describes the standings, and the world ranking's sums unless they are nil.
func NewStats(standings []app.Standing, sums []score.WorldSum) Stats {
	stats := Stats{Boards: each(standings, func(s app.Standing) Standing {
		return Standing{
			s.Player, category(s.Level, s.Category),
			newTotals(s, score.RankedGame), newTotals(s, score.PracticeGame), newTotals(s, score.ImportedGame), s.Unfinished,
		}
	})}
	if sums != nil {
		stats.WorldSums = each(sums, newWorldSum)
	}
	return stats
}

func newWorldSum(sum score.WorldSum) WorldSum {
	reply := WorldSum{Player: sum.Player}
	reply.SumMS, _ = sum.SumMS()
	for i, level := range score.WorldLevels() {
		reply.Best = append(reply.Best, newTime(level.Spec, sum.Best[i].Value))
	}
	return reply
}

func newTime(spec board.Spec, t score.Time) Time {
	return Time{
		t.ID, t.ElapsedMS, t.BBBV, t.Pauses, instant(t.EndedAtMS), t.Practice.Names(),
		orNull(score.BySpeed.Figure(spec, t)), orNull(score.ByEfficiency.Figure(spec, t)), orNull(score.BySTNB.Figure(spec, t)),
	}
}

func newGroup(g score.Group) Group {
	return Group{g.Key, g.Played, g.Won, g.WinRate(), orNull(g.BestMS()), orNull(g.MedianMS()), orNull(g.MeanSpeed())}
}

func newTotals(s app.Standing, kind score.Kind) Totals {
	t, history := s.ByKind()[kind], s.History[kind]
	onBoard := func(win score.Time) Time { return newTime(s.Spec, win) }
	totals := Totals{
		Played: t.Played, Won: t.Won, Lost: t.Lost(), Streak: t.Streak, BestStreak: t.BestStreak,
		WinRate: orNull(t.WinRate(), t.Played > 0), MeanMS: orNull(t.MeanMS(), t.Timed > 0),
		Best: each(t.Best, onBoard), RecentMeanMS: orNull(t.RecentMeanMS()),
	}
	if history.Records != nil {
		totals.Records = each(history.Records, onBoard)
	}
	if history.Groups != nil {
		totals.Groups = each(history.Groups, newGroup)
	}
	return totals
}
