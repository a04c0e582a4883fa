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
	if g.Puzzle != nil {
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
		err = tx.remember(g)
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
	if err := tx.forget(g); err != nil {
		return err
	}
	return tx.delete(indexKey(g.Player, g.listing().status, g.ID))
}

// remember enters a game in the indexes that have deleted games too.
func (tx *Tx) remember(g *Game) (err error) {
	if g.Daily != "" {
		err = tx.put(dailyKey(g), nil)
	}
	if err != nil || !g.listing().unfinished {
		return err
	}
	return tx.countUnfinished(g, 1)
}

// forget is the reverse of remember.
func (tx *Tx) forget(g *Game) (err error) {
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

// FirstDaily returns the ID of a player's first try at a date's daily board of
// one kind, even if that game was deleted; 0 if there was none.
func (tx *Tx) FirstDaily(player, date string, category score.Category) (uint64, error) {
	if err := tx.writeGames(); err != nil {
		return 0, err
	}
	return tx.firstID(dailyPrefix(player, date, category))
}

// firstID returns the ID that ends the first key with a prefix, or 0.
func (tx *Tx) firstID(prefix []byte) (uint64, error) {
	entries, err := tx.scan(kv.Span{Prefix: prefix, Limit: 1})
	if len(entries) == 0 {
		return 0, err
	}
	return trailingID(entries[0].Key), err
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

// deleted yields the header of each deleted game.
func (tx *Tx) deleted() iter.Seq2[*Game, error] {
	return mapRecords(tx, kv.Span{Prefix: []byte{deletedTag}}, decodeHeader)
}

// decodeHeader reads a header whose key ends in its ID.
func decodeHeader(r kv.Record) (*Game, error) {
	g, err := decode(r.Value, gameFields)
	if err == nil {
		g.ID = trailingID(r.Key)
	}
	return g, err
}
