package persist

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

func puzzleFields(c *codec, p *score.Puzzle) {
	number(c, &p.Drill)
	number(c, &p.Lesson)
	boolean(c, &p.Chosen)
	mistakenMoveFields(c, &p.From)
	counts(c, &p.Given)
	list(c, &p.Right, pointFields)
	number(c, &p.Left)
	number(c, &p.Status)
	pointFields(c, &p.Answer)
	c.require(p.Drill >= 1 && p.Status <= board.Lost)
	if c.reading {
		p.Mode = score.OpenSafeCell // the only one before format 3, which adds puzzleModeField
	}
}

func puzzleModeField(c *codec, p *score.Puzzle) {
	number(c, &p.Mode)
	c.require(p.Mode >= score.OpenSafeCell && p.Mode <= score.Rush)
}

func mistakenMoveFields(c *codec, o *score.Origin) {
	number(c, &o.Game)
	counts(c, &o.Move)
	pointFields(c, &o.At)
}

func trainingFields(c *codec, t *score.Training) {
	list(c, &t.Skills, func(c *codec, s *score.Skill) {
		counts(c, &s.Tried, &s.Solved, &s.Helped)
		number(c, &s.Recent)
	})
	list(c, &t.Mistakes, func(c *codec, m *score.Mistake) {
		mistakenMoveFields(c, &m.Origin)
		number(c, &m.Position)
		number(c, &m.Drill)
		counts(c, &m.Streak)
		number(c, &m.DueMS)
		c.require(m.Drill >= 1)
	})
	list(c, &t.Reviewed, number)
	list(c, &t.Puzzles, number)

	if !c.since(format3) {
		t.Outdated = true
		return
	}
	boolean(c, &t.Outdated)
	counts(c, &t.BestRush)
	for i := range t.Skills {
		number(c, &t.Skills[i].SlowMS)
	}
}

// Training returns what a player has drilled; it is zero if that is nothing. The
// games that it names may have been deleted.
func (tx *Tx) Training(player string) (score.Training, error) {
	return loadOrZero(tx, trainingKey(player), trainingFields)
}

// PutTraining stores what a player has drilled.
func (tx *Tx) PutTraining(player string, t score.Training) error {
	if _, err := tx.ensurePlayer(player); err != nil {
		return err
	}
	return tx.putIfChanged(trainingKey(player), encode(&t, trainingFields))
}

// joinTraining adds another record to a player's. Of each skill it keeps the count
// with more tries, and the better rush, so joining the same again changes nothing.
func (tx *Tx) joinTraining(player string, other score.Training) error {
	t, err := tx.Training(player)
	if err != nil || len(other.Skills)+len(other.Mistakes)+len(other.Reviewed)+len(other.Puzzles)+other.BestRush == 0 {
		return err
	}
	for i, skill := range other.Skills {
		if i == len(t.Skills) {
			t.Skills = append(t.Skills, skill)
		} else if skill.Tried > t.Skills[i].Tried {
			t.Skills[i] = skill
		}
	}
	t.BestRush, t.Outdated = max(t.BestRush, other.BestRush), t.Outdated || other.Outdated
	t.Mistakes, t.Reviewed = append(t.Mistakes, other.Mistakes...), append(t.Reviewed, other.Reviewed...)
	t.Puzzles = append(t.Puzzles, other.Puzzles...)
	slices.Sort(t.Puzzles)
	return tx.PutTraining(player, t)
}
