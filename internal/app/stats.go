package app

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// StatsFilter chooses results, and what is worked out from them.
type StatsFilter struct {
	Level            string // a level, a preset, a size or board.CustomLevel; "" is every board
	AllPlayers       bool
	SinceMS, UntilMS score.Maybe[int64] // the earliest and the latest end, in Unix milliseconds
	Flagless         bool               // only games that are known to have had no flag
	MinBBBV          int

	Sort score.Order
	// These ask for the parts of a History.
	By            score.Maybe[Grouping]
	Records, Wins bool
}

// ChoosesGames reports whether the filter looks at each game, and not only at
// its board and player.
func (f StatsFilter) ChoosesGames() bool {
	return f.SinceMS.Known || f.UntilMS.Known || f.Flagless || f.MinBBBV > 0
}

func (f StatsFilter) choosesGame(r score.Result) bool {
	switch {
	case f.SinceMS.Known && r.EndedAtMS < f.SinceMS.Value:
		return false
	case f.UntilMS.Known && r.EndedAtMS > f.UntilMS.Value:
		return false
	case f.Flagless && r.Flagless != score.Some(true):
		return false
	}
	return r.BBBV >= f.MinBBBV
}

// totalsSuffice reports whether the stored totals have all that is asked for.
func (f StatsFilter) totalsSuffice(top int) bool {
	wantsHistory := f.By.Known || f.Records || f.Wins
	bestAreKept := f.Sort == score.ByTime && top > 0 && top <= score.BestKept
	return bestAreKept && !wantsHistory && !f.ChoosesGames()
}

// Grouping is what the games of a score.Group share.
type Grouping uint8

// The groupings.
const (
	ByDay Grouping = iota
	ByWeek
	ByMonth
	ByYear
	ByBBBV
)

// GroupingNames lists the groupings' names, in the order of their values.
func GroupingNames() []string { return []string{"day", "week", "month", "year", "3bv"} }

// key names a result's group. Dates are local, and weeks are ISO 8601's.
func (g Grouping) key(r score.Result) string {
	ended := time.UnixMilli(r.EndedAtMS)
	switch g {
	case ByDay:
		return ended.Format(time.DateOnly)
	case ByWeek:
		year, week := ended.ISOWeek()
		return fmt.Sprintf("%04d-W%02d", year, week)
	case ByMonth:
		return ended.Format("2006-01")
	case ByYear:
		return ended.Format("2006")
	default:
		return strconv.Itoa(r.BBBV)
	}
}

// Standing is a player's totals on one kind of board.
type Standing struct {
	Level string
	score.Standing
	History [score.Kinds]History // by score.Kind
}

// History is what goes with the totals of one kind of game. A list is nil unless
// the filter asks for it, since it takes a scan of the results.
type History struct {
	Wins    []score.Time  // the timed ones, oldest first
	Records []score.Time  // by the filter's Sort, oldest first
	Groups  []score.Group // oldest or lowest first
}

// boardsOf returns the test of whether a filter takes a player's games on a board.
func (a App) boardsOf(filter StatsFilter) func(player string, spec board.Spec) bool {
	level, isOneBoard := a.Levels.Find(filter.Level)
	self := board.FoldName(a.Player)
	return func(player string, spec board.Spec) bool {
		switch {
		case !filter.AllPlayers && player != a.Player && board.FoldName(player) != self:
			return false
		case isOneBoard:
			return spec == level.Spec
		}
		return filter.Level == "" || filter.Level == a.Levels.NameOf(spec)
	}
}

// results yields the results that pass the filter. It scans the history.
func (a App) results(tx *persist.Tx, filter StatsFilter, order persist.Order) iter.Seq2[score.DetailedResult, error] {
	choosesBoard := a.boardsOf(filter)
	return func(yield func(score.DetailedResult, error) bool) {
		for r, err := range tx.EachResult(order) {
			passes := choosesBoard(r.Player, r.Spec) && filter.choosesGame(r.Result)
			if (passes || err != nil) && !yield(r, err) {
				return
			}
		}
	}
}

// Stats returns the standings that have a result which passes the filter, each
// with its top best wins; 0 is all of them. It scans the history only for what
// the stored totals cannot tell.
func (a App) Stats(filter StatsFilter, top int) (standings []Standing, err error) {
	err = a.Store.View(func(tx *persist.Tx) error {
		standings, err = a.storedStandings(tx, filter)
		if err != nil || len(standings) == 0 || filter.totalsSuffice(top) {
			return err
		}
		return recount(standings, filter, a.results(tx, filter, persist.OldestFirst))
	})
	standings = slices.DeleteFunc(standings, func(s Standing) bool { return s.Played() == 0 })
	for i := range standings {
		for _, totals := range standings[i].ByKind() {
			if top > 0 && len(totals.Best) > top {
				totals.Best = totals.Best[:top]
			}
		}
	}
	slices.SortStableFunc(standings, a.compareStandings)
	return standings, err
}

func (a App) storedStandings(tx *persist.Tx, filter StatsFilter) (standings []Standing, err error) {
	player := a.Player
	if filter.AllPlayers {
		player = ""
	}
	stored, err := tx.Standings(player)
	choosesBoard := a.boardsOf(filter)
	for _, s := range stored {
		if choosesBoard(s.Player, s.Spec) {
			standings = append(standings, Standing{Level: a.Levels.NameOf(s.Spec), Standing: s})
		}
	}
	return standings, err
}

// owner is whose standing a result belongs to.
type owner struct {
	player string // folded
	score.Category
}

// recount replaces the standings' totals with those of some results, lists every
// timed win among the best, and adds the history that the filter asks for.
func recount(standings []Standing, filter StatsFilter, results iter.Seq2[score.DetailedResult, error]) error {
	tallies := make(map[owner]*[score.Kinds]tally, len(standings))
	for _, s := range standings {
		tallies[owner{board.FoldName(s.Player), s.Category}] = new([score.Kinds]tally)
	}
	for r, err := range results {
		if err != nil {
			return err
		}
		if byKind := tallies[owner{board.FoldName(r.Player), r.Category}]; byKind != nil {
			byKind[r.Practice.Kind()].add(r.Result, filter.By)
		}
	}
	for i := range standings {
		s := &standings[i]
		for kind, t := range tallies[owner{board.FoldName(s.Player), s.Category}] {
			t.Best = score.Sort(t.wins, filter.Sort, func(win score.Time) (board.Spec, score.Time) { return s.Spec, win })
			*s.ByKind()[kind], s.History[kind] = t.Totals, t.history(s.Spec, filter)
		}
	}
	return nil
}

// tally gathers the results of one score.Totals.
type tally struct {
	score.Totals
	wins   []score.Time
	groups map[string]score.Group
}

func (t *tally) add(r score.Result, by score.Maybe[Grouping]) {
	t.Add(r)
	if r.Timed() {
		t.wins = append(t.wins, r.Time)
	}
	if !by.Known {
		return
	}
	if t.groups == nil {
		t.groups = map[string]score.Group{}
	}
	key := by.Value.key(r)
	group := t.groups[key]
	group.Key = key
	group.Add(r)
	t.groups[key] = group
}

func (t *tally) history(spec board.Spec, filter StatsFilter) (h History) {
	if filter.Wins {
		h.Wins = t.wins
	}
	if filter.Records {
		h.Records = filter.Sort.Records(spec, t.wins)
	}
	if filter.By.Known {
		h.Groups = slices.AppendSeq([]score.Group{}, maps.Values(t.groups))
		// By length first, so that a 3BV of 99 comes before one of 100.
		slices.SortFunc(h.Groups, func(a, b score.Group) int { return cmp.Or(len(a.Key)-len(b.Key), cmp.Compare(a.Key, b.Key)) })
	}
	return h
}

// compareStandings orders by player, then the levels as the settings list them,
// then other boards by size.
func (a App) compareStandings(x, y Standing) int {
	place := func(s Standing) uint {
		return uint(slices.IndexFunc(a.Levels, func(l board.Level) bool { return l.Spec == s.Spec })) // -1 becomes the last
	}
	return cmp.Or(
		cmp.Compare(board.FoldName(x.Player), board.FoldName(y.Player)),
		cmp.Compare(place(x), place(y)),
		cmp.Compare(x.Area(), y.Area()),
		cmp.Compare(x.Rows, y.Rows),
		cmp.Compare(x.Mines, y.Mines),
	)
}

// WorldSums returns the world ranking's sum for each player who has all three of
// its wins among the games that pass the filter, whatever its level.
func (a App) WorldSums(filter StatsFilter) (sums []score.WorldSum, err error) {
	filter.Level, sums = "", []score.WorldSum{}
	byPlayer := map[string]score.WorldSum{}
	err = a.Store.View(func(tx *persist.Tx) error {
		for r, err := range a.results(tx, filter, persist.OldestFirst) {
			if err != nil {
				return err
			}
			player := board.FoldName(r.Player)
			sum := byPlayer[player]
			sum.Player = r.Player
			sum.Add(r.Result)
			byPlayer[player] = sum
		}
		return nil
	})
	for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
		if _, complete := byPlayer[player].SumMS(); complete {
			sums = append(sums, byPlayer[player])
		}
	}
	return sums, err
}

// GamesOnClassicBeginner counts the games on other programs' beginner board that
// pass a filter for our own, where their player may have been looking for them.
func (a App) GamesOnClassicBeginner(filter StatsFilter) (games int, err error) {
	if filter.Level != board.StandardLevels()[0].Name {
		return 0, nil
	}
	filter.Level = score.WorldLevels()[0].Name()
	filter.Sort, filter.By, filter.Records, filter.Wins = score.ByTime, score.Maybe[Grouping]{}, false, false
	standings, err := a.Stats(filter, 1)
	for _, s := range standings {
		games += s.Played()
	}
	return games, err
}

// FinishedGame is a result, whether or not its game is still there.
type FinishedGame struct {
	Level string
	score.Result
	score.Details
}

// FinishedGames returns the finished games, in the order in which they ended. If the
// filter asks for records, it returns only those.
func (a App) FinishedGames(filter StatsFilter) (games []FinishedGame, err error) {
	isRecord := map[uint64]bool{}
	if filter.Records {
		standings, err := a.Stats(filter, 1)
		if err != nil {
			return nil, err
		}
		for _, s := range standings {
			for _, h := range s.History {
				for _, win := range h.Records {
					isRecord[win.ID] = true
				}
			}
		}
	}
	err = a.Store.View(func(tx *persist.Tx) error {
		for r, err := range a.results(tx, filter, persist.OldestFirst) {
			if err != nil {
				return err
			}
			if filter.Records && !isRecord[r.ID] {
				continue
			}
			if !r.Counts.Known {
				if r.Counts, err = tx.CountsOf(r.ID); err != nil {
					return err
				}
			}
			games = append(games, FinishedGame{a.Levels.NameOf(r.Spec), r.Result, r.Details})
		}
		return nil
	})
	return games, err
}

// SortFinishedGames puts the timed wins first, from the best. The other games keep
// their order.
func SortFinishedGames(games []FinishedGame, by score.Order) []FinishedGame {
	wins := slices.DeleteFunc(slices.Clone(games), func(r FinishedGame) bool { return !r.Timed() })
	wins = score.Sort(wins, by, func(r FinishedGame) (board.Spec, score.Time) { return r.Spec, r.Time })
	return append(wins, slices.DeleteFunc(games, FinishedGame.Timed)...)
}
