package review

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
)

// Tally adds up the reviews of some games.
type Tally struct {
	Games, Won                             int
	Luck, Mistake, PoorGuess, Resigned     int // the losses
	Moves                                  int // that opened cells
	Blunders, NeedlessGuesses, PoorGuesses int

	// Patterns is indexed by explain.Pattern. NoPattern stands for the guesses.
	Patterns [explain.MineCount + 1]PatternTally
}

// PatternTally is how a player fares with one pattern.
type PatternTally struct {
	Missed int // the Avoidable moves that overlooked it
	Fatal  int // those of them that lost a game
	Timed  int // moves that rested on it, and were timed
	MS     int64
}

// Add adds other games.
func (t *Tally) Add(other Tally) {
	t.Games += other.Games
	t.Won += other.Won
	t.Luck += other.Luck
	t.Mistake += other.Mistake
	t.PoorGuess += other.PoorGuess
	t.Resigned += other.Resigned
	t.Moves += other.Moves
	t.Blunders += other.Blunders
	t.NeedlessGuesses += other.NeedlessGuesses
	t.PoorGuesses += other.PoorGuesses
	for i, p := range other.Patterns {
		t.Patterns[i].add(p)
	}
}

func (p *PatternTally) add(other PatternTally) {
	*p = PatternTally{p.Missed + other.Missed, p.Fatal + other.Fatal, p.Timed + other.Timed, p.MS + other.MS}
}

// Thinking adds up all the patterns, and the guesses.
func (t Tally) Thinking() (all PatternTally) {
	for _, p := range t.Patterns {
		all.add(p)
	}
	return all
}

// WinRate is the share of the games that were won.
func (t Tally) WinRate() float64 { return float64(t.Won) / float64(max(t.Games, 1)) }

// MistakeRate is the mistakes of every kind in 100 moves. A count for each game
// would rise as a player learns to live longer.
func (t Tally) MistakeRate() float64 {
	return 100 * float64(t.Blunders+t.NeedlessGuesses+t.PoorGuesses) / float64(max(t.Moves, 1))
}

// MeanMS is the time that a move took, or 0 if none was timed.
func (p PatternTally) MeanMS() int64 { return p.MS / int64(max(p.Timed, 1)) }

// Missed lists the patterns that were missed, the most often first.
func (t Tally) Missed() []explain.Pattern {
	return t.ranked(explain.Patterns(), func(p PatternTally) int64 { return int64(p.Missed) })
}

// Slow lists the patterns that took time, the most first. It may hold NoPattern.
func (t Tally) Slow() []explain.Pattern {
	return t.ranked(append(explain.Patterns(), explain.NoPattern), func(p PatternTally) int64 { return p.MS })
}

func (t Tally) ranked(patterns []explain.Pattern, by func(PatternTally) int64) []explain.Pattern {
	patterns = slices.DeleteFunc(patterns, func(p explain.Pattern) bool { return by(t.Patterns[p]) == 0 })
	slices.SortStableFunc(patterns, func(a, b explain.Pattern) int { return cmp.Compare(by(t.Patterns[b]), by(t.Patterns[a])) })
	return patterns
}

// fewestForTrend is the games that a trend needs.
const fewestForTrend = 4

// Insights is what some games say that a player should work on.
type Insights struct {
	Tally
	// Earlier and Later are the halves of the games. Both are zero if they are too few.
	Earlier, Later Tally
}

// Sum adds up games, which are given newest first.
func Sum(games []Tally) (in Insights) {
	for i, game := range games {
		in.Add(game)
		switch {
		case len(games) < fewestForTrend:
		case i < len(games)/2:
			in.Later.Add(game)
		default:
			in.Earlier.Add(game)
		}
	}
	return in
}

// ToDrill is the pattern that was missed most. If none was, it is the one that
// cost the most time beyond a basic move's; and failing that, NoPattern.
func (in Insights) ToDrill() explain.Pattern {
	if missed := in.Missed(); len(missed) > 0 {
		return missed[0]
	}
	pace := in.Patterns[explain.Basic].MeanMS()
	slow := in.ranked(explain.Patterns()[1:], func(p PatternTally) int64 { return max(p.MS-pace*int64(p.Timed), 0) })
	if len(slow) == 0 {
		return explain.NoPattern
	}
	return slow[0]
}
