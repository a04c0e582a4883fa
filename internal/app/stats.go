package app

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// StatsFilter chooses results.
type StatsFilter struct {
	Level      string // a level, a preset or board.CustomLevel; "" is every board
	AllPlayers bool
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
	if !filter.AllPlayers && board.FoldName(player) != board.FoldName(a.Player) {
		return false
	}
	if level, ok := a.Levels.Find(filter.Level); ok {
		return level.Spec == spec
	}
	return filter.Level == "" || filter.Level == a.Levels.NameOf(spec)
}

// Stats returns the standings, each with its top best times; 0 is all of them.
// Up to score.BestKept, its cost does not grow with the number of games.
func (a App) Stats(filter StatsFilter, top int) (standings []Standing, err error) {
	var stored []score.Standing
	err = a.Store.View(func(tx *persist.Tx) error {
		player := a.Player
		if filter.AllPlayers {
			player = ""
		}
		if stored, err = tx.Standings(player); err != nil || top > 0 && top <= score.BestKept {
			return err
		}
		results, err := tx.Results()
		listEveryWin(stored, results)
		return err
	})
	for _, s := range stored {
		if !a.matches(filter, s.Player, s.Spec) {
			continue
		}
		for _, totals := range [...]*score.Totals{&s.Ranked, &s.Practice} {
			if top > 0 {
				totals.Best = totals.Best[:min(len(totals.Best), top)]
			}
		}
		standings = append(standings, Standing{a.Levels.NameOf(s.Spec), s})
	}
	slices.SortStableFunc(standings, a.compareStandings)
	return standings, err
}

// listEveryWin replaces the best times that the totals keep with all the wins.
func listEveryWin(standings []score.Standing, results []score.Result) {
	type owner struct {
		player string
		score.Category
	}
	byOwner := make(map[owner]*score.Standing, len(standings))
	for i := range standings {
		s := &standings[i]
		s.Ranked.Best, s.Practice.Best = nil, nil
		byOwner[owner{board.FoldName(s.Player), s.Category}] = s
	}
	slices.SortStableFunc(results, func(a, b score.Result) int { return cmp.Compare(a.ElapsedMS, b.ElapsedMS) })
	for _, r := range results {
		if s := byOwner[owner{board.FoldName(r.Player), r.Category}]; s != nil && r.Timed() {
			totals := s.Of(r.Practice)
			totals.Best = append(totals.Best, r.Time)
		}
	}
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
	var results []score.Result
	err = a.Store.View(func(tx *persist.Tx) error {
		results, err = tx.Results()
		return err
	})
	for _, r := range results {
		if a.matches(filter, r.Player, r.Spec) {
			records = append(records, Record{a.Levels.NameOf(r.Spec), r})
		}
	}
	return records, err
}
