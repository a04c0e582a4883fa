package score

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTotalsAgreeWithTheResults(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var totals Totals
	var wins []Time
	var recent []Win
	for id := range uint64(400) {
		r := Result{Time: Time{ID: id, ElapsedMS: random.Int64N(60), EndedAtMS: int64(id)}, Won: id%4 != 0 && id != 398}
		totals.Add(r)
		if r.Won {
			wins, recent = append(wins, r.Time), append(recent, Win{r.ElapsedMS, r.EndedAtMS})
		}
	}
	slices.SortStableFunc(wins, func(a, b Time) int { return cmp.Compare(a.ElapsedMS, b.ElapsedMS) })
	if !slices.Equal(totals.Best, wins[:BestKept]) || !slices.Equal(totals.Recent, recent[len(recent)-RecentKept:]) {
		t.Errorf("the best or the recent times are wrong: %+v", totals)
	}
	if totals.Won != 299 || totals.Lost() != 101 || totals.Streak != 1 || totals.BestStreak != 3 {
		t.Errorf("the counts are wrong: %+v", totals)
	}
	if last, next := totals.Rank(wins[BestKept-1].ID), totals.Rank(wins[BestKept].ID); last != BestKept || next != 0 {
		t.Errorf("the last ranks are %d and %d", last, next)
	}
}

func TestTheSolversWinCountsButHasNoTime(t *testing.T) {
	var totals Totals
	totals.Add(Result{Time: Time{ID: 1, ElapsedMS: 9000, Practice: Hinted}, Won: true})
	totals.Add(Result{Time: Time{ID: 2, ElapsedMS: 11, Practice: Hinted | Solved}, Won: true})
	if totals.Won != 2 || totals.Streak != 2 || totals.MeanMS() != 9000 || totals.Rank(1) != 1 || totals.Rank(2) != 0 || len(totals.Recent) != 1 {
		t.Errorf("got %+v", totals)
	}
}

func TestAGapIsBounded(t *testing.T) {
	for _, c := range []struct {
		gapMS, wantMS int64
		want          Practice
	}{{250, 250, 0}, {MaxGapMS + 1, MaxGapMS, 0}, {-1000, 0, 0}, {-1001, 0, ClockStepped}} {
		var clock Clock
		clock.Start(5000)
		if reason := clock.Stop(5000 + c.gapMS); reason != c.want || clock.ElapsedMS(1<<40) != c.wantMS {
			t.Errorf("a gap of %d gave %+v and %v", c.gapMS, clock, reason.Names())
		}
	}
}
