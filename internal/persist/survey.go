package persist

import (
	"iter"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// origin is the ID and the player that a game began with. It is zero until a merge
// or a renaming changes them.
type origin struct {
	id     uint64
	player string // folded
}

func (o *origin) fields(c *codec) {
	if number(c, &o.id); o.id != 0 {
		text(c, &o.player)
	}
}

func (o origin) or(id uint64, player string) origin {
	if o.id == 0 {
		return origin{id, board.FoldName(player)}
	}
	return o
}

// gameIdentity is what a game keeps in every file that it is copied or merged
// into, whatever is played on it and whatever its player is renamed to.
type gameIdentity struct {
	origin    origin
	seed      uint64
	createdMS int64
	score.Category
}

func (g *Game) identity() gameIdentity {
	return gameIdentity{g.origin.or(g.ID, g.Player), g.Seed, g.CreatedMS, g.Category}
}

// resultIdentity is the same for a result, which can outlive its game. It has
// only what format 1 kept.
type resultIdentity struct {
	origin     origin
	score.Time // with no ID
	score.Category
	won bool
}

func (r *result) identity() resultIdentity {
	identity := resultIdentity{r.origin.or(r.ID, r.Player), r.Time, r.Category, r.Won}
	identity.ID = 0
	return identity
}

// survey is what a store holds, by identity. Playing and deleting cannot make it
// wrong about another file's games; only another merge can.
type survey struct {
	merges uint64 // the store's count of them
	// Games share an identity when one was played on differently in two files.
	// Deleted games are here too.
	games   map[gameIdentity][]uint64
	results map[resultIdentity]uint64 // their IDs
}

func (tx *Tx) survey(merges uint64) (*survey, error) {
	s := &survey{merges: merges, games: map[gameIdentity][]uint64{}, results: map[resultIdentity]uint64{}}
	for _, headers := range [...]iter.Seq2[*Game, error]{tx.headers([]byte{indexTag}), tx.deleted()} {
		for g, err := range headers {
			if err != nil {
				return nil, err
			}
			s.add(g)
		}
	}
	for r, err := range tx.results(OldestFirst) {
		if err != nil {
			return nil, err
		}
		s.results[r.identity()] = r.ID
	}
	return s, nil
}

func (s *survey) add(g *Game) { s.games[g.identity()] = append(s.games[g.identity()], g.ID) }
