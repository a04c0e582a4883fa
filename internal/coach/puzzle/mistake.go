package puzzle

import (
	"cmp"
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

// FromGame makes a puzzle of the position of a mistake, without the player's flags.
// It is false if that has no right answer, or no wrong one.
func FromGame(r engine.Recording, m score.Mistake) (Puzzle, bool) {
	d, ok := draftFrom(r, m.Origin, Drill(m.Drill) == Guessing)
	return d.Puzzle, ok
}

func draftFrom(r engine.Recording, mistake score.Origin, guessing bool) (*draft, bool) {
	d, played := newDraft(r.Layout), engine.NewOn(r.Layout)
	for _, m := range r.Moves[:min(mistake.Move, len(r.Moves))] {
		// A chord would need its flags, so it becomes reveals.
		for index := range played.Numbers(played.Replay(m.Move)) {
			d.play(board.Reveal, r.Layout.Point(index))
		}
	}
	if d.game.Status() != board.Playing {
		return d, false
	}
	if guessing {
		_, ok := d.poseGuess()
		return d, ok && !slices.Contains(d.Right, mistake.At)
	}
	_, _, ok := d.pose(mistake.At)
	return d, ok
}

// Mistakes lists the mistakes of a graded game that make puzzles, worst first.
func Mistakes(game uint64, r engine.Recording, graded review.Review) (found []score.Mistake) {
	for m := range mistakesIn(r, graded) {
		m.Game = game
		found = append(found, m)
		if len(found) == mostPerGame {
			break
		}
	}
	return found
}

// HasMistakes reports whether Mistakes would find any.
func HasMistakes(r engine.Recording, graded review.Review) bool {
	for range mistakesIn(r, graded) {
		return true
	}
	return false
}

func mistakesIn(r engine.Recording, graded review.Review) iter.Seq[score.Mistake] {
	return func(yield func(score.Mistake) bool) {
		worst := slices.DeleteFunc(graded.TurningPoints(), func(i int) bool { return !graded.Moves[i].Avoidable() && !graded.Moves[i].Poor })
		for _, i := range worst[:min(len(worst), mostTried)] {
			m := graded.Moves[i]
			origin := score.Origin{Move: i, At: m.Cell}
			d, ok := draftFrom(r, origin, m.Poor)
			if !ok {
				continue
			}
			drill := d.Drill
			if m.Grade == review.Blunder { // what was missed is the mine, not the better cell
				drill = cmp.Or(Drill(m.Missed(r.After(i).View())), drill)
			}
			if !yield(score.Mistake{Origin: origin, Position: digest(d.game.View()), Drill: uint8(drill)}) {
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
