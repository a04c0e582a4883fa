package persist

import (
	"cmp"
	"iter"

	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Game returns the game with this ID, or nil if there is none.
func (tx *Tx) Game(id uint64) (*Game, error) {
	g, err := tx.readGame(id)
	if g != nil {
		tx.games[id] = g
	}
	return g, err
}

// needGame is Game for one that other records say must exist.
func (tx *Tx) needGame(id uint64) (*Game, error) {
	g, err := tx.Game(id)
	if g == nil {
		return nil, tx.fail(cmp.Or(err, missing()))
	}
	return g, nil
}

// readGame is Game for a pass over many: the transaction does not keep them.
func (tx *Tx) readGame(id uint64) (*Game, error) {
	if g, ok := tx.games[id]; ok {
		return g, nil
	}
	g, err := load(tx, headerKey(id), gameFields)
	if g == nil {
		return nil, err
	}
	g.ID, g.indexed = id, new(g.listing())
	if g.format1 {
		if err := tx.completeFormat1Game(g); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// AddGame gives g its ID and stores it, with a board and the history that led
// there.
func (tx *Tx) AddGame(g *Game, played *engine.Game, history engine.History) (err error) {
	if g.ID, g.Player, err = tx.nextID(g.Player); err != nil {
		return err
	}
	g.PlayedMS = max(g.PlayedMS, g.CreatedMS)
	return tx.insert(g, played, history)
}

// nextID returns the ID for a player's new game, and their name as first spelt.
func (tx *Tx) nextID(name string) (id uint64, player string, err error) {
	p, err := tx.ensurePlayer(name)
	if err != nil {
		return 0, "", err
	}
	err = tx.count(func(n *counters) {
		n.LastGame++
		id = n.LastGame
	})
	return id, p.Name, err
}

// insert stores a game that has no records here, under the ID that it has.
func (tx *Tx) insert(g *Game, played *engine.Game, history engine.History) error {
	g.Events, g.Saves, g.Name, g.working = 0, 0, "", working{}
	tx.games[g.ID] = g
	tx.Append(g, played, history...)
	return tx.countGame(g, 1)
}

func (tx *Tx) countGame(g *Game, change int) error {
	if !g.Allows(score.Counting) {
		return nil
	}
	return tx.count(func(n *counters) { n.Games += change })
}

// Append adds events to g's history. played is the board that they lead to.
func (tx *Tx) Append(g *Game, played *engine.Game, events ...engine.Event) {
	layoutChanged := g.Laid == played.Layout().IsZero()
	for i, e := range events {
		if g.undoer != nil && (layoutChanged || e.Former != "" || g.undoer.Do(g.Events+i, e) != nil) {
			g.undoer = nil
		}
	}
	tx.record(g, played, events...)
}

// record is Append for events that g's undoer has had already.
func (tx *Tx) record(g *Game, played *engine.Game, events ...engine.Event) {
	g.board, g.moved = played, true
	g.Tally, g.Laid = played.Tally(), !played.Layout().IsZero()
	g.pending = append(g.pending, events...)
	g.Events += len(events)
	tx.markUnsaved(g)
}

// Put stores the changes to g's fields.
func (tx *Tx) Put(g *Game) {
	g.untouched = false
	tx.markUnsaved(g)
}

// markUnsaved is Put for a change that is not the user's.
func (tx *Tx) markUnsaved(g *Game) {
	if !g.unsaved {
		g.unsaved = true
		tx.unsaved = append(tx.unsaved, g)
	}
}

func (tx *Tx) writeGame(g *Game) error {
	if err := tx.put(headerKey(g.ID), encode(g, gameFields)); err != nil {
		return err
	}
	if err := tx.writeIndex(g); err != nil {
		return err
	}
	if g.moved {
		if err := tx.writeBoard(g); err != nil {
			return err
		}
	}
	g.moved, g.unsaved = false, false
	return tx.writeLog(g)
}

// DeleteGame removes a game, its name and its saves. Its result stays, and so do
// its header and the traces of its saves: deleting a game neither hides that it was
// left unfinished nor earns another first try at a daily board, and a merge does not
// bring it back. A puzzle leaves nothing.
func (tx *Tx) DeleteGame(g *Game) error {
	g.untouched = false
	if _, err := tx.takeSaves(g); err != nil {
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
	return tx.leave(g)
}

// leave makes sure that g is not its player's current game.
func (tx *Tx) leave(g *Game) error {
	if current, err := tx.Current(g.Player); err != nil || current != g.ID {
		return err
	}
	return tx.SetCurrent(g.Player, 0)
}

// erase deletes the records of a game that is in no index, and has no saves. The
// traces of its saves stay.
func (tx *Tx) erase(g *Game) error {
	delete(tx.games, g.ID)
	for _, part := range [...]byte{logPart, headerPart, boardPart} {
		if err := tx.deleteAll(partPrefix(g.ID, part)); err != nil {
			return err
		}
	}
	return tx.countGame(g, -1)
}

func (tx *Tx) deleteTraces(g *Game) error { return tx.deleteAll(partPrefix(g.ID, tracePart)) }

func (tx *Tx) putDeleted(g *Game) error {
	if err := tx.countBegun(g); err != nil {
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
