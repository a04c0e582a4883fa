package persist

import (
	"iter"
)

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
