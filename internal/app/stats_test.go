package app

import (
	"slices"
	"testing"

	"github.com/minesweeper/minesweeper/internal/score"
)

func TestOrders(t *testing.T) {
	wins := []score.Time{
		{ID: 1, ElapsedMS: 9000, BBBV: 30, Clicks: 40},
		{ID: 2, ElapsedMS: 0, BBBV: 1, Clicks: 1}, // it has no 3BV/s
		{ID: 3, ElapsedMS: 8000, BBBV: 12, Clicks: 8},
		{ID: 4, ElapsedMS: 4000, BBBV: 10, Clicks: 10},
	}
	for order, want := range map[Order][]uint64{ByTime: {2, 4, 3, 1}, BySpeed: {1, 4, 3, 2}, ByEfficiency: {3, 2, 4, 1}} {
		var got []uint64
		for _, win := range slices.SortedStableFunc(slices.Values(wins), order.compare) {
			got = append(got, win.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("by %s: got %v, want %v", OrderNames()[order], got, want)
		}
	}
}
