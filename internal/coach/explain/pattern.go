package explain

// Pattern is a kind of deduction, as players name it once the known mines are
// taken off the numbers. The values are stored in data files, and rise with
// the difficulty.
type Pattern uint8

// The patterns.
const (
	NoPattern    Pattern = iota // a guess
	Basic                       // one number
	OneOne                      // a 1 whose cells all touch another 1
	OneTwo                      // a 2 with only one cell that a 1 does not touch
	OneTwoOne                   // in a straight line
	OneTwoTwoOne                // in a straight line
	Pair                        // any other two numbers
	Chain                       // three numbers or more
	MineCount                   // the total of mines
)

// Patterns lists the patterns but for NoPattern, easiest first.
func Patterns() []Pattern {
	return []Pattern{Basic, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Pair, Chain, MineCount}
}

// String is the pattern's name, which scripts see. It is empty for NoPattern.
func (p Pattern) String() string {
	if p > MineCount {
		return ""
	}
	return [...]string{"", "basic", "1-1", "1-2", "1-2-1", "1-2-2-1", "pair", "chain", "mine-count"}[p]
}
