package score

import "github.com/minesweeper/minesweeper/internal/board"

// Category is what must be alike for two games' times to be compared.
type Category struct {
	board.Spec
	FirstClick board.FirstClick
	NoGuess    bool
	Fair       bool
}

// Time is one game's entry in a table of best times.
type Time struct {
	ID        uint64
	ElapsedMS int64
	BBBV      int
	Clicks    int
	Pauses    int
	EndedAtMS int64 // Unix milliseconds
	Practice  Practice
}

// Result is a game's first ending.
type Result struct {
	Time
	Category
	Player string
	Won    bool

	// A result that has outlived its game may lack these.
	SolvedBBBV Maybe[int]
	Effective  Maybe[int] // the clicks that changed the board
	ZiNi       Maybe[int] // a large board has none
	Flagless   Maybe[bool]
}

// Timed reports whether the result is a win whose time counts: the solver's
// does not.
func (r Result) Timed() bool { return r.Won && r.Practice&Solved == 0 }

// Details is what a result keeps that no total needs.
type Details struct {
	Source
	Counts Maybe[Counts] // an older release did not keep them
}

// Source is where an imported game came from. Both names are safe to print, and
// either may be empty.
type Source struct {
	File       string // without its folder
	RecordedBy string // the player that the file names
}

// Counts is a game's clicks by their kind, and its board's openings and islands.
type Counts struct{ Reveals, Flags, Chords, Openings, Islands int }

// DetailedResult is a result with its details.
type DetailedResult struct {
	Result
	Details
}

// FairLoss says why a move lost a fair game. It is zero for any other ending.
type FairLoss struct {
	Cause FairCause
	Safe  board.Point // a cell that the player could have opened instead
}

// FairCause is a way to lose a fair game. The values are stored in data files.
type FairCause uint8

// The causes.
const (
	NeedlessGuess FairCause = iota + 1
	ProvedMine
	TooTangled // the position could not be counted, so the mines stayed
)

// Maybe is a figure that can be absent, which is not the same as zero.
type Maybe[T comparable] struct {
	Value T
	Known bool
}

// Some is a figure that is known.
func Some[T comparable](value T) Maybe[T] { return Maybe[T]{value, true} }

// Ptr returns the figure, or nil if it is absent.
func (m Maybe[T]) Ptr() *T {
	if !m.Known {
		return nil
	}
	return &m.Value
}
