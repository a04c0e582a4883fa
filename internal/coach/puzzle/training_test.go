package puzzle

import (
	"fmt"
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/coach/explain"
	"github.com/minesweeper/minesweeper/internal/score"
)

func (t *Training) answer(drill Drill, outcomes ...Outcome) {
	for _, outcome := range outcomes {
		t.Record(score.Puzzle{Drill: uint8(drill)}, outcome)
	}
}

func mistake(game uint64, move int, pattern explain.Pattern) score.Mistake {
	return score.Mistake{Origin: score.Origin{Game: game, Move: move}, Position: game<<16 + uint64(move), Drill: uint8(pattern)}
}

func TestTheCourseTeachesEachPatternInTurn(t *testing.T) {
	for _, outcome := range []Outcome{Right, Helped} {
		training := Training{Newcomer: true}
		var course []string
		for training.InCourse() && len(course) < 20 {
			next := training.Next()
			course = append(course, fmt.Sprint(next, ":", training.LessonFor(next)))
			training.answer(next, Wrong)
			if again := training.Next(); again != next {
				t.Fatalf("%v was missed, and %v came next", next, again)
			}
			training.answer(next, outcome)
		}
		want := []string{"mines:2", "basic:1", "basic:3", "1-1:1", "1-2:1", "1-2-1:1", "1-2-2-1:1", "pair:1", "chain:1", "mine-count:1"}
		if !slices.Equal(course, want) {
			t.Errorf("the course was %v", course)
		}
	}
}

func TestSomeoneWhoHasWonIsSparedTheRules(t *testing.T) {
	var training Training
	if training.InCourse() || training.NeedsRules() || training.LessonFor(Drill(explain.Basic)) != OfDrill {
		t.Error("a winner is taken for a newcomer")
	}
}

func TestTheWeakestPatternIsDrilledUntilItIsSolid(t *testing.T) {
	var training Training
	for _, pattern := range explain.Patterns() {
		training.answer(Drill(pattern), Right)
	}
	training.answer(Drill(explain.OneOne), Wrong, Right)
	training.answer(Drill(explain.Chain), Wrong, Wrong)
	training.Collect([]score.Mistake{mistake(1, 5, explain.Pair), mistake(1, 6, explain.Pair)})
	if training.LessonFor(Drill(explain.Chain)) != OfDrill || training.LessonFor(Drill(explain.OneOne)) != NoLesson {
		t.Error("a lesson should follow a miss, and only a miss")
	}
	var drilled []string
	for range 10 {
		next := training.Next()
		drilled = append(drilled, next.String())
		training.answer(next, Right)
	}
	want := []string{"chain", "chain", "pair", "1-1", "pair", "1-1", "pair", "chain", "basic", "1-2"}
	if !slices.Equal(drilled, want) {
		t.Errorf("drilled %v, want %v", drilled, want)
	}
}

func TestASlowPatternComesBackUntilItsTimeIsWorkedOff(t *testing.T) {
	var training Training
	training.CollectStalls([]Stall{{Drill(explain.Pair), 8000}, {Drill(explain.OneTwo), 1500}})
	var drilled []string
	for range 6 {
		drilled = append(drilled, training.Next().String())
		training.answer(training.Next(), Right)
	}
	if want := []string{"pair", "pair", "pair", "1-2", "pair", "basic"}; !slices.Equal(drilled, want) {
		t.Errorf("drilled %v, want %v", drilled, want)
	}
}

func TestAMistakeComesBackAtGrowingIntervals(t *testing.T) {
	var training Training
	m := mistake(1, 5, explain.Basic)
	training.Collect([]score.Mistake{m})
	for i, step := range []struct {
		outcome Outcome
		waitMS  int64
	}{{Right, dayMS}, {Right, 3 * dayMS}, {Wrong, 0}, {Right, dayMS}, {Helped, 10 * minuteMS}, {Right, dayMS}, {Right, 3 * dayMS}, {Right, 7 * dayMS}} {
		training.Record(score.Puzzle{From: m.Origin}, step.outcome)
		if step.waitMS > 0 {
			training.Record(score.Puzzle{From: m.Origin}, Right) // too soon to count
			if got := training.Progress(); got != (Progress{Waiting: 1, NextDueMS: training.NowMS + step.waitMS}) {
				t.Fatalf("answer %d left %+v", i, got)
			}
		}
		training.NowMS += step.waitMS
		if training.Progress() != (Progress{Due: 1}) {
			t.Fatalf("after answer %d and its wait: %+v", i, training.Progress())
		}
	}
	training.Record(score.Puzzle{From: m.Origin}, Right)
	if training.Soonest(0) != nil || training.Progress() != (Progress{Learned: 1}) || training.Skill(Drill(explain.Basic)).Tried != 0 {
		t.Errorf("four in a row left %+v", training)
	}
}

func TestTheLatestGamesWorstMistakeComesFirst(t *testing.T) {
	var training Training
	for game := range uint64(mostMistakes) {
		training.Collect([]score.Mistake{mistake(game+1, 9, explain.Basic), mistake(game+1, 2, explain.Basic)})
	}
	if got := training.Soonest(0).Origin; got != (score.Origin{Game: mostMistakes, Move: 9}) || len(training.Mistakes) != mostMistakes {
		t.Errorf("%+v is first of %d", got, len(training.Mistakes))
	}

	repeated := training.Mistakes[7]
	repeated.Game = 999
	training.Collect([]score.Mistake{repeated})
	training.Forget(999)
	if len(training.Mistakes) != mostMistakes-1 {
		t.Errorf("a position that two games share was kept twice: %d are left", len(training.Mistakes))
	}
}
