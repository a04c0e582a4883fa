package persist

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Game is a stored game's header: all but its board and its history, which
// Tx.Board and Tx.History load. After changing a field, call Tx.Put.
type Game struct {
	ID     uint64
	Player string
	score.Category
	Seed      uint64
	Seeded    bool        // false when the layout came from a file or another game
	Suggested board.Point // the cell that the layout's source says to open first
	Start     board.Point // the first reveal
	CreatedMS int64       // Unix milliseconds
	Practice  score.Practice
	Clock     score.Clock
	Paused    bool
	Pauses    int
	Ended     bool   // it has had an ending, even if that was undone
	Ending    Ending // while it is over

	// The store keeps these up to date.
	Tally  engine.Tally
	Laid   bool // the mines are down
	Events int  // the length of the history, and so the game's revision
	Saves  int  // how many save names it has

	board   *engine.Game
	pending engine.History // events not written yet
	indexed *board.Status  // what the index has it under; nil while it is new
	moved   bool           // the board may differ from its records
	unsaved bool
}

// Ending describes the end of a game, so that a list need not load boards.
type Ending struct {
	engine.Figures
	Exploded []board.Point
	Counted  bool // it is the game's result
}

func gameFields(c *codec, g *Game) {
	name(c, &g.Player)
	categoryFields(c, &g.Category)
	number(c, &g.Seed)
	pointFields(c, &g.Suggested)
	pointFields(c, &g.Start)
	number(c, &g.CreatedMS)
	number(c, &g.Practice)
	number(c, &g.Clock.BankedMS)
	number(c, &g.Clock.SinceMS)
	for _, b := range [...]*bool{&g.Clock.Running, &g.Paused, &g.Seeded, &g.Laid, &g.Ended} {
		boolean(c, b)
	}
	t := &g.Tally
	number(c, &t.Status)
	counts(c, &t.Revealed, &t.Flags, &t.Moves, &t.Clicks.Reveal, &t.Clicks.Flag, &t.Clicks.Chord, &t.Clicks.Wasted)
	counts(c, &g.Pauses, &g.Events, &g.Saves)
	c.require(t.Status <= board.Lost && (g.Laid || t.Status == board.Ready))
	if e := &g.Ending; t.Status.Over() {
		counts(c, &e.BBBV, &e.SolvedBBBV, &e.Openings, &e.Islands)
		list(c, &e.Exploded, pointFields)
		boolean(c, &e.Counted)
	}
}

// Game returns the game with this ID, or nil if there is none.
func (tx *Tx) Game(id uint64) (*Game, error) {
	if g, ok := tx.games[id]; ok {
		return g, nil
	}
	g, err := load(tx, headerKey(id), gameFields)
	if g != nil {
		g.ID, g.indexed = id, new(g.Tally.Status)
		tx.games[id] = g
	}
	return g, err
}

// AddGame gives g its ID and stores it, with a board and the history that led
// there.
func (tx *Tx) AddGame(g *Game, played *engine.Game, history engine.History) error {
	player, err := tx.enrol(g.Player)
	if err != nil {
		return err
	}
	err = tx.count(func(n *counters) {
		n.LastGame++
		n.Games++
		g.ID = n.LastGame
	})
	if err != nil {
		return err
	}
	g.Player = player.Name
	tx.games[g.ID] = g
	tx.Append(g, played, history...)
	return nil
}

// Append adds events to g's history. played is the board that they lead to.
func (tx *Tx) Append(g *Game, played *engine.Game, events ...engine.Event) {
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

func (tx *Tx) writeIndex(g *Game) error {
	if g.indexed != nil {
		if *g.indexed == g.Tally.Status {
			return nil
		}
		if err := tx.delete(indexKey(g.Player, *g.indexed, g.ID)); err != nil {
			return err
		}
	}
	g.indexed = new(g.Tally.Status)
	return tx.put(indexKey(g.Player, g.Tally.Status, g.ID), nil)
}

// DeleteGame removes a game and its save names. Its result stays.
func (tx *Tx) DeleteGame(g *Game) error {
	names, err := tx.SaveNames(g)
	if err != nil {
		return err
	}
	if err := tx.flush(); err != nil {
		return err
	}
	parts, err := tx.scan(kv.Span{Prefix: gamePrefix(g.ID)})
	if err != nil {
		return err
	}
	keys := [][]byte{indexKey(g.Player, g.Tally.Status, g.ID)}
	for _, part := range parts {
		keys = append(keys, part.Key)
	}
	for _, name := range names {
		keys = append(keys, saveKey(g.Player, name))
	}
	for _, key := range keys {
		if err := tx.delete(key); err != nil {
			return err
		}
	}
	delete(tx.games, g.ID)
	if err := tx.count(func(n *counters) { n.Games-- }); err != nil {
		return err
	}
	if current, err := tx.Current(g.Player); err != nil || current != g.ID {
		return err
	}
	return tx.SetCurrent(g.Player, 0)
}

// Games returns a player's games that have one of the statuses, newest first;
// limit 0 is all of them.
func (tx *Tx) Games(player string, statuses []board.Status, limit int) ([]*Game, error) {
	if err := tx.flush(); err != nil {
		return nil, err
	}
	var ids []uint64
	for _, status := range statuses {
		entries, err := tx.scan(kv.Span{Prefix: indexPrefix(player, status), Backward: true, Limit: limit})
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			ids = append(ids, trailingID(entry.Key))
		}
	}
	slices.SortFunc(ids, func(a, b uint64) int { return cmp.Compare(b, a) })
	if limit > 0 {
		ids = ids[:min(len(ids), limit)]
	}
	games := make([]*Game, len(ids))
	for i, id := range ids {
		g, err := tx.Game(id)
		if g == nil {
			return nil, tx.fail(cmp.Or(err, missing()))
		}
		games[i] = g
	}
	return games, nil
}
