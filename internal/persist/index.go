package persist

import (
	"cmp"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// listing is what the indexes say of a game.
type listing struct {
	status     board.Status
	unfinished bool // it has been begun, and has never ended
}

// puzzleStatus is where the index has puzzles, out of reach of any list of games.
const puzzleStatus board.Status = 0x80

func (g *Game) listing() listing {
	if !g.Allows(score.Counting) {
		return listing{status: puzzleStatus}
	}
	return listing{g.Tally.Status, g.Tally.Status == board.Playing && !g.Ended}
}

func (tx *Tx) writeIndex(g *Game) error {
	was, now := g.indexed, g.listing()
	if was != nil && *was == now {
		return nil
	}
	g.indexed = &now
	var err error
	switch {
	case was == nil:
		err = tx.countBegun(g)
	case now.unfinished && !was.unfinished:
		err = tx.countUnfinished(g, 1)
	case was.unfinished && !now.unfinished:
		err = tx.countUnfinished(g, -1)
	}
	if err == nil && was != nil {
		err = tx.delete(indexKey(g.Player, was.status, g.ID))
	}
	if err != nil {
		return err
	}
	return tx.put(indexKey(g.Player, now.status, g.ID), nil)
}

// unlist takes a stored game out of every index.
func (tx *Tx) unlist(g *Game) error {
	if err := tx.uncountBegun(g); err != nil {
		return err
	}
	return tx.delete(indexKey(g.Player, g.listing().status, g.ID))
}

// Games returns a player's games that have one of the statuses, newest first;
// limit 0 is all of them.
func (tx *Tx) Games(player string, statuses []board.Status, limit int) ([]*Game, error) {
	if err := tx.writeGames(); err != nil {
		return nil, err
	}
	var ids []uint64
	for _, status := range statuses {
		entries, err := tx.scan(kv.Span{Prefix: indexPrefix(player, status), Backward: true, Limit: limit})
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			ids = append(ids, trailingID(entry.Key))
		}
	}
	slices.SortFunc(ids, func(a, b uint64) int { return cmp.Compare(b, a) })
	if limit > 0 {
		ids = ids[:min(len(ids), limit)]
	}
	games := make([]*Game, len(ids))
	for i, id := range ids {
		g, err := tx.needGame(id)
		if err != nil {
			return nil, err
		}
		games[i] = g
	}
	return games, nil
}

// GamesWhere is Games for those of one status that keep accepts.
func (tx *Tx) GamesWhere(player string, status board.Status, keep func(*Game) bool, limit int) (games []*Game, err error) {
	if err := tx.writeGames(); err != nil {
		return nil, err
	}
	read := func(entry kv.Record) (*Game, error) { return tx.needGame(trailingID(entry.Key)) }
	for g, err := range mapRecords(tx, kv.Span{Prefix: indexPrefix(player, status), Backward: true}, read) {
		if err != nil {
			return nil, err
		}
		if keep(g) {
			games = append(games, g)
		}
		if limit > 0 && len(games) == limit {
			break
		}
	}
	return games, nil
}

// headers yields the header, as it is stored, of each game in the index that has
// this prefix.
func (tx *Tx) headers(prefix []byte) iter.Seq2[*Game, error] {
	return mapRecords(tx, kv.Span{Prefix: prefix}, func(entry kv.Record) (*Game, error) {
		header, err := tx.need(headerKey(trailingID(entry.Key)))
		if err != nil {
			return nil, err
		}
		return decodeHeader(kv.Record{Key: entry.Key, Value: header})
	})
}

// These records say what was begun, and so outlast a game's deletion: the tries at
// daily boards, and the counts of unfinished games.

func (tx *Tx) countBegun(g *Game) (err error) {
	if g.Daily != "" {
		err = tx.put(dailyKey(g), nil)
	}
	if err != nil || !g.listing().unfinished {
		return err
	}
	return tx.countUnfinished(g, 1)
}

func (tx *Tx) uncountBegun(g *Game) (err error) {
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
	n += change
	if err != nil || n < 0 {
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
	s.Unfinished += n
	if err != nil || s.Unfinished == 0 {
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
