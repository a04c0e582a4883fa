package puzzle

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/review"
	"github.com/minesweeper/minesweeper/internal/score"
)

// mostOfAGame keeps one careless game from crowding out the rest.
const mostOfAGame = 5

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
	graded := review.Of(r)
	for _, i := range graded.TurningPoints() {
		m := graded.Moves[i]
		if !m.Avoidable() {
			continue
		}
		if d, view, ok := draftFrom(r, i); ok {
			origin := score.Origin{Game: game, Move: i, At: m.Cell}
			found = append(found, score.Mistake{Origin: origin, Position: digest(view), Pattern: uint8(d.Pattern)})
		}
		if len(found) == mostOfAGame {
			break
		}
	}
	return found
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
