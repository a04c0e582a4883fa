package persist

import (
	"maps"
	"slices"

	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/score"
)

// knownGames lists every game that the records of games, or their index, speak of.
func (a *auditor) knownGames() []uint64 {
	ids := map[uint64]bool{}
	for r := range a.from.All {
		if id, part := partOf(r.Key); part != 0 {
			ids[id] = true
		} else if r.Key[0] == indexTag {
			ids[trailingID(r.Key)] = true
		}
	}
	return slices.Sorted(maps.Keys(ids))
}

func (a *auditor) copyGames() error {
	expected := int(a.last.LastResult) - a.last.RemovedResults
	for _, id := range a.knownGames() {
		a.last.LastGame = max(a.last.LastGame, id)
		g, history, err := replayed(newTx(a.from), id)
		if err != nil {
			a.LostGames = append(a.LostGames, id)
			a.complain(i18n.M("game %d is lost: %v", id, describe(err)))
			continue
		}
		if err := a.copyGame(g, history); err != nil {
			return err
		}
	}
	if a.LostResults = max(expected-a.Results, 0); a.LostResults > 0 {
		a.complain(i18n.Count(a.LostResults, "%d result is lost", "%d results are lost"))
	}
	if gone := a.last.Games - a.Games - len(a.LostGames); gone > 0 {
		a.complain(i18n.Count(gone, "%d game is lost without a trace", "%d games are lost without a trace"))
	}
	return nil
}

func (a *auditor) copyGame(g *Game, history engine.History) error {
	if err := a.reconcileResult(g, history); err != nil {
		return err
	}
	if _, err := a.to.enrol(g.Player); err != nil {
		return err
	}
	if err := a.to.insert(g, g.board, history); err != nil {
		return err
	}
	if g.Allows(score.Counting) {
		a.Games++
	}
	delete(a.to.games, g.ID)
	return a.to.writeGames()
}

// replayed loads a game, and fails unless its history leads to its board.
func replayed(tx *Tx, id uint64) (*Game, engine.History, error) {
	g, err := tx.needGame(id)
	if err != nil {
		return nil, nil, err
	}
	stored, err := tx.Board(g)
	if err != nil {
		return nil, nil, err
	}
	history, err := tx.History(g)
	if err != nil {
		return nil, nil, err
	}
	if slices.ContainsFunc(history, func(e engine.Event) bool { return e.Cancels > 0 }) {
		if events, _, err := tx.standingEvents(g); err != nil || !slices.Equal(events, history.Standing()) {
			return nil, nil, strayMoves()
		}
	}
	played, err := engine.Replay(g.Spec, stored.Layout(), history)
	if err != nil || played.Tally() != g.Tally || !played.Position().Equal(stored.Position()) ||
		g.Status().Over() && (played.Figures() != g.Ending.Figures || !slices.Equal(played.Exploded(), g.Ending.Exploded)) {
		return nil, nil, strayMoves()
	}
	return g, history, nil
}

// reconcileResult makes a game and its result agree. The result has the last word.
func (a *auditor) reconcileResult(g *Game, history engine.History) error {
	r := a.results[g.ID]
	counted := g.Tally.Status.Over() && g.Ending.Counted
	switch {
	case counted && r == nil:
		a.complain(i18n.M("game %d has ended and has no result, but that can be rebuilt", g.ID))
		r = &result{Result: g.result(g.PlayedMS), origin: g.origin, placeMS: g.PlayedMS, sequence: a.last.LastResult + 1}
		if g.Practice == score.Imported {
			r.fingerprint = fingerprintOf(g.board.Layout(), history)
		}
		return a.putResult(r)
	case counted && r.Result != g.result(r.EndedAtMS), r != nil && !g.Ended:
		a.complain(i18n.M("game %d does not agree with its result", g.ID))
		g.Ended, g.Ending.Counted = true, false
	}
	return nil
}

func (a *auditor) copyDeleted() error {
	for _, g := range readEach(a, deletedTag, decodeHeader) {
		if a.last.LastGame = max(a.last.LastGame, g.ID); a.sound.Has(headerKey(g.ID)) {
			continue // leftover pages have brought it back
		}
		if _, err := a.to.enrol(g.Player); err != nil {
			return err
		}
		if err := a.to.putDeleted(g); err != nil {
			return err
		}
	}
	return nil
}
