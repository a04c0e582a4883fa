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
	current  uint64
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
		delete(tx.games, g.ID)
		if err := cmp.Or(tx.deleteAll(gamePrefix(g.ID)), tx.countGame(g, -1)); err != nil {
			return err
		}
	}
	return tx.count(func(n *counters) { n.RemovedResults += len(b.results) })
}

// RenamePlayer gives all that is one player's to another name. If that is someone
// else's, the two become one player, and saves whose names clash are renamed.
func (tx *Tx) RenamePlayer(from, to string) (renamed []RenamedSave, err error) {
	b, err := tx.takeBelongings(from)
	if err != nil {
		return nil, err
	}
	p, err := tx.enrol(to)
	if err != nil {
		return nil, err
	}
	if err := tx.giveGames(b, p.Name); err != nil {
		return nil, err
	}
	for _, s := range b.saves {
		given, err := tx.putSaveBeside(tx.games[s.GameID], s, func(*Save, *Game) (bool, error) { return false, nil })
		if err != nil {
			return nil, err
		}
		if given != s.Name {
			renamed = append(renamed, RenamedSave{p.Name, s.Name, given})
		}
	}
	if err := tx.joinTraining(p.Name, b.training); err != nil {
		return nil, err
	}
	return renamed, tx.SetCurrent(p.Name, cmp.Or(p.Current, b.current))
}

func (tx *Tx) giveGames(b *belongings, player string) error {
	for _, g := range b.games {
		g.origin, g.Player, g.indexed = g.identity().origin, player, nil
		tx.Put(g)
	}
	for _, g := range b.deleted {
		g.origin, g.Player = g.identity().origin, player
		if err := tx.putDeleted(g); err != nil {
			return err
		}
	}
	// bbolt splits pages only as it commits, so keys out of order would cost the
	// square of their number: the fingerprints go in first, sorted.
	for _, r := range b.results {
		r.origin, r.Player = r.identity().origin, player
	}
	for _, r := range slices.SortedFunc(slices.Values(b.results), func(x, y *result) int { return cmp.Compare(x.fingerprint, y.fingerprint) }) {
		if err := tx.putFingerprint(r); err != nil {
			return err
		}
	}
	for _, r := range b.results {
		if err := tx.putResult(*r); err != nil {
			return err
		}
	}
	return nil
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
	if b.current, err = tx.Current(player); err != nil {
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
