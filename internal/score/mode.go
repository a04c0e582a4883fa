package score

// Mode is what a game asks of its player. Code that treats puzzles differently
// asks what the mode Allows, so that a new kind of puzzle is one row here.
type Mode uint8

// The modes. Data files hold the values.
const (
	ClearBoard   Mode = iota // an ordinary game
	OpenSafeCell             // a puzzle: open one cell that must be safe
	FlagMine                 // a puzzle: flag one cell that must be a mine
	MakeGuess                // a puzzle: open a good cell where none is safe
	Rush                     // OpenSafeCell against the clock
)

// Use is something that only some modes allow.
type Use uint8

// The uses.
const (
	Undoing   Use = 1 << iota
	Saving        // under a name
	Reviewing     // and finding mistakes to drill
	Counting      // among a player's games: in results, lists, totals and merges
	Opening       // cells; without it, a flag is the answer
	Learning      // from its answer: it counts in the player's training
	Returning     // after it was left for another game
	Flagging      // all the mines around a number at once
)

// Allows reports whether a game of this mode has a use.
func (m Mode) Allows(use Use) bool {
	return use&[...]Use{
		ClearBoard:   Undoing | Saving | Reviewing | Counting | Returning | Opening | Flagging,
		OpenSafeCell: Opening | Learning,
		FlagMine:     Learning,
		MakeGuess:    Opening | Learning,
		Rush:         Opening,
	}[m] != 0
}
