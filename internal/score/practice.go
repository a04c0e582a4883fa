// Package score holds the rules of timing and ranking: the game clock, what
// makes a game practice, and how results add up. It reads no clock itself.
package score

// Practice is the set of reasons why a game is not ranked; a ranked game has
// none. The values are stored in data files.
type Practice uint16

// The reasons.
const (
	ChosenSeed   Practice = 1 << iota // the player chose the seed
	KnownBoard                        // the layout came from a file or another game
	Hinted                            // hint or analyze
	Solved                            // the solver played
	Undone                            // a move was taken back
	Peeked                            // the mines were shown, exported or played again
	Copied                            // the game is a copy of a saved position
	ClockStepped                      // the system clock stepped back
	Imported                          // it was played in another program
)

// Ranked reports whether there is no reason.
func (p Practice) Ranked() bool { return p == 0 }

// Names lists the reasons as JSON spells them. It is never nil.
func (p Practice) Names() []string {
	names := []string{}
	for bit, name := range [...]string{"seed", "board", "hint", "solve", "undo", "peek", "copy", "clock", "imported"} {
		if p>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return names
}

// Kind is the totals that a game counts in.
type Kind uint8

// The kinds.
const (
	RankedGame Kind = iota
	PracticeGame
	ImportedGame

	Kinds = iota // how many there are
)

func (k Kind) String() string { return [...]string{"ranked", "practice", "imported"}[k] }

// Kind is that of a game with these reasons. A copy of an imported game is played
// here, and so is practice.
func (p Practice) Kind() Kind {
	switch {
	case p.Ranked():
		return RankedGame
	case p&(Imported|Copied) == Imported:
		return ImportedGame
	}
	return PracticeGame
}
