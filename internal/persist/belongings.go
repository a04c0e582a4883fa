package persist

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// belongings is all that is one player's, taken out of the indexes and totals.
type belongings struct {
	player   player
	games    []*Game // puzzles too; their records are still there
	deleted  []*Game
	results  []*result
	saves    []Save
	training score.Training
}

// DeletePlayer removes a player and all that is theirs.
func (tx *Tx) DeletePlayer(name string) error {
	b, err := tx.takeBelongings(name)
	if err != nil {
		return err
	}
	for _, g := range b.games {
		if err := tx.erase(g); err != nil {
			return err
		}
	}
	return tx.count(func(n *counters) { n.RemovedResults += len(b.results) })
}

// takeBelongings removes a player, and every record of theirs but their games'.
func (tx *Tx) takeBelongings(name string) (*belongings, error) {
	// An older file is upgraded before all this is read.
	if err := cmp.Or(tx.beginWrite(), tx.flush()); err != nil {
		return nil, err
	}
	b := &belongings{}
	for _, take := range [...]func(*Tx, string) error{b.takeSaves, b.takeGames, b.takeDeleted, b.takeResults, b.takeRest} {
		if err := take(tx, name); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *belongings) takeSaves(tx *Tx, player string) (err error) {
	b.saves, err = tx.Saves(player)
	for i := 0; err == nil && i < len(b.saves); i++ {
		err = tx.DeleteSave(player, b.saves[i].Name)
	}
	return cmp.Or(err, tx.writeGames())
}

func (b *belongings) takeGames(tx *Tx, player string) (err error) {
	b.games, err = collect(mapRecords(tx, kv.Span{Prefix: playerPrefix(indexTag, player)}, func(entry kv.Record) (*Game, error) {
		return tx.needGame(trailingID(entry.Key))
	}))
	return err
}

func (b *belongings) takeDeleted(tx *Tx, player string) error {
	all, err := collect(tx.deleted())
	b.deleted = slices.DeleteFunc(all, func(g *Game) bool { return board.FoldName(g.Player) != board.FoldName(player) })
	for i := 0; err == nil && i < len(b.deleted); i++ {
		err = tx.delete(deletedKey(b.deleted[i].ID))
	}
	return err
}

func (b *belongings) takeResults(tx *Tx, player string) error {
	all, err := collect(tx.results(OldestFirst))
	b.results = slices.DeleteFunc(all, func(r *result) bool { return board.FoldName(r.Player) != board.FoldName(player) })
	for i := 0; err == nil && i < len(b.results); i++ {
		err = tx.delete(b.results[i].key())
	}
	return err
}

func (b *belongings) takeRest(tx *Tx, player string) (err error) {
	if b.player, err = loadOrZero(tx, playerKey(player), playerFields); err != nil {
		return err
	}
	if b.training, err = tx.Training(player); err != nil {
		return err
	}
	clear(tx.standings)
	for _, tag := range [...]byte{trainingTag, dailyTag, fingerprintTag, indexTag, playerTag, standingTag, unfinishedTag} {
		if err := tx.deleteAll(playerPrefix(tag, player)); err != nil {
			return err
		}
	}
	return nil
}
