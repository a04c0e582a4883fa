package puzzle

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Training is a player's record, with the rules that read and change it.
type Training struct {
	score.Training
	// Newcomer says that the player has never won a game.
	Newcomer bool
	NowMS    int64 // Unix milliseconds
}

// Outcome is how a puzzle was answered.
type Outcome uint8

// The outcomes.
const (
	Wrong  Outcome = iota // or given up
	Helped                // right, after a hint
	Right
)

// Lesson is what is taught with a puzzle. The values are stored in data files.
type Lesson uint8

// The lessons.
const (
	NoLesson Lesson = iota
	OfPattern
	OfRules
)

// solidStreak is how many right answers in a row make up for a miss of a pattern.
const solidStreak = 3

// Skill returns the record of a pattern.
func (t *Training) Skill(pattern explain.Pattern) score.Skill {
	if int(pattern) > len(t.Skills) {
		return score.Skill{}
	}
	return t.Skills[pattern-1]
}

func (t *Training) skill(pattern uint8) *score.Skill {
	for len(t.Skills) < int(pattern) {
		t.Skills = append(t.Skills, score.Skill{})
	}
	return &t.Skills[pattern-1]
}

// misses counts the misses of a pattern that right answers have yet to make up for.
func misses(s score.Skill) int { return bits.OnesCount8(s.Recent % (1 << solidStreak)) }

// State says how a pattern stands. Scripts see the values.
type State string

// The states.
const (
	New      State = "new"      // never met
	Weak     State = "weak"     // missed lately
	Learning State = "learning" // not yet solved often without help
	Solid    State = "solid"
)

// StateOf says how a pattern stands.
func StateOf(s score.Skill) State {
	switch {
	case misses(s) > 0:
		return Weak
	case s.Tried == 0:
		return New
	case s.Solved-s.Helped < solidStreak:
		return Learning
	default:
		return Solid
	}
}

// remember adds to the recent answers. One that took help says nothing either way.
func remember(s *score.Skill, outcome Outcome) {
	switch outcome {
	case Wrong:
		s.Recent = s.Recent<<1 | 1
	case Right:
		s.Recent <<= 1
	case Helped:
	}
}

// Record counts the answer to a puzzle: toward its mistake if it has one, and
// else toward its pattern.
func (t *Training) Record(p score.Puzzle, outcome Outcome) {
	if p.From.Game != 0 {
		if m := t.Mistake(p.From); m != nil {
			schedule(m, outcome, t.NowMS)
		}
		return
	}
	s := t.skill(p.Pattern)
	s.Tried++
	if outcome != Wrong {
		s.Solved++
	}
	if outcome == Helped {
		s.Helped++
	}
	remember(s, outcome)
}

// Taught counts the patterns of which a puzzle has been solved.
func (t *Training) Taught() (n int) {
	for _, pattern := range explain.Patterns() {
		n += min(t.Skill(pattern).Solved, 1)
	}
	return n
}

// InCourse reports whether the player is a newcomer with patterns still to meet.
func (t *Training) InCourse() bool { return t.Newcomer && t.Taught() < len(explain.Patterns()) }

// knowsOnlyRules reports whether a newcomer has just solved their first puzzle.
// That came with the rules, so the basic pattern gets another.
func (t *Training) knowsOnlyRules() bool {
	return t.Newcomer && t.Taught() == 1 && t.Skill(explain.Basic).Solved == 1
}

// Next chooses the pattern to drill: the course's next, or else the weakest.
// That has the most recent misses, and then the fewest puzzles solved.
func (t *Training) Next() explain.Pattern {
	patterns := explain.Patterns()
	switch {
	case t.knowsOnlyRules():
		return explain.Basic
	case t.InCourse():
		return patterns[slices.IndexFunc(patterns, func(p explain.Pattern) bool { return t.Skill(p).Solved == 0 })]
	}
	return slices.MinFunc(patterns, func(p, q explain.Pattern) int {
		a, b := t.Skill(p), t.Skill(q)
		return cmp.Or(cmp.Compare(misses(b), misses(a)), cmp.Compare(a.Solved, b.Solved))
	})
}

// NeedsRules reports whether nothing shows that the player knows the rules.
func (t *Training) NeedsRules() bool {
	return t.Newcomer && t.Taught() == 0 && !slices.ContainsFunc(t.Mistakes, func(m score.Mistake) bool { return m.Streak > 0 })
}

// LessonFor chooses what to teach with a generated puzzle: a pattern is explained
// until it is first solved, and again after a miss.
func (t *Training) LessonFor(pattern explain.Pattern) Lesson {
	switch s := t.Skill(pattern); {
	case pattern == explain.Basic && t.Newcomer && t.Taught() == 0:
		return OfRules
	case s.Solved == 0 || s.Recent&1 != 0 || pattern == explain.Basic && t.knowsOnlyRules():
		return OfPattern
	default:
		return NoLesson
	}
}

// Progress is a Training summed up.
type Progress struct {
	Due, Waiting, Learned int   // mistakes
	NextDueMS             int64 // of the first that is Waiting
}

// Progress counts the mistakes.
func (t *Training) Progress() (p Progress) {
	for _, m := range t.Mistakes {
		switch {
		case Learned(m):
			p.Learned++
		case m.DueMS <= t.NowMS:
			p.Due++
		default:
			p.Waiting++
			if p.Waiting == 1 || m.DueMS < p.NextDueMS {
				p.NextDueMS = m.DueMS
			}
		}
	}
	return p
}
