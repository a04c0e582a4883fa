package protocol

import (
	"cmp"
	"strings"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/review"
)

// StatsWithInsights is the reply to stats --insights.
type StatsWithInsights struct {
	Stats
	Insights Insights `json:"insights"`
}

// Insights is what the recent games say to work on.
type Insights struct {
	Games    int        `json:"games"`
	Won      int        `json:"won"`
	Losses   Losses     `json:"losses"`
	Resigned int        `json:"resigned"`
	Moves    MoveCounts `json:"moves"`
	Missed   []Missed   `json:"missed"`
	Thinking []Thinking `json:"thinking"`
	Trend    *Trend     `json:"trend"`
	Next     string     `json:"next"`
}

// Losses counts the games that were lost to a mine, by their verdicts.
type Losses struct {
	Luck      int `json:"luck"`
	Mistake   int `json:"mistake"`
	PoorGuess int `json:"poor_guess"`
}

// MoveCounts counts the moves that opened cells, and the mistaken among them.
type MoveCounts struct {
	Total         int `json:"total"`
	Blunder       int `json:"blunder"`
	NeedlessGuess int `json:"needless_guess"`
	PoorGuess     int `json:"poor_guess"`
}

// Missed says how often a pattern was missed, and how often that lost a game.
type Missed struct {
	Pattern string `json:"pattern"`
	Times   int    `json:"times"`
	Fatal   int    `json:"fatal"`
}

// Thinking is the time that went on one pattern, or on guesses.
type Thinking struct {
	Pattern string `json:"pattern"`
	Moves   int    `json:"moves"`
	TotalMS int64  `json:"total_ms"`
	MeanMS  int64  `json:"mean_ms"`
}

// Trend sets the later half of the games beside the earlier.
type Trend struct {
	Earlier Period `json:"earlier"`
	Later   Period `json:"later"`
}

// Period is one half of the games.
type Period struct {
	Games       int     `json:"games"`
	WinRate     float64 `json:"win_rate"`
	MistakeRate float64 `json:"mistakes_per_100_moves"`
	MeanMS      *int64  `json:"mean_move_ms"`
}

// NewStatsWithInsights adds insights to the statistics.
func NewStatsWithInsights(stats Stats, in review.Insights) StatsWithInsights {
	object := Insights{
		Games: in.Games, Won: in.Won, Losses: Losses{in.Luck, in.Mistake, in.PoorGuess}, Resigned: in.Resigned,
		Moves: MoveCounts{in.Moves, in.Blunders, in.NeedlessGuesses, in.PoorGuesses},
		Missed: each(in.Missed(), func(p explain.Pattern) Missed {
			return Missed{p.String(), in.Patterns[p].Missed, in.Patterns[p].Fatal}
		}),
		Thinking: each(in.Slow(), func(p explain.Pattern) Thinking {
			spent := in.Patterns[p]
			return Thinking{cmp.Or(p.String(), "guess"), spent.Timed, spent.MS, spent.MeanMS()}
		}),
		Next: strings.TrimSpace("train " + in.ToDrill().String()),
	}
	if in.Later.Games > 0 {
		object.Trend = &Trend{period(in.Earlier), period(in.Later)}
	}
	return StatsWithInsights{stats, object}
}

func period(t review.Tally) Period {
	p := Period{Games: t.Games, WinRate: t.WinRate(), MistakeRate: t.MistakeRate()}
	if all := t.Thinking(); all.MS > 0 {
		p.MeanMS = new(all.MeanMS())
	}
	return p
}
