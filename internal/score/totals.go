package score

import (
	"cmp"
	"slices"
)

// How many wins Totals keeps.
const (
	BestKept   = 100
	RecentKept = 40
)

// RecentWins is how many wins make the recent mean.
const RecentWins = 10

// Win is one of the recent times.
type Win struct{ ElapsedMS, EndedAtMS int64 }

// Totals sums up one player's results of one kind (ranked, practice or imported)
// in one category.
type Totals struct {
	Played, Won        int
	Streak, BestStreak int
	Reasons            Practice // of all the games together

	// These are of the timed wins alone.
	Timed  int
	WinsMS int64  // the sum of their times
	Best   []Time // fastest first; the earlier win takes a tie
	Recent []Win  // oldest first
}

// Add counts a result. Results must come in the order in which they ended.
func (t *Totals) Add(r Result) {
	t.Played++
	t.Reasons |= r.Practice
	if !r.Won {
		t.Streak = 0
		return
	}
	t.Won++
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	if !r.Timed() {
		return
	}

	t.Timed++
	t.WinsMS += r.ElapsedMS
	t.Recent = append(t.Recent, Win{r.ElapsedMS, r.EndedAtMS})
	t.Recent = t.Recent[max(len(t.Recent)-RecentKept, 0):]
	place, _ := slices.BinarySearchFunc(t.Best, r.ElapsedMS+1, func(t Time, ms int64) int {
		return cmp.Compare(t.ElapsedMS, ms)
	})
	t.Best = slices.Insert(t.Best, place, r.Time)
	t.Best = t.Best[:min(len(t.Best), BestKept)]
}

// Lost is the number of games lost.
func (t Totals) Lost() int { return t.Played - t.Won }

// WinRate is the share of the games that were won; 0 if there were none.
func (t Totals) WinRate() float64 { return float64(t.Won) / float64(max(t.Played, 1)) }

// MeanMS is the mean time of the timed wins, to the nearest millisecond; 0 if
// there were none.
func (t Totals) MeanMS() int64 { return (t.WinsMS + int64(t.Timed/2)) / int64(max(t.Timed, 1)) }

// RecentMeanMS is the mean time of the last RecentWins timed wins, or of all if
// there are fewer.
func (t Totals) RecentMeanMS() (ms int64, defined bool) {
	var recent Totals
	for _, win := range t.Recent[max(len(t.Recent)-RecentWins, 0):] {
		recent.Timed, recent.WinsMS = recent.Timed+1, recent.WinsMS+win.ElapsedMS
	}
	return recent.MeanMS(), recent.Timed > 0
}

// Rank is a game's place among the best times, from 1; 0 if it has none.
func (t Totals) Rank(id uint64) int {
	return 1 + slices.IndexFunc(t.Best, func(t Time) bool { return t.ID == id })
}

// Standing is one player's totals in one category.
type Standing struct {
	Category
	Player                     string
	Ranked, Practice, Imported Totals
	Unfinished                 int // games begun and left, which have no result
}

// Of returns the totals that a game with these reasons belongs to.
func (s *Standing) Of(reasons Practice) *Totals { return s.ByKind()[reasons.Kind()] }

// ByKind lists the totals, each at the index of its Kind.
func (s *Standing) ByKind() [Kinds]*Totals { return [...]*Totals{&s.Ranked, &s.Practice, &s.Imported} }

// Played is the number of finished games of all kinds.
func (s Standing) Played() int { return s.Ranked.Played + s.Practice.Played + s.Imported.Played }
