package app

import (
	"cmp"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// StatsFilter chooses results, and the order of the best.
type StatsFilter struct {
	Level      string // a level, a preset or board.CustomLevel; "" is every board
	AllPlayers bool
	SinceMS    int64 // the earliest end, in Unix milliseconds; 0 is any
	Flagless   bool  // only games that are known to have had no flag
	MinBBBV    int
	Sort       Order
}

// ChoosesGames reports whether the filter looks at each game, and not only at
// its board and player.
func (f StatsFilter) ChoosesGames() bool { return f.SinceMS != 0 || f.Flagless || f.MinBBBV > 0 }

// Order is what makes one win better than another.
type Order uint8

// The orders.
const (
	ByTime       Order = iota
	BySpeed            // 3BV/s
	ByEfficiency       // 3BV over clicks
)

// OrderNames lists the orders' names, in the order of their values.
func OrderNames() []string { return []string{"time", "speed", "efficiency"} }

// compare puts the better win first, the faster of two that are as good, and
// last one whose figure is undefined.
func (o Order) compare(a, b score.Time) int {
	merit := func(t score.Time) (figure float64) {
		switch o {
		case BySpeed:
			figure, _ = t.Performance().BBBVPerSecond()
		case ByEfficiency:
			figure, _ = t.Performance().Efficiency()
		}
		return figure
	}
	return cmp.Or(cmp.Compare(merit(b), merit(a)), cmp.Compare(a.ElapsedMS, b.ElapsedMS))
}

// Standing is a player's totals on one kind of board.
type Standing struct {
	Level string
	score.Standing
}

// Record is one finished game.
type Record struct {
	Level string
	score.Result
}

func (a App) matches(filter StatsFilter, player string, spec board.Spec) bool {
	if !filter.AllPlayers && player != a.Player && board.FoldName(player) != board.FoldName(a.Player) {
		return false
	}
	if level, ok := a.Levels.Find(filter.Level); ok {
		return level.Spec == spec
	}
	return filter.Level == "" || filter.Level == a.Levels.NameOf(spec)
}

// results yields the results that pass the filter. It scans the history.
func (a App) results(tx *persist.Tx, filter StatsFilter, order persist.Order) iter.Seq2[score.Result, error] {
	return func(yield func(score.Result, error) bool) {
		for r, err := range tx.EachResult(order) {
			passes := a.matches(filter, r.Player, r.Spec) && r.BBBV >= filter.MinBBBV &&
				(filter.SinceMS == 0 || r.EndedAtMS >= filter.SinceMS) && (!filter.Flagless || r.Flagless == score.Some(true))
			if (passes || err != nil) && !yield(r, err) {
				return
			}
		}
	}
}

// Stats returns the standings that have a result which passes the filter, each
// with its top best wins; 0 is all of them. It scans the history only for what
// the stored totals cannot tell: a choice of games, another order than time, or
// more than score.BestKept wins.
func (a App) Stats(filter StatsFilter, top int) (standings []Standing, err error) {
	var stored []score.Standing
	err = a.Store.View(func(tx *persist.Tx) error {
		player := a.Player
		if filter.AllPlayers {
			player = ""
		}
		stored, err = tx.Standings(player)
		if err != nil || !filter.ChoosesGames() && filter.Sort == ByTime && top > 0 && top <= score.BestKept {
			return err
		}
		return recount(stored, a.results(tx, filter, persist.OldestFirst))
	})
	for _, s := range stored {
		if !a.matches(filter, s.Player, s.Spec) || s.Ranked.Played+s.Practice.Played+s.Imported.Played == 0 {
			continue
		}
		for _, totals := range [...]*score.Totals{&s.Ranked, &s.Practice, &s.Imported} {
			slices.SortStableFunc(totals.Best, filter.Sort.compare)
			if top > 0 {
				totals.Best = totals.Best[:min(len(totals.Best), top)]
			}
		}
		standings = append(standings, Standing{a.Levels.NameOf(s.Spec), s})
	}
	slices.SortStableFunc(standings, a.compareStandings)
	return standings, err
}

// recount replaces the standings' totals with those of some results, and lists
// every timed win among the best.
func recount(standings []score.Standing, results iter.Seq2[score.Result, error]) error {
	type owner struct {
		player string
		score.Category
	}
	byOwner := make(map[owner]*score.Standing, len(standings))
	for i := range standings {
		s := &standings[i]
		s.Ranked, s.Practice, s.Imported = score.Totals{}, score.Totals{}, score.Totals{}
		byOwner[owner{board.FoldName(s.Player), s.Category}] = s
	}
	wins := map[*score.Totals][]score.Time{}
	for r, err := range results {
		if err != nil {
			return err
		}
		if s := byOwner[owner{board.FoldName(r.Player), r.Category}]; s != nil {
			totals := s.Of(r.Practice)
			totals.Add(r)
			if r.Timed() {
				wins[totals] = append(wins[totals], r.Time)
			}
		}
	}
	for totals, all := range wins {
		totals.Best = all
	}
	return nil
}

// compareStandings orders by player, then the levels as the settings list them,
// then other boards by size.
func (a App) compareStandings(x, y Standing) int {
	place := func(s Standing) uint {
		return uint(slices.IndexFunc(a.Levels, func(l board.Level) bool { return l.Spec == s.Spec }))
	}
	return cmp.Or(
		cmp.Compare(board.FoldName(x.Player), board.FoldName(y.Player)),
		cmp.Compare(place(x), place(y)),
		cmp.Compare(x.Area(), y.Area()),
		cmp.Compare(x.Rows, y.Rows),
		cmp.Compare(x.Mines, y.Mines),
	)
}

// Records returns the finished games, in the order in which they ended.
func (a App) Records(filter StatsFilter) (records []Record, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		for r, err := range a.results(tx, filter, persist.OldestFirst) {
			if err != nil {
				return err
			}
			records = append(records, Record{a.Levels.NameOf(r.Spec), r})
		}
		return nil
	})
	return records, err
}

// SortRecords puts the timed wins first, from the best. The other games keep
// their order.
func SortRecords(records []Record, by Order) {
	slices.SortStableFunc(records, func(a, b Record) int {
		switch {
		case a.Timed() && b.Timed():
			return by.compare(a.Time, b.Time)
		case a.Timed():
			return -1
		case b.Timed():
			return 1
		}
		return 0
	})
}
