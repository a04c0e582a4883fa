package protocol

import (
	"time"

	"github.com/minesweeper/minesweeper/internal/app"
	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/coach/puzzle"
)

// Puzzle is the part of a Game that only a puzzle has.
type Puzzle struct {
	Pattern string  `json:"pattern"`
	Source  string  `json:"source"`
	Game    uint64  `json:"game,omitempty"`
	Move    int     `json:"move,omitempty"`
	Answer  *Point  `json:"answer,omitempty"`
	Safe    []Point `json:"safe,omitempty"`
	Right   []Point `json:"right,omitempty"`
	Helped  bool    `json:"helped,omitempty"`
	Proof   *Hint   `json:"proof,omitempty"`
}

// newPuzzle is nil for a game that is no puzzle.
func newPuzzle(p *app.Puzzle) *Puzzle {
	if p == nil {
		return nil
	}
	object := &Puzzle{Pattern: p.Drill.String(), Source: "generated", Answer: optionalPoint(p.Answer), Right: each(p.Right, point), Helped: p.Helped}
	if p.Drill.Pattern() != explain.NoPattern {
		object.Safe = object.Right
	}
	if p.From.Game != 0 {
		object.Source, object.Game, object.Move = "mistake", p.From.Game, p.From.Move+1
	}
	return object
}

// WithProof adds the proof to a puzzle that is over, and leaves any other game as it is.
func (game Game) WithProof(g app.Game, word Reasoner) Game {
	if g.Puzzle == nil || !g.Status.Over() {
		return game
	}
	if advice, err := g.Puzzle.Hint(); err == nil {
		game.Puzzle.Proof = new(NewHint(advice, word))
	}
	return game
}

// Training is the reply to train --list.
type Training struct {
	Patterns []Skill  `json:"patterns"`
	Mistakes Mistakes `json:"mistakes"`
	Next     string   `json:"next"`
	Drills   []Skill  `json:"drills"` // those that are not patterns
	BestRush int      `json:"best_rush"`
}

// Skill is the progress with one drill.
type Skill struct {
	Pattern string `json:"pattern"`
	Tried   int    `json:"tried"`
	Solved  int    `json:"solved"`
	Helped  int    `json:"helped"`
	State   string `json:"state"`
	SlowMS  int64  `json:"slow_ms"`
}

// Mistakes counts the player's mistakes that training keeps.
type Mistakes struct {
	Due     int     `json:"due"`
	Waiting int     `json:"waiting"`
	Learned int     `json:"learned"`
	NextDue *string `json:"next_due"`
}

// NewTraining describes a player's progress.
func NewTraining(t app.Training) Training {
	progress := t.Progress()
	object := Training{
		Mistakes: Mistakes{Due: progress.Due, Waiting: progress.Waiting, Learned: progress.Learned},
		Next:     t.Next().String(), BestRush: t.BestRush,
	}
	for _, drill := range puzzle.Drills() {
		s := t.Skill(drill)
		skill := Skill{drill.String(), s.Tried, s.Solved, s.Helped, string(puzzle.StateOf(s)), s.SlowMS}
		if drill.Pattern() == explain.NoPattern {
			object.Drills = append(object.Drills, skill)
		} else {
			object.Patterns = append(object.Patterns, skill)
		}
	}
	if progress.Waiting > 0 {
		object.Mistakes.NextDue = new(time.UnixMilli(progress.NextDueMS).UTC().Format(time.RFC3339))
	}
	if progress.Due > 0 {
		object.Next = app.MistakesTopic
	}
	return object
}
