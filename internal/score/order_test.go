package score

import (
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/board"
)

func ids(wins []Time) (all []uint64) {
	for _, win := range wins {
		all = append(all, win.ID)
	}
	return all
}

func TestOrdersAndTheirRecords(t *testing.T) {
	spec := board.NewSpec(8, 8, 10)
	wins := []Time{
		{ID: 1, ElapsedMS: 8000, BBBV: 12, Clicks: 12},
		{ID: 2, ElapsedMS: 8000, BBBV: 12, Clicks: 8}, // it only equals the time
		{ID: 3, ElapsedMS: 9000, BBBV: 30, Clicks: 40},
		{ID: 4, ElapsedMS: 4000, BBBV: 10, Clicks: 10},
		{ID: 5, ElapsedMS: 0, BBBV: 1, Clicks: 1}, // it has no 3BV/s and no STNB
	}
	for order, want := range map[Order]struct{ best, records []uint64 }{
		ByTime:       {[]uint64{5, 4, 1, 2, 3}, []uint64{1, 4, 5}},
		BySpeed:      {[]uint64{3, 4, 1, 2, 5}, []uint64{1, 3}},
		ByEfficiency: {[]uint64{2, 5, 4, 1, 3}, []uint64{1, 2}},
		BySTNB:       {[]uint64{4, 3, 1, 2, 5}, []uint64{1, 3, 4}},
	} {
		best := ids(Sort(wins, order, func(win Time) (board.Spec, Time) { return spec, win }))
		if records := ids(order.Records(spec, wins)); !slices.Equal(best, want.best) || !slices.Equal(records, want.records) {
			t.Errorf("by %s: got %v and the records %v, want %v", OrderNames()[order], best, records, want)
		}
	}
}

func TestTheWorldSumTakesOnlyWhatTheRankingWould(t *testing.T) {
	var sum WorldSum
	for _, level := range WorldLevels() {
		if _, complete := sum.SumMS(); complete {
			t.Fatalf("there is a sum without %v", level.Spec)
		}
		win := func(ms int64, change func(*Result)) {
			r := Result{Time: Time{ElapsedMS: ms, BBBV: level.MinBBBV}, Category: Category{Spec: level.Spec}, Won: true}
			change(&r)
			sum.Add(r)
		}
		win(2000, func(*Result) {})
		win(1000, func(r *Result) { r.Practice, r.FirstClick = Imported, board.Any })
		win(1, func(r *Result) { r.BBBV-- })
		win(1, func(r *Result) { r.Won = false })
		win(1, func(r *Result) { r.NoGuess = true })
		win(1, func(r *Result) { r.Practice = Hinted })
	}
	if ms, complete := sum.SumMS(); ms != 3000 || !complete {
		t.Errorf("the sum is %d ms, complete: %v", ms, complete)
	}
}
