package persist

import (
	"bytes"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// eventsPerPage is how many events share a record. A move rewrites only the
// last record, however long the game.
const eventsPerPage = 128

// An event's first byte is its action, with wastedBit or movedBit, or one of the kinds.
const (
	wastedBit = 1 << 3
	movedBit  = 1 << 5 // the mines moved, and their former layout ends the event

	plainUndoKind = 16 // format 1's, with no Cancels
	undoKind      = 17
	resignKind    = 18
)

func kindOf(e *engine.Event) uint8 {
	switch {
	case e.Undo && e.Cancels == 0:
		return plainUndoKind
	case e.Undo:
		return undoKind
	case e.Resign:
		return resignKind
	case e.Wasted:
		return uint8(e.Move.Action) | wastedBit
	case e.Former != "":
		return uint8(e.Move.Action) | movedBit
	default:
		return uint8(e.Move.Action)
	}
}

func eventFields(c *codec, e *engine.Event, spec board.Spec) {
	kind := kindOf(e)
	number(c, &kind)
	number(c, &e.ElapsedMS)
	switch kind {
	case undoKind:
		counts(c, &e.Cancels)
		fallthrough
	case plainUndoKind:
		e.Undo = true
	case resignKind:
		e.Resign = true
	default:
		index := 0
		if !c.reading {
			index = spec.Index(e.Move.At)
		}
		counts(c, &index)
		e.Wasted = kind&wastedBit != 0
		e.Move = board.Move{Action: board.Action(kind &^ (wastedBit | movedBit)), At: spec.Point(index)}
		c.require(e.Move.Action <= board.FlagOff && index < spec.Area())
		if kind&movedBit != 0 {
			text(c, (*string)(&e.Former))
			c.require(!e.Wasted && e.Former.Fits(spec))
		}
	}
}

// appendPage decodes a page of g's log.
func appendPage(history engine.History, g *Game, page []byte) (engine.History, error) {
	for c := (codec{data: page, reading: true}); len(c.data) > 0; {
		var e engine.Event
		eventFields(&c, &e, g.Spec)
		if c.bad {
			return nil, malformed()
		}
		history = append(history, e)
	}
	return history, nil
}

// History returns everything that was done to g.
func (tx *Tx) History(g *Game) (engine.History, error) {
	pages, err := tx.scan(kv.Span{Prefix: partPrefix(g.ID, logPart)})
	if err != nil {
		return nil, err
	}
	history := make(engine.History, 0, min(g.Events, len(pages)*eventsPerPage))
	for _, page := range pages {
		if history, err = appendPage(history, g, page.Value); err != nil {
			return nil, tx.fail(err)
		}
	}
	history = append(history, g.pending...)
	if len(history) != g.Events {
		return nil, tx.fail(missing())
	}
	return history, nil
}

// standingEvents returns History.Standing, and each event's place in the history.
// It reads from the end, and skips the pages that undos have cancelled.
func (tx *Tx) standingEvents(g *Game) (events engine.History, places []int, err error) {
	part, first := g.pending, g.Events-len(g.pending)
	undos := 0 // that have yet to meet their moves
	for place := g.Events - 1; place >= 0; place-- {
		if place < first {
			if part, err = tx.logPage(g, place/eventsPerPage); err != nil {
				return nil, nil, err
			}
			first = place - place%eventsPerPage
			if place-first >= len(part) {
				return nil, nil, tx.fail(missing())
			}
		}
		switch e := part[place-first]; {
		case e.Undo && e.Cancels > 0:
			place -= e.Cancels
		case e.Undo:
			undos++
		case undos == 0:
			events, places = append(events, e), append(places, place)
		case !e.Wasted:
			undos--
		}
	}
	slices.Reverse(events)
	slices.Reverse(places)
	return events, places, nil
}

func (tx *Tx) logPage(g *Game, page int) (engine.History, error) {
	data, err := tx.need(logKey(g.ID, page))
	if err != nil {
		return nil, err
	}
	events, err := appendPage(make(engine.History, 0, eventsPerPage), g, data)
	return events, tx.fail(err)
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
			eventFields(&c, &e, g.Spec)
		}
		if err := tx.put(key, c.data); err != nil {
			return err
		}
		g.pending = g.pending[n:]
	}
	return nil
}

// Undo takes back g's last move that changed the board, or its resignation, and
// returns the earlier board; nil if there is nothing to take back. The first undo
// of a transaction replays the moves that stand, and the others replay nothing.
func (tx *Tx) Undo(g *Game, elapsedMS int64) (*engine.Game, error) {
	if g.undoer == nil {
		undoer, err := tx.newUndoer(g)
		if err != nil {
			return nil, err
		}
		g.undoer = undoer
	}
	undo, possible := g.undoer.NextUndo(g.Events)
	if !possible {
		return nil, nil
	}
	undo.ElapsedMS = elapsedMS
	if err := g.undoer.Do(g.Events, undo); err != nil {
		return nil, err
	}
	tx.record(g, g.undoer.Game(), undo)
	return g.board, nil
}

func (tx *Tx) newUndoer(g *Game) (*engine.Undoer, error) {
	played, err := tx.Board(g)
	if err != nil {
		return nil, err
	}
	events, places, err := tx.standingEvents(g)
	if err != nil {
		return nil, err
	}
	undoer := engine.NewUndoer(g.Spec, played.Layout(), !g.Start.IsZero())
	for i, e := range events {
		if undoer.Do(places[i], e) != nil {
			return nil, tx.fail(strayMoves())
		}
	}
	return undoer, nil
}

func strayMoves() error { return flaw{i18n.M("its moves do not lead to its board")} }
