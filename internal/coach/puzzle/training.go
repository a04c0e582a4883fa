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
	OfDrill
	OfRules
	OfChording
)

// solidStreak is how many right answers in a row make up for a miss of a pattern.
const solidStreak = 3

// Skill returns the record of a drill.
func (t *Training) Skill(drill Drill) score.Skill {
	if int(drill) > len(t.Skills) {
		return score.Skill{}
	}
	return t.Skills[drill-1]
}

func (t *Training) skill(drill Drill) *score.Skill {
	for len(t.Skills) < int(drill) {
		t.Skills = append(t.Skills, score.Skill{})
	}
	return &t.Skills[drill-1]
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
		s.Recent, s.SlowMS = s.Recent<<1, quicker(s.SlowMS)
	case Helped:
	}
}

// Record counts the answer to a puzzle: toward its mistake if it has one, and
// else toward its drill.
func (t *Training) Record(p score.Puzzle, outcome Outcome) {
	if p.From.Game != 0 {
		if m := t.Mistake(p.From); m != nil {
			schedule(m, outcome, t.NowMS)
		}
		return
	}
	s := t.skill(Drill(p.Drill))
	s.Tried++
	if outcome != Wrong {
		s.Solved++
	}
	if outcome == Helped {
		s.Helped++
	}
	remember(s, outcome)
}

// Taught counts the drills of the Course of which a puzzle has been solved.
func (t *Training) Taught() (n int) {
	for _, drill := range Course() {
		n += min(t.Skill(drill).Solved, 1)
	}
	return n
}

// InCourse reports whether the player is a newcomer with drills still to meet.
func (t *Training) InCourse() bool { return t.Newcomer && t.Taught() < len(Course()) }

const basic = Drill(explain.Basic)

// readyToChord reports whether a newcomer has just found a first mine and a first
// safe cell. The basic pattern then comes once more, to teach chording.
func (t *Training) readyToChord() bool {
	return t.Newcomer && t.Taught() == 2 && t.Skill(Mines).Solved > 0 && t.Skill(basic).Solved == 1
}

// Next chooses what to drill: the course's next, or else the weakest. That has the
// most recent misses, then the most time lost in games, and then the fewest puzzles
// solved. A drill that is no pattern comes up only after a miss.
func (t *Training) Next() Drill {
	switch course := Course(); {
	case t.readyToChord():
		return basic
	case t.InCourse():
		return course[slices.IndexFunc(course, func(d Drill) bool { return t.Skill(d).Solved == 0 })]
	}
	drills := slices.DeleteFunc(Drills(), func(d Drill) bool { return d.Pattern() == explain.NoPattern && misses(t.Skill(d)) == 0 })
	return slices.MinFunc(drills, func(p, q Drill) int {
		a, b := t.Skill(p), t.Skill(q)
		return cmp.Or(cmp.Compare(misses(b), misses(a)), cmp.Compare(b.SlowMS, a.SlowMS), cmp.Compare(a.Solved, b.Solved))
	})
}

// NeedsRules reports whether nothing shows that the player knows the rules.
func (t *Training) NeedsRules() bool {
	return t.Newcomer && t.Taught() == 0 && !slices.ContainsFunc(t.Mistakes, func(m score.Mistake) bool { return m.Streak > 0 })
}

// LessonFor chooses what to teach with a generated puzzle: a drill is explained
// until it is first solved, and again after a miss.
func (t *Training) LessonFor(drill Drill) Lesson {
	switch s := t.Skill(drill); {
	case (drill == Mines || drill == basic) && t.Newcomer && t.Taught() == 0:
		return OfRules
	case drill == basic && t.readyToChord():
		return OfChording
	case s.Solved == 0 || s.Recent&1 != 0:
		return OfDrill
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
