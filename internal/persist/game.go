package persist

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/engine"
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
	if g.ID, g.Player, err = tx.admit(g.Player); err != nil {
		return err
	}
	g.PlayedMS = max(g.PlayedMS, g.CreatedMS)
	return tx.insert(g, played, history)
}

// admit returns the ID for a player's new game, and their name as first spelt.
func (tx *Tx) admit(name string) (id uint64, player string, err error) {
	p, err := tx.enrol(name)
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
	g.Events, g.Saves, g.working = 0, 0, working{}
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
		if g.undoer != nil && (layoutChanged || g.undoer.Do(g.Events+i, e) != nil) {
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
	tx.Put(g)
}

// Put stores the changes to g's fields.
func (tx *Tx) Put(g *Game) {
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
