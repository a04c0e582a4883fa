package persist

import (
	"cmp"
	"iter"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// DeleteGame removes a game and its save names. Its result stays, and so does
// its header: deleting a game neither hides that it was left unfinished nor earns
// another first try at a daily board, and a merge does not bring it back.
// A puzzle leaves nothing.
func (tx *Tx) DeleteGame(g *Game) error {
	names, err := tx.SaveNames(g)
	for i := 0; err == nil && i < len(names); i++ {
		err = tx.DeleteSave(g.Player, names[i])
	}
	if err != nil {
		return err
	}
	if err := cmp.Or(tx.writeGames(), tx.unlist(g), tx.erase(g)); err != nil {
		return err
	}
	if g.Allows(score.Counting) {
		if err := tx.putDeleted(g); err != nil {
			return err
		}
	}
	if current, err := tx.Current(g.Player); err != nil || current != g.ID {
		return err
	}
	return tx.SetCurrent(g.Player, 0)
}

// erase deletes the records of a game that is in no index, and has no saves.
func (tx *Tx) erase(g *Game) error {
	delete(tx.games, g.ID)
	return cmp.Or(tx.deleteAll(gamePrefix(g.ID)), tx.countGame(g, -1))
}

func (tx *Tx) putDeleted(g *Game) error {
	if err := tx.enterBegun(g); err != nil {
		return err
	}
	return tx.put(deletedKey(g.ID), encode(g, gameFields))
}

// deleted yields the header of each deleted game.
func (tx *Tx) deleted() iter.Seq2[*Game, error] {
	return mapRecords(tx, kv.Span{Prefix: []byte{deletedTag}}, decodeHeader)
}

// deletedGame returns the header of a deleted game, or nil.
func (tx *Tx) deletedGame(id uint64) (*Game, error) {
	g, err := load(tx, deletedKey(id), gameFields)
	if g != nil {
		g.ID = id
	}
	return g, err
}
