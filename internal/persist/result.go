package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

func timeFields(c *codec, t *score.Time) {
	number(c, &t.ID)
	number(c, &t.ElapsedMS)
	counts(c, &t.BBBV, &t.Pauses)
	number(c, &t.EndedAtMS)
	number(c, &t.Practice)
}

func resultFields(c *codec, r *score.Result) {
	name(c, &r.Player)
	categoryFields(c, &r.Category)
	timeFields(c, &r.Time)
	boolean(c, &r.Won)
	counts(c, &r.Clicks)
}

func standingFields(c *codec, s *score.Standing) {
	name(c, &s.Player)
	categoryFields(c, &s.Category)
	for _, t := range [...]*score.Totals{&s.Ranked, &s.Practice} {
		counts(c, &t.Played, &t.Won, &t.Streak, &t.BestStreak)
		number(c, &t.WinsMS)
		number(c, &t.Reasons)
		list(c, &t.Best, timeFields)
		list(c, &t.RecentMS, number)
	}
}

// AddResult records a game's first ending, and adds it to the player's totals.
func (tx *Tx) AddResult(r score.Result) error {
	standing, err := tx.Standing(r.Player, r.Category)
	if err != nil {
		return err
	}
	var sequence uint64
	err = tx.count(func(n *counters) {
		n.LastResult++
		sequence = n.LastResult
	})
	if err != nil {
		return err
	}
	standing.Of(r.Practice).Add(r)
	tx.unsummed[string(standingKey(r.Player, r.Category))] = true
	return tx.put(resultKey(sequence), encode(&r, resultFields))
}

// Results returns every player's results, in the order in which they ended.
// It is the one query whose cost grows with the history.
func (tx *Tx) Results() ([]score.Result, error) {
	return loadAll(tx, []byte{resultTag}, resultFields)
}

// Standing returns a player's totals in one category. Read only.
func (tx *Tx) Standing(player string, category score.Category) (*score.Standing, error) {
	key := standingKey(player, category)
	if s, ok := tx.standings[string(key)]; ok {
		return s, nil
	}
	s, err := load(tx, key, standingFields)
	if err != nil {
		return nil, err
	}
	if s == nil {
		s = &score.Standing{Player: player, Category: category}
	}
	tx.standings[string(key)] = s
	return s, nil
}

// Standings returns a player's totals in each category that has a result; with
// no player, everyone's.
func (tx *Tx) Standings(player string) ([]score.Standing, error) {
	if err := tx.flush(); err != nil {
		return nil, err
	}
	prefix := []byte{standingTag}
	if player != "" {
		prefix = playerPrefix(standingTag, player)
	}
	return loadAll(tx, prefix, standingFields)
}

// Result is the result that g's present ending would be.
func (g *Game) Result(endedAtMS int64) score.Result {
	return score.Result{
		Time: score.Time{
			ID: g.ID, ElapsedMS: g.Clock.BankedMS, BBBV: g.Ending.BBBV,
			Pauses: g.Pauses, EndedAtMS: endedAtMS, Practice: g.Practice,
		},
		Category: g.Category, Player: g.Player, Won: g.Tally.Status == board.Won, Clicks: g.Tally.Clicks.Total(),
	}
}
