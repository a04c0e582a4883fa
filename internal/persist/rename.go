package persist

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Renamed is what RenamePlayer did where two players had the same.
type Renamed struct {
	Saves      []RenamedSave
	Duplicates int // replays that both had imported, which now count once
}

// RenamePlayer gives all that is one player's to another name. If that is someone
// else's, the two become one player.
func (tx *Tx) RenamePlayer(from, to string) (renamed Renamed, err error) {
	b, err := tx.takeBelongings(from)
	if err != nil {
		return renamed, err
	}
	p, err := tx.enrol(to)
	if err != nil {
		return renamed, err
	}
	if renamed.Duplicates, err = tx.dropDuplicates(b, p.Name); err != nil {
		return renamed, err
	}
	if err := tx.giveGames(b, p.Name); err != nil {
		return renamed, err
	}
	for _, s := range b.saves {
		given, err := tx.putSaveBeside(tx.games[s.GameID], s)
		if err != nil {
			return renamed, err
		}
		if given != s.Name {
			renamed.Saves = append(renamed.Saves, RenamedSave{p.Name, s.Name, given})
		}
	}
	if err := tx.joinTraining(p.Name, b.training); err != nil {
		return renamed, err
	}
	p.Current = cmp.Or(p.Current, b.player.Current)
	p.addFormer(append(b.player.Former, board.FoldName(from))...)
	return renamed, tx.putPlayer(p)
}

// dropDuplicates takes out of b the results of the replays that a player has imported
// too, and counts them. Their games go as well, unless they are in use or the
// player's own were deleted.
func (tx *Tx) dropDuplicates(b *belongings, player string) (dropped int, err error) {
	inUse := map[uint64]bool{b.player.Current: true}
	for _, s := range b.saves {
		inUse[s.GameID] = true
	}
	var kept []*result
	for _, r := range b.results {
		twin, err := tx.importedAs(player, r.fingerprint)
		if err != nil {
			return 0, err
		}
		if twin == 0 {
			kept = append(kept, r)
			continue
		}
		g := tx.games[r.ID]
		if g == nil {
			continue
		}
		g.Ending.Counted = false
		spare, err := tx.has(headerKey(twin))
		if spare && !inUse[g.ID] && g.Practice == score.Imported {
			err = tx.erase(g)
		}
		if err != nil {
			return 0, err
		}
	}
	dropped, b.results = len(b.results)-len(kept), kept
	b.games = slices.DeleteFunc(b.games, func(g *Game) bool { return tx.games[g.ID] == nil })
	return dropped, tx.count(func(n *counters) { n.RemovedResults += dropped })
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
