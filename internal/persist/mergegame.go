package persist

import (
	"cmp"
	"slices"

	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

// arrival is what the source has under one ID.
type arrival struct {
	game    *Game // nil if it was deleted
	history engine.History
	result  *result // nil if there is none, or it is here already
	known   uint64  // the ID that its result has here already, or 0
}

func (m *merger) mergeID(id uint64) (err error) {
	a := arrival{result: m.source.results[id]}
	if a.result != nil {
		if a.known, err = m.resultHere(a.result); err != nil {
			return err
		}
	}
	if a.known != 0 {
		a.result = nil
	}
	switch a.game, err = m.source.readGame(id); {
	case err != nil:
		return err
	case a.game == nil:
		return m.mergeDeleted(id, a)
	case !a.game.Allows(score.Counting):
		return nil
	}
	if _, err = m.source.Board(a.game); err != nil {
		return err
	}
	if a.history, err = m.source.History(a.game); err != nil {
		return err
	}
	m.size += a.game.Area()/64 + len(a.history)

	here, err := m.mergeGame(a)
	if here == nil || err != nil {
		return err
	}
	return m.mergeSaves(a, here)
}

// mergeGame returns the game that now has all of a's history; nil if it stays deleted.
func (m *merger) mergeGame(a arrival) (*Game, error) {
	k, err := m.kinOf(a)
	switch {
	case err != nil:
		return nil, err
	case k.whole != nil && a.result != nil:
		// The same moves were made in both files, at different times.
		return k.whole, m.addResultAlone(a.result)
	case k.whole != nil:
		m.Duplicates++
		return k.whole, nil
	case k.earlier != nil:
		return k.earlier, m.carryOn(k.earlier, a)
	case a.result == nil && k.deleted != nil && k.deleted.Events >= len(a.history),
		a.known != 0 && !slices.Contains(m.known.games[a.game.identity()], a.known):
		// It was deleted here, or its result is that of a replay imported into both files.
		m.Duplicates++
		return nil, nil
	case k.deleted != nil:
		// It was played on after it was deleted here. It comes back, and must not count
		// as unfinished twice.
		if err := m.tx.strikeBegun(k.deleted); err != nil {
			return nil, err
		}
		k.deleted.Ended = true
		if err := m.tx.putDeleted(k.deleted); err != nil {
			return nil, err
		}
	}
	return m.addGame(a)
}

// kin is the games here that began as an arrival did.
type kin struct {
	whole   *Game // has all of its history
	earlier *Game // has a start of its history, and no more
	deleted *Game // the one with the longest history
}

func (m *merger) kinOf(a arrival) (k kin, err error) {
	for _, id := range append([]uint64{a.known}, m.known.games[a.game.identity()]...) {
		g, err := m.tx.Game(id)
		if err != nil {
			return k, err
		}
		if g == nil {
			deleted, err := m.tx.deletedGame(id)
			if err != nil {
				return k, err
			}
			if deleted != nil && (k.deleted == nil || deleted.Events > k.deleted.Events) {
				k.deleted = deleted
			}
			continue
		}
		switch agree, err := m.agree(g, a, min(g.Events, len(a.history))); {
		case err != nil:
			return k, err
		case agree && g.Events >= len(a.history):
			return kin{whole: g}, nil
		case agree:
			k.earlier = g
		}
	}
	return k, nil
}

// agree reports whether g has the same first events as a, and had its mines by then.
func (m *merger) agree(g *Game, a arrival, events int) (bool, error) {
	played, err := m.tx.Board(g)
	if err != nil {
		return false, err
	}
	if g.Laid && a.game.Laid && (!g.Seeded || a.history[:events].Started()) && !slices.Equal(played.Layout().Mines, a.game.board.Layout().Mines) {
		return false, nil
	}
	history, err := m.tx.History(g)
	return err == nil && slices.Equal(history[:events], a.history[:events]), err
}

func (m *merger) addGame(a arrival) (*Game, error) {
	g := *a.game
	g.origin, g.Ending.Counted = g.identity().origin, g.Ending.Counted && a.result != nil
	if err := m.tx.AddGame(&g, a.game.board, a.history); err != nil {
		return nil, err
	}
	m.known.add(&g)
	m.IDs, m.Added = append(m.IDs, g.ID), m.Added+1
	return &g, m.addResult(a.result, g.ID, g.Player)
}

// carryOn brings g up to the move that a has reached.
func (m *merger) carryOn(g *Game, a arrival) error {
	was := *g
	*g = *a.game
	g.ID, g.origin, g.CreatedMS, g.Player = was.ID, was.origin, was.CreatedMS, was.Player
	g.Events, g.Saves, g.working = was.Events, was.Saves, was.working
	if g.Ending.Counted = g.Ending.Counted && a.result != nil && !was.Ended; !g.Ending.Counted {
		g.Practice |= was.Practice
	}
	m.tx.Append(g, a.game.board, a.history[was.Events:]...)
	m.IDs, m.Added, m.CarriedOn = append(m.IDs, g.ID), m.Added+1, m.CarriedOn+1
	if was.Ended && a.result != nil {
		return m.addResultAlone(a.result)
	}
	return m.addResult(a.result, g.ID, g.Player)
}

// mergeDeleted takes what a game that was deleted there has left behind.
func (m *merger) mergeDeleted(id uint64, a arrival) error {
	if a.known != 0 {
		m.Duplicates++
		return nil
	}
	g, err := m.source.deletedGame(id)
	if err != nil {
		return err
	}
	if g == nil || len(m.known.games[g.identity()]) > 0 || m.source.kept[g.identity()] {
		return m.addResultAlone(a.result)
	}
	g.origin = g.identity().origin
	if g.ID, g.Player, err = m.tx.admit(g.Player); err != nil {
		return err
	}
	if m.known.add(g); a.result != nil {
		m.Added++
	}
	return cmp.Or(m.tx.putDeleted(g), m.addResult(a.result, g.ID, g.Player))
}

// addResultAlone adds a result, if there is one, under an ID that has no game.
func (m *merger) addResultAlone(r *result) error {
	if r == nil {
		return nil
	}
	id, player, err := m.tx.admit(r.Player)
	if err != nil {
		return err
	}
	m.Added++
	return m.addResult(r, id, player)
}

func (m *merger) addResult(theirs *result, id uint64, player string) error {
	if theirs == nil {
		return nil
	}
	r := *theirs
	r.ID, r.origin, r.Player = id, theirs.identity().origin, player
	m.known.results[r.identity()] = id
	m.Results++
	return m.tx.addResultAt(r)
}
