package puzzle

import (
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/review"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

const (
	// mostPerGame keeps one careless game from crowding out the rest.
	mostPerGame = 5
	// mostTried bounds the work on a game whose mistakes make no puzzles.
	mostTried = 4 * mostPerGame
)

// FromGame makes a puzzle of the position after a game's first moves, without
// the player's flags. It is false if that has no right answer, or no wrong one.
func FromGame(r engine.Recording, moves int) (Puzzle, bool) {
	d, _, ok := draftFrom(r, moves)
	return d.Puzzle, ok
}

func draftFrom(r engine.Recording, moves int) (*draft, board.View, bool) {
	d, played := newDraft(r.Layout), engine.NewOn(r.Layout)
	for _, m := range r.Moves[:min(moves, len(r.Moves))] {
		// A chord would need its flags, so it becomes reveals.
		for index := range played.Numbers(played.Replay(m.Move)) {
			d.play(board.Reveal, r.Layout.Point(index))
		}
	}
	if d.game.Status() != board.Playing {
		return d, board.View{}, false
	}
	view, _, ok := d.pose()
	return d, view, ok
}

// Mistakes lists the blunders and needless guesses of a finished game that make
// puzzles, worst first.
func Mistakes(game uint64, r engine.Recording) (found []score.Mistake) {
	for m := range mistakesIn(r, review.Of(r)) {
		m.Game = game
		found = append(found, m)
		if len(found) == mostPerGame {
			break
		}
	}
	return found
}

// HasMistakes reports whether Mistakes would find any in a game that is graded already.
func HasMistakes(r engine.Recording, graded review.Review) bool {
	for range mistakesIn(r, graded) {
		return true
	}
	return false
}

func mistakesIn(r engine.Recording, graded review.Review) iter.Seq[score.Mistake] {
	return func(yield func(score.Mistake) bool) {
		worst := slices.DeleteFunc(graded.TurningPoints(), func(i int) bool { return !graded.Moves[i].Avoidable() })
		for _, i := range worst[:min(len(worst), mostTried)] {
			d, view, ok := draftFrom(r, i)
			origin := score.Origin{Move: i, At: graded.Moves[i].Cell}
			if ok && !yield(score.Mistake{Origin: origin, Position: digest(view), Pattern: uint8(d.Pattern)}) {
				return
			}
		}
	}
}

// digest is the FNV-1a hash of what a view shows. Data files hold it.
func digest(v board.View) uint64 {
	const basis, prime = 14695981039346656037, 1099511628211
	sum := uint64(basis)
	add := func(n int) { sum = (sum ^ uint64(n)) * prime }
	add(v.Cols)
	add(v.Mines)
	for _, cell := range v.Cells {
		add(int(cell))
	}
	return sum
}
