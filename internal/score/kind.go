package score

// Kind is the totals that a game counts in.
type Kind uint8

// The kinds.
const (
	RankedGame Kind = iota
	PracticeGame
	ImportedGame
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
