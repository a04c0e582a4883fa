package referee

import (
	"time"

	"github.com/minesweeper/minesweeper/internal/bots/simulate"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
)

// Ending is how a bot's game ended.
type Ending uint8

// The endings: a win, the verdicts on a loss, and the causes of a forfeit.
const (
	Won Ending = iota
	Luck
	PoorGuess
	Mistake
	Resigned
	Crash
	Timeout
	Illegal
	endings
)

// String is the ending's name in JSON, CSV and the names of files.
func (e Ending) String() string {
	return [...]string{"won", "luck", "poor_guess", "mistake", "resigned", "crash", "timeout", "illegal"}[e]
}

// Result is what one bot made of one board.
type Result struct {
	Ending    Ending
	Turns     int
	Revealed  int              // safe cells that were open at the end
	Time      time.Duration    // spent waiting for the bot
	Forfeit   *Forfeit         // if it was one
	Recording engine.Recording // of a game that was not won, if Match.Record
}

// Forfeit is how a bot broke the rules.
type Forfeit struct {
	Cause  Ending
	Reason i18n.Message
	Stderr []string // the bot's last lines there, each safe to print on a terminal
}

// ForfeitsShown is how many of each bot's forfeits are told in full.
const ForfeitsShown = 3

// Standing sums up one bot's games.
type Standing struct {
	Bot
	Games         int
	Endings       [endings]int // how many games had each
	Turns         int
	Time          time.Duration
	FirstForfeits []GameForfeit
	// OutOfStep says that an answer was left over at the end, so that others may
	// have been taken for later turns than they were meant for.
	OutOfStep bool
}

// GameForfeit is a forfeit, and the number of its game.
type GameForfeit struct {
	Game int
	Forfeit
}

// Wins gives the win rate and its interval.
func (s Standing) Wins() simulate.Result { return simulate.Result{Games: s.Games, Won: s.Endings[Won]} }

// Forfeits counts those of every cause.
func (s Standing) Forfeits() int { return s.Endings[Crash] + s.Endings[Timeout] + s.Endings[Illegal] }

// Report sums up the games that every bot has played.
type Report struct {
	Games       int
	Asked       int // more than Games if the match was interrupted
	EndedAtOnce int // games that the first reveal won or lost for every bot
	Bots        []Standing

	only [][]int // only[a][b] counts the boards that a won and b did not
}

func newReport(m Match) Report {
	r := Report{Asked: m.Games}
	for _, bot := range m.Bots {
		r.Bots, r.only = append(r.Bots, Standing{Bot: bot}), append(r.only, make([]int, len(m.Bots)))
	}
	return r
}

func (r *Report) add(game Game) {
	r.Games++
	if first := game.Results[0]; first.Turns == 0 && first.Forfeit == nil {
		r.EndedAtOnce++
	}
	for a, result := range game.Results {
		s := &r.Bots[a]
		s.Games++
		s.Endings[result.Ending]++
		s.Turns += result.Turns
		s.Time += result.Time
		if result.Forfeit != nil && len(s.FirstForfeits) < ForfeitsShown {
			s.FirstForfeits = append(s.FirstForfeits, GameForfeit{game.Number, *result.Forfeit})
		}
		for b, other := range game.Results {
			if result.Ending == Won && other.Ending != Won {
				r.only[a][b]++
			}
		}
	}
}
