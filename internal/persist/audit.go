package persist

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// auditor rebuilds a store from the sound games, saves and results of another.
// The rebuilt store is what a salvage writes, and what a check compares with.
type auditor struct {
	Report
	from    *kv.Memory
	to      *Tx
	results map[uint64]score.Result // by game
	last    counters
}

func audit(found kv.Rescued) (*Report, error) {
	from := found.Records
	a := &auditor{Report: Report{sound: newEmptyTable()}, from: from, results: map[uint64]score.Result{}}
	a.to = newTx(a.sound)
	for _, problem := range found.Problems {
		a.complain(describe(problem))
	}
	if n, _ := load(newTx(from), countersKey(), countersFields); n != nil {
		a.last = *n
	}
	for _, step := range [...]func() error{a.copyResults, a.copyGames, a.copySaves, a.copyPlayers, a.finish} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if found.Stale {
		a.complain(i18n.M("some records come from leftover pages: a game may lack its last moves, or be one that was deleted"))
	}
	return &a.Report, nil
}

func (a *auditor) complain(problem i18n.Message) { a.Problems = append(a.Problems, problem) }

// decodeEach returns the records with a tag that can be read.
func decodeEach[T any](a *auditor, tag byte, fields func(*codec, *T)) []T {
	records, _ := a.from.Scan(kv.Span{Prefix: []byte{tag}})
	values := make([]T, 0, len(records))
	for _, r := range records {
		if value, err := decode(r.Value, fields); err != nil {
			a.complain(describe(err))
		} else {
			values = append(values, *value)
		}
	}
	return values
}

func (a *auditor) copyResults() error {
	for _, r := range decodeEach(a, resultTag, resultFields) {
		if _, twice := a.results[r.ID]; twice {
			a.complain(i18n.M("game %d has more than one result", r.ID))
			continue
		}
		if err := a.addResult(r); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) addResult(r score.Result) error {
	a.results[r.ID] = r
	a.Results++
	a.last.LastGame = max(a.last.LastGame, r.ID)
	return a.to.AddResult(r)
}

// knownGames lists every game that any record but a result speaks of.
func (a *auditor) knownGames() []uint64 {
	ids := map[uint64]bool{}
	for r := range a.from.All {
		switch {
		case r.Key[0] == gameTag && len(r.Key) > gamePrefixSize:
			ids[trailingID(r.Key[:gamePrefixSize])] = true
		case r.Key[0] == indexTag:
			ids[trailingID(r.Key)] = true
		}
	}
	return slices.Sorted(maps.Keys(ids))
}

func (a *auditor) copyGames() error {
	for _, id := range a.knownGames() {
		a.last.LastGame = max(a.last.LastGame, id)
		g, history, err := replayed(newTx(a.from), id)
		if err != nil {
			a.LostGames = append(a.LostGames, id)
			a.complain(i18n.M("game %d is lost: %v", id, describe(err)))
			continue
		}
		if err := a.reconcileResult(g); err != nil {
			return err
		}
		if _, err := a.to.enrol(g.Player); err != nil {
			return err
		}
		g.Events, g.Saves, g.indexed = 0, 0, nil
		a.to.Append(g, g.board, history...)
		if err := a.to.flush(); err != nil {
			return err
		}
		a.Games++
	}
	if a.LostResults = max(int(a.last.LastResult)-a.Results, 0); a.LostResults > 0 {
		a.complain(i18n.Count(a.LostResults, "%d result is lost", "%d results are lost"))
	}
	if gone := a.last.Games - a.Games - len(a.LostGames); gone > 0 {
		a.complain(i18n.Count(gone, "%d game is lost without a trace", "%d games are lost without a trace"))
	}
	return nil
}

// replayed loads a game, and fails unless its history leads to its board.
func replayed(tx *Tx, id uint64) (*Game, engine.History, error) {
	g, err := tx.Game(id)
	if g == nil {
		return nil, nil, cmp.Or(err, missing())
	}
	stored, err := tx.Board(g)
	if err != nil {
		return nil, nil, err
	}
	history, err := tx.History(g)
	if err != nil {
		return nil, nil, err
	}
	played, err := engine.Replay(g.Spec, stored.Layout(), history)
	if err != nil || played.Tally() != g.Tally || !played.Position().Equal(stored.Position()) ||
		g.Tally.Status.Over() && (played.Figures() != g.Ending.Figures || !slices.Equal(played.Exploded(), g.Ending.Exploded)) {
		return nil, nil, flaw{i18n.M("its moves do not lead to its board")}
	}
	return g, history, nil
}

// reconcileResult makes a game and its result agree. The result has the last word.
func (a *auditor) reconcileResult(g *Game) error {
	r, found := a.results[g.ID]
	counted := g.Tally.Status.Over() && g.Ending.Counted
	switch {
	case counted && !found:
		a.complain(i18n.M("game %d has ended and has no result, but that can be rebuilt", g.ID))
		return a.addResult(g.Result(max(g.Clock.SinceMS, g.CreatedMS+g.Clock.BankedMS)))
	case counted && r != g.Result(r.EndedAtMS), found && !g.Ended:
		a.complain(i18n.M("game %d does not agree with its result", g.ID))
		g.Ended, g.Ending.Counted = true, false
	}
	return nil
}

func (a *auditor) copySaves() error {
	for _, s := range decodeEach(a, saveTag, saveFields) {
		g, err := a.to.Game(s.GameID)
		if err != nil {
			return err
		}
		if g == nil || g.Events < s.Events {
			a.complain(i18n.M("the save %q is lost with its game", s.Name))
			continue
		}
		if err := a.to.PutSave(g, s); err != nil {
			return err
		}
		a.Saves++
	}
	for r := range a.from.All {
		if len(r.Key) > gamePrefixSize && r.Key[0] == gameTag && r.Key[gamePrefixSize] == namePart && !a.sound.Has(r.Key) {
			if lost, err := decode(r.Value, name); err == nil && a.sound.Has(headerKey(trailingID(r.Key[:gamePrefixSize]))) {
				a.complain(i18n.M("the save %q is lost, but not its game", *lost))
			}
		}
	}
	return nil
}

func (a *auditor) copyPlayers() error {
	for _, p := range decodeEach(a, playerTag, playerFields) {
		g, err := a.to.Game(p.Current)
		if err != nil {
			return err
		}
		if g == nil || board.FoldName(g.Player) != board.FoldName(p.Name) {
			p.Current = 0
		}
		if err := a.to.SetCurrent(p.Name, p.Current); err != nil {
			return err
		}
	}
	return nil
}

// finish compares the rebuilt store with the old one, upgraded if its format is
// older. Where nothing else is wrong, they must be the same to the byte.
func (a *auditor) finish() error {
	if err := a.to.count(func(n *counters) { n.LastGame, n.Games = a.last.LastGame, a.Games }); err != nil {
		return err
	}
	if err := a.to.flush(); err != nil || len(a.Problems) > 0 {
		return err
	}
	if err := upgrade(a.from); err != nil {
		a.complain(describe(err))
		return nil
	}
	differs := map[byte]bool{}
	for _, pair := range [...][2]*kv.Memory{{a.from, a.sound}, {a.sound, a.from}} {
		for r := range pair[0].All {
			if value, found, _ := pair[1].Get(r.Key); !found || !bytes.Equal(value, r.Value) {
				differs[r.Key[0]] = true
			}
		}
	}
	if differs[standingTag] {
		a.complain(i18n.M("the totals do not agree with the results"))
	}
	if delete(differs, standingTag); len(differs) > 0 {
		a.complain(i18n.M("the lists of games, saves and players do not agree with the games"))
	}
	return nil
}
