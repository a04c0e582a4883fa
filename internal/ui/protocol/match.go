package protocol

import (
	"fmt"
	"io"
	"time"

	"github.com/minesweeper/minesweeper/internal/bots/referee"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// Match is the reply to match.
type Match struct {
	Games       int     `json:"games"`
	Seed        *string `json:"seed"` // null for boards from files
	Seconds     float64 `json:"seconds"`
	Interrupted bool    `json:"interrupted"`
	Bots        []Bot   `json:"bots"`
	Pairs       []Pair  `json:"pairs"`
}

// Bot is one bot's record. Each game is in Won, Losses or Forfeits, once.
type Bot struct {
	Name          string     `json:"name"`
	Won           int        `json:"won"`
	WinRate       float64    `json:"win_rate"`
	Interval      [2]float64 `json:"interval"`
	Seconds       float64    `json:"seconds"`
	Turns         int        `json:"turns"`
	Losses        Verdicts   `json:"losses"`
	Forfeits      Forfeits   `json:"forfeits"`
	FirstForfeits []Forfeit  `json:"first_forfeits"`
	OutOfStep     bool       `json:"out_of_step"`
}

// Verdicts counts lost games by verdict.
type Verdicts struct {
	Luck      int `json:"luck"`
	Mistake   int `json:"mistake"`
	PoorGuess int `json:"poor_guess"`
	Resigned  int `json:"resigned"`
}

// Forfeits counts forfeited games by cause.
type Forfeits struct {
	Crash   int `json:"crash"`
	Timeout int `json:"timeout"`
	Illegal int `json:"illegal"`
}

// Forfeit is one forfeit in full.
type Forfeit struct {
	Game   int      `json:"game"`
	Cause  string   `json:"cause"`
	Reason string   `json:"reason"`
	Stderr []string `json:"stderr"`
}

// Pair compares two bots on the same boards.
type Pair struct {
	A          string     `json:"a"`
	B          string     `json:"b"`
	OnlyA      int        `json:"only_a"`
	OnlyB      int        `json:"only_b"`
	Difference float64    `json:"difference"`
	Interval   [2]float64 `json:"interval"`
	PValue     float64    `json:"p_value"`
	Real       bool       `json:"real"`
}

// NewMatch describes the games that every bot has played. seed may be nil.
func NewMatch(r referee.Report, seed *uint64, took time.Duration) Match {
	match := Match{Games: r.Games, Seconds: took.Seconds(), Interrupted: r.Games < r.Asked, Bots: each(r.Bots, newBot)}
	if seed != nil {
		match.Seed = new(seedText(*seed))
	}
	match.Pairs = each(r.Pairs(), func(p referee.Pair) Pair {
		low, high := p.Interval()
		return Pair{r.Bots[p.A].Name, r.Bots[p.B].Name, p.OnlyA, p.OnlyB, p.Difference(), [2]float64{low, high}, p.PValue(), p.Real}
	})
	return match
}

func newBot(s referee.Standing) Bot {
	wins, n := s.Wins(), s.Endings
	low, high := wins.Interval()
	return Bot{
		s.Name, wins.Won, wins.WinRate(), [2]float64{low, high}, s.Time.Seconds(), s.Turns,
		Verdicts{n[referee.Luck], n[referee.Mistake], n[referee.PoorGuess], n[referee.Resigned]},
		Forfeits{n[referee.Crash], n[referee.Timeout], n[referee.Illegal]},
		each(s.FirstForfeits, func(f referee.GameForfeit) Forfeit {
			return Forfeit{f.Game, f.Cause.String(), f.Reason.String(), append([]string{}, f.Stderr...)}
		}),
		s.OutOfStep,
	}
}

// MatchCSVHeader names the columns of WriteMatchRows. New ones go at the end.
const MatchCSVHeader = "game,bot,seed,start_row,start_col,status,verdict,forfeit,turns,revealed,elapsed_ms,file"

// WriteMatchRows prints a row for each bot's play of one game.
func WriteMatchRows(w io.Writer, bots []referee.Bot, game referee.Game) error {
	var seed string
	if game.File == "" {
		seed = seedText(game.Seed)
	}
	for i, r := range game.Results {
		verdict, forfeit := r.Ending.String(), ""
		if r.Forfeit != nil {
			verdict, forfeit = forfeit, verdict
		}
		_, err := fmt.Fprintf(w, "%d,%s,%s,%v,%v,%s,%s,%d,%d,%.3f,%s\n", game.Number, csvText(fault.Inert(bots[i].Name)), seed, game.Start,
			wonOrLost(r.Ending == referee.Won), verdict, forfeit, r.Turns, r.Revealed, 1000*r.Time.Seconds(), csvText(fault.Inert(game.File)))
		if err != nil {
			return err
		}
	}
	return nil
}
