package explain

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// nearEnough is how many cells further than the nearest safe cell another may
// lie, and be chosen for its easier proof.
const nearEnough = 2

// EasiestNear is Easiest for a player who is looking at a cell. It proves that
// cell if it is safe, and otherwise keeps to the safe cells near it. The player's
// flags make no difference, so a review and a puzzle of one position agree.
func EasiestNear(v board.View, at board.Point) (Proof, bool) {
	return (&adviser{View: v}).easiestNear(at)
}

// AdviseNear is Advise with the proof of EasiestNear.
func AdviseNear(v board.View, at board.Point) (Hint, error) {
	a := &adviser{View: v}
	if proof, ok := a.easiestNear(at); ok {
		return a.withWrongFlags(proof.Hint())
	}
	return a.advise(board.Any)
}

func (a *adviser) easiestNear(at board.Point) (Proof, bool) {
	analysis, err := a.analyze()
	if err != nil || len(analysis.Safe) == 0 {
		return Proof{}, false
	}
	away := func(cell int) int { return at.Distance(a.Point(cell)) }
	nearer := func(p, q int) int { return cmp.Compare(away(p), away(q)) }
	reach := away(slices.MinFunc(analysis.Safe, nearer))
	if reach > 0 {
		reach += nearEnough
	}
	s := newSearch(a, func(cell int, is state) bool { return is == safe && away(cell) <= reach })
	s.allFlagged = true
	proof, ok := s.run(slices.SortedStableFunc(slices.Values(s.edge), nearer))
	if ok {
		found := proof.Steps[len(proof.Steps)-1].Safe
		proof.At = slices.MinFunc(found, func(p, q board.Point) int { return nearer(a.Index(p), a.Index(q)) })
	}
	return proof, ok
}
