package persist

import (
	"bytes"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// eventsPerPage is how many events share a record. A move rewrites only the
// last record, however long the game.
const eventsPerPage = 128

// An event's first byte is its action and these bits.
const (
	wastedBit = 1 << 3
	undoBit   = 1 << 4
)

func eventFields(c *codec, e *engine.Event, size board.Size) {
	kind, index := uint8(e.Move.Action), 0
	switch {
	case e.Undo:
		kind = undoBit
	case e.Wasted:
		kind |= wastedBit
	}
	number(c, &kind)
	number(c, &e.ElapsedMS)
	if e.Undo = kind == undoBit; e.Undo {
		return
	}
	if !c.reading {
		index = size.Index(e.Move.At)
	}
	counts(c, &index)
	e.Wasted = kind&wastedBit != 0
	e.Move = board.Move{Action: board.Action(kind &^ wastedBit), At: size.Point(index)}
	c.require(e.Move.Action <= board.FlagOff && index < size.Area())
}

// History returns everything that was done to g.
func (tx *Tx) History(g *Game) (engine.History, error) {
	pages, err := tx.scan(kv.Span{Prefix: partPrefix(g.ID, logPart)})
	if err != nil {
		return nil, err
	}
	history := make(engine.History, 0, min(g.Events, len(pages)*eventsPerPage))
	for _, page := range pages {
		for c := (codec{data: page.Value, reading: true}); len(c.data) > 0; {
			var e engine.Event
			if eventFields(&c, &e, g.Size); c.bad {
				return nil, tx.fail(malformed())
			}
			history = append(history, e)
		}
	}
	if history = append(history, g.pending...); len(history) != g.Events {
		return nil, tx.fail(missing())
	}
	return history, nil
}

func (tx *Tx) writeLog(g *Game) error {
	for len(g.pending) > 0 {
		written := g.Events - len(g.pending)
		key, used := logKey(g.ID, written/eventsPerPage), written%eventsPerPage
		var c codec
		if used > 0 {
			page, err := tx.need(key)
			if err != nil {
				return err
			}
			c.data = bytes.Clone(page)
		}
		n := min(len(g.pending), eventsPerPage-used)
		for _, e := range g.pending[:n] {
			eventFields(&c, &e, g.Size)
		}
		if err := tx.put(key, c.data); err != nil {
			return err
		}
		g.pending = g.pending[n:]
	}
	return nil
}
