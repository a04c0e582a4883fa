package persist

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// upgradeFormat1 rewrites all but the games. Rewriting those would double the file,
// and leave a list of free pages that slows every move.
func (tx *Tx) upgradeFormat1() error {
	if err := tx.upgradeFormat1Results(); err != nil {
		return err
	}
	players, err := tx.players()
	for i := 0; err == nil && i < len(players); i++ {
		err = tx.upgradeFormat1Player(&players[i])
	}
	return err
}

// upgradeFormat1Results files them by date, with their new figures, and adds up the
// totals again.
func (tx *Tx) upgradeFormat1Results() error {
	results, err := collect(mapRecords(tx, kv.Span{Prefix: []byte{format1ResultTag}}, decodeResult))
	if err != nil {
		return err
	}
	if err := tx.deleteAll([]byte{standingTag}); err != nil {
		return err
	}
	var latestMS int64
	for _, r := range results {
		if err := tx.completeFormat1Result(r); err != nil {
			return err
		}
		latestMS = max(latestMS, r.EndedAtMS)
		r.placeMS = latestMS
		if err := tx.putResult(*r); err != nil {
			return err
		}
	}
	if err := tx.deleteAll([]byte{format1ResultTag}); err != nil {
		return err
	}
	return tx.count(func(n *counters) { n.LatestMS = latestMS })
}

// upgradeFormat1Player counts their unfinished games, and leaves their saves' traces.
func (tx *Tx) upgradeFormat1Player(p *player) error {
	for g, err := range tx.headers(indexPrefix(p.Name, board.Playing)) {
		if err != nil {
			return err
		}
		if err := tx.enterBegun(g); err != nil {
			return err
		}
	}
	saves, err := tx.Saves(p.Name)
	for i := 0; err == nil && i < len(saves); i++ {
		s := &saves[i]
		err = cmp.Or(tx.put(traceKey(s.GameID, *s), nil), tx.put(saveKey(s.Player, s.Name), encode(s, saveFields)))
	}
	return cmp.Or(err, tx.putPlayer(p))
}
