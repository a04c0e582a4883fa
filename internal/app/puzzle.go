package app

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// helps are the practice reasons that give a puzzle's answer away.
const helps = score.Hinted | score.Solved | score.Peeked

// Puzzle is the part of a Summary that only a puzzle has.
type Puzzle struct {
	Drill    puzzle.Drill
	Topic    Topic // what to ask for, to get more of the same
	Lesson   puzzle.Lesson
	From     score.Origin // zero if it was generated
	Left     uint64       // the unfinished game that was left for it, or 0
	Training Training     // as it stands now

	// Once it is over.
	Answer      board.Point   // zero if it was given up
	Right       []board.Point // the right answers
	Helped      bool
	ReadyToPlay bool // the course is done, and no game has been won yet

	position board.View
}

// Position is a puzzle as it was asked.
func (g Game) Position() board.View { return g.Puzzle.position }

// Solution works out the proofs of a puzzle that is over, unless it asked for a guess.
func (p *Puzzle) Solution() puzzle.Solution {
	if p.Drill == puzzle.Mines {
		return puzzle.SolveMine(p.position, p.Answer)
	}
	return puzzle.Solve(p.position, p.From.At, p.Answer)
}

// Hint advises the right answer that is easiest to see, or the player's own if that
// is proved right.
func (p *Puzzle) Hint() (Advice, error) {
	if p.Drill == puzzle.Guessing {
		return Question{View: p.position}.Hint()
	}
	return Advice{View: p.position, Hint: p.Solution().Right.Hint()}, nil
}

// summarisePuzzle completes the summary of a puzzle.
func (t *turn) summarisePuzzle(game *Summary) (err error) {
	g, stored := t.game, t.game.Puzzle
	p := &Puzzle{Drill: puzzle.Drill(stored.Drill), Lesson: puzzle.Lesson(stored.Lesson), From: stored.From}
	switch {
	case stored.Chosen && stored.From.Game != 0:
		p.Topic.Mistakes = true
	case stored.Chosen:
		p.Topic.Drill = p.Drill
	}
	if p.Left, err = leftFor(t.tx, g); err != nil {
		return err
	}
	if p.Training, err = loadTraining(t.tx, g.Player, t.nowMS); err != nil {
		return err
	}
	if stored.Status.Over() {
		p.Answer, p.Right, p.Helped = stored.Answer, stored.Right, g.Practice&helps != 0
		p.ReadyToPlay = p.Training.Newcomer && !p.Training.InCourse()
	}
	recording, err := t.recording()
	if err != nil {
		return err
	}
	given := min(stored.Given, len(recording.Moves))
	asked := recording.After(given)
	p.position = asked.View()
	game.Puzzle, game.Moves = p, game.Moves-given
	if r := game.Result; r != nil {
		// The moves that set a puzzle up are not the player's.
		setup := asked.Tally().Clicks
		r.Clicks.Reveal -= setup.Reveal
		r.Clicks.Flag -= setup.Flag
		r.SolvedBBBV -= asked.Figures().SolvedBBBV
		r.Flagless = r.Clicks.Flag == 0
	}
	return nil
}

// leftFor returns the game that was left for a puzzle, if it is still unfinished.
func leftFor(tx *persist.Tx, g *persist.Game) (uint64, error) {
	left, err := tx.Game(g.Puzzle.Left)
	if left == nil || left.Status().Over() {
		return 0, err
	}
	return left.ID, nil
}

// toResume is the game that resuming g leads to: g itself, unless g is a puzzle
// that nobody named or paused, and a game was left for it.
func (a App) toResume(tx *persist.Tx, g *persist.Game) (*persist.Game, error) {
	if g.Allows(score.Returning) || g.Paused || a.hasChosenGame() {
		return g, nil
	}
	left, err := leftFor(tx, g)
	if left == 0 {
		return g, err
	}
	return tx.Game(left)
}

// allowed refuses to open a cell in a puzzle that asks for a mine. But scripts reveal
// the hint's cell in whatever plain train deals, so there that flags the mine.
func (t *turn) allowed(action board.Action, cells []board.Point) (board.Action, error) {
	g := t.game
	if g.Allows(score.Opening) || action != board.Reveal && action != board.Chord {
		return action, nil
	}
	hinted := g.Practice&score.Hinted != 0 && len(cells) == 1 && slices.Contains(g.Puzzle.Right, cells[0])
	if action == board.Reveal && hinted && !g.Puzzle.Chosen {
		return board.FlagOn, nil
	}
	return action, fault.New(fault.Usage, "this puzzle asks for a mine, so flag a cell; nothing opens in it")
}

// judge ends a puzzle if the event that has just happened answered it, or gave up.
func (t *turn) judge(e engine.Event) error {
	g, at := t.game, e.Move.At
	switch {
	case e.Resign:
		return t.answer(board.Point{}, false)
	case e.Wasted:
		return nil
	case e.Move.Action == board.Reveal, g.Tally.Flags > 0 && !g.Allows(score.Opening):
		return t.answer(puzzle.Judge(g.Puzzle.Right, []board.Point{at}))
	case e.Move.Action == board.Chord:
		var opened []board.Point
		for _, n := range g.Neighbours(g.Index(at), new([8]int)) {
			if t.changed.Has(n) && t.board.Position().Open.Has(n) {
				opened = append(opened, g.Point(n))
			}
		}
		return t.answer(puzzle.Judge(g.Puzzle.Right, opened))
	default:
		return nil
	}
}

// answer settles a puzzle, and counts it in the player's training.
func (t *turn) answer(at board.Point, right bool) error {
	g, outcome := t.game, puzzle.Wrong
	g.Puzzle.Answer, g.Puzzle.Status = at, board.Lost
	if right {
		g.Puzzle.Status, outcome = board.Won, puzzle.Right
		if g.Practice&helps != 0 {
			outcome = puzzle.Helped
		}
	}
	if !g.Allows(score.Learning) {
		return nil
	}
	stored, err := t.tx.Training(g.Player)
	if err != nil {
		return err
	}
	training := Training{Training: stored, NowMS: t.nowMS}
	training.Record(*g.Puzzle, outcome)
	return t.tx.PutTraining(g.Player, training.Training)
}

func errPuzzleOver() error {
	return fault.New(fault.GameOver, "this puzzle is over").Then(fault.NextPuzzle)
}

func errPuzzleUndo() error {
	return fault.New(fault.NothingToUndo, "a puzzle takes one answer, and has no undo").Then(fault.NextPuzzle)
}

func errPuzzleSave() error {
	return fault.New(fault.Usage, "a puzzle cannot be saved; it stays current until you leave it")
}

func errPuzzleReview() error {
	return fault.New(fault.Usage, "a puzzle has no review; its proof is shown once it is answered")
}
