package score

// Mode is what a game asks of its player. Code that treats puzzles differently
// asks what the mode Allows, so that a new kind of puzzle is one row here.
type Mode uint8

// The modes.
const (
	ClearBoard   Mode = iota // an ordinary game
	OpenSafeCell             // a puzzle: open one cell that must be safe
)

// Use is something that only some modes allow.
type Use uint8

// The uses.
const (
	Undoing   Use = 1 << iota
	Saving        // under a name
	Reviewing     // and finding mistakes to drill
	Counting      // among a player's games: in results, lists, totals and merges
	Returning     // after it was left for another game
)

// Allows reports whether a game of this mode has a use.
func (m Mode) Allows(use Use) bool {
	return use&[...]Use{
		ClearBoard:   Undoing | Saving | Reviewing | Counting | Returning,
		OpenSafeCell: 0,
	}[m] != 0
}
