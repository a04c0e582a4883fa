package persist

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/score"
)

// These records say what was begun, and so outlast a game's deletion: the tries at
// daily boards, and the counts of unfinished games.

func (tx *Tx) enterBegun(g *Game) (err error) {
	if g.Daily != "" {
		err = tx.put(dailyKey(g), nil)
	}
	if err != nil || !g.listing().unfinished {
		return err
	}
	return tx.countUnfinished(g, 1)
}

func (tx *Tx) strikeBegun(g *Game) (err error) {
	if g.Daily != "" {
		err = tx.delete(dailyKey(g))
	}
	if err != nil || !g.listing().unfinished {
		return err
	}
	return tx.countUnfinished(g, -1)
}

func (tx *Tx) countUnfinished(g *Game, change int) error {
	key := categoryKey(unfinishedTag, g.Player, g.Category)
	n, err := loadOrZero(tx, key, count)
	if n += change; err != nil || n < 0 {
		return tx.fail(cmp.Or(err, missing()))
	}
	if n == 0 {
		return tx.delete(key)
	}
	return tx.put(key, encode(&n, count))
}

// countLeft fills in the unfinished games. The current one has not been left.
func (tx *Tx) countLeft(s *score.Standing) error {
	n, err := loadOrZero(tx, categoryKey(unfinishedTag, s.Player, s.Category), count)
	if s.Unfinished += n; err != nil || s.Unfinished == 0 {
		return err
	}
	id, err := tx.Current(s.Player)
	if err != nil {
		return err
	}
	current, err := tx.Game(id)
	if current != nil && current.Category == s.Category && current.listing().unfinished {
		s.Unfinished--
	}
	return err
}

// FirstDaily returns the ID of a player's first try at a date's daily board of
// one kind, even if that game was deleted; 0 if there was none.
func (tx *Tx) FirstDaily(player, date string, category score.Category) (uint64, error) {
	if err := tx.writeGames(); err != nil {
		return 0, err
	}
	return tx.firstID(dailyPrefix(player, date, category))
}
