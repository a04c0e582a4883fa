package guess

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// Trainee is a Planner that shows how it rates its guesses, for tools/fit.
type Trainee struct{ *Planner }

// NewTrainee returns a Trainee at the start of a game.
func NewTrainee(spec board.Spec, strategy Strategy) Trainee {
	return Trainee{NewPlanner(spec, strategy)}
}

// NewHastyTrainee returns a Trainee that rates very few guesses, to play many games out.
func NewHastyTrainee(spec board.Spec) Trainee {
	t := NewTrainee(spec, Fast)
	t.effort = effort{layouts: 200, candidates: 4, leastPromise: 0.95}
	return t
}

// Fitted is the network that the solver uses.
func Fitted() Network { return fitted }

// CopyOf takes up the position of other, which must be due to guess, with exact odds.
func (t Trainee) CopyOf(other Trainee) { t.Frontier.CopyOf(other.Frontier) }

// Unknown is the set of cells that are not settled, in a numbering of its own.
// When a guess is due, it tells apart the positions of one layout.
func (t Trainee) Unknown() board.Bits { return t.Frontier.Unknown }

// Safe returns a cell that is proved safe. Without one, the game is won or a guess is due.
func (t Trainee) Safe() (index int, ok bool) {
	if cell := t.FindSafe(); cell != 0 {
		return t.IndexOf(cell), true
	}
	return 0, false
}

// LeadingSafe returns the safe cell through which Best would play on, if it came to this position.
func (t Trainee) LeadingSafe() (index int, ok bool) {
	t.Budget = solver.PositionSteps
	if lead, ok := t.leadingSafe(); ok && lead != 0 {
		return t.IndexOf(lead), true
	}
	return 0, false
}

// Rivals lists the guesses that are worth rating, best first, leaving out any
// that scores the same as the one before. It is empty if a search settles the
// guess or the odds are not exact. A guess must be due.
func (t Trainee) Rivals() (indexes []int) {
	if !t.Exact || t.UnknownCount == 0 {
		return nil
	}
	t.Budget = guessSteps
	t.choose(effort{layouts: t.effort.layouts, candidates: 20, leastPromise: bestEffort.leastPromise})
	for i, c := range t.candidates {
		if c.score > 0 && (i == 0 || c.score < t.candidates[i-1].score-1e-9) {
			indexes = append(indexes, t.IndexOf(c.at))
		}
	}
	return indexes
}

// Solved is the exact chance of winning, if the last guess came from a search of the whole position.
func (t Trainee) Solved() (chance float64, ok bool) {
	return t.endgame.chance, t.Exact && t.endgame.chance > 0
}

// Rating is what the network makes of opening a cell.
type Rating struct {
	Position [PositionInputs]float32
	Cell     [CellInputs]float32
	Numbers  [9]Outcome // by the number shown
}

// Outcome is one number that a cell could show.
type Outcome struct {
	Chance    float64 // that the cell is safe and shows it
	Worth     float64 // the chance of winning after that
	Estimated bool    // Worth is the network's, from Inputs
	Inputs    [NumberInputs]float32
}

// Score is the chance of winning by opening the cell.
func (r *Rating) Score() (score float64) {
	for i := range r.Numbers {
		score += float64(r.Numbers[i].Chance * r.Numbers[i].Worth)
	}
	return score
}

// Rate rates a guess that is due, or the cell from LeadingSafe. The Rating is
// zero if that is too much work.
func (t Trainee) Rate(index int) (r Rating) {
	if !t.Exact {
		return r
	}
	if t.HasOdds {
		t.findLikelyFifties()
		t.beginLooking()
	}
	cell, l := t.SpotOf(index), &t.lookahead
	numbers, safety := r.Numbers[-t.Cells[cell].Need:], t.safety(cell)
	f := t.tryNumbers(cell, func(i int) {
		numbers[i].Inputs, numbers[i].Estimated = l.number, l.number != [NumberInputs]float32{}
	})
	r.Position, r.Cell = l.position, l.cell
	for i := range numbers {
		numbers[i].Chance, numbers[i].Worth = safety*f.chance[i], f.worth[i]
	}
	return r
}

// PlayOn is the chance of winning after a cell that was rated shows a number,
// as Best finds it by looking one move further. It reports false if Best would not look.
func (t Trainee) PlayOn(index, number int) (worth float64, ok bool) {
	t.Budget = guessSteps
	clear(t.deeper.moves)
	worth = t.scoreAfter(t.SpotOf(index), number, reach{})
	return worth, worth > 0
}

// Regret is how much chance of winning Best's guess gives up, in the eyes of a far
// deeper look at more rivals, and how many positions Best played on from. A guess must be due.
func (t Trainee) Regret() (regret float64, playedOn int) {
	const rivals, margin = 10, 0.06
	if !t.Exact || t.UnknownCount == 0 {
		return 0, 0
	}
	t.Budget = guessSteps
	t.choose(bestEffort)
	if len(t.candidates) < 2 || t.candidates[0].score <= 0 {
		return 0, 0
	}
	all := slices.Clone(t.candidates[:min(rivals, len(t.candidates))])
	t.compareRivals()
	chosen, playedOn, least := t.candidates[0].at, len(t.deeper.moves), all[0].score*(1-margin)
	var best, ours float64
	for _, c := range all {
		t.Budget = guessSteps
		if c.score >= least {
			t.playOn(&c, reach{moves: 6, leastChance: 0.006})
		}
		best = max(best, c.score)
		if c.at == chosen {
			ours = c.score
		}
	}
	return best - ours, playedOn
}
