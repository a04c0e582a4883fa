package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
)

// auditor rebuilds a store, in the current format, from the sound games, saves
// and results of another in any format. The rebuilt store is what a salvage
// writes, and what a check compares with.
type auditor struct {
	Report
	from    *kv.Memory
	to      *Tx
	results map[uint64]*result // by game
	last    counters
	// leftovers says that the pages are sound, but what a lost commit deleted is still
	// among the records, so they need not agree.
	leftovers bool
}

func audit(found kv.Rescued) (*Report, error) {
	a := &auditor{Report: Report{sound: newEmptyTable()}, from: found.Records, results: map[uint64]*result{}}
	a.to, a.leftovers = newTx(a.sound), found.LostMeta && len(found.Problems) == 0
	for _, problem := range found.Problems {
		a.complain(describe(problem))
	}
	a.last, _ = newTx(a.from).counters()
	for _, step := range [...]func() error{a.copyResults, a.copyGames, a.copyDeleted, a.copySaves, a.copyTraces, a.copyPlayers, a.copyTraining, a.finish} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	if len(a.Problems) == 0 && !a.leftovers {
		a.compare()
	}
	if found.Stale {
		a.complain(i18n.M("some records come from leftover pages: a game may lack its last moves, or be one that was deleted"))
	}
	if a.usable = len(a.Problems) == 0; found.LostMeta {
		a.complain(i18n.M("one of its two meta pages is corrupt, so the last command may be missing; the next write mends it"))
	}
	return &a.Report, nil
}

func (a *auditor) complain(problem i18n.Message) { a.Problems = append(a.Problems, problem) }

// readEach returns the records with a tag that can be read.
func readEach[T any](a *auditor, tag byte, read func(kv.Record) (*T, error)) []*T {
	records, _ := a.from.Scan(kv.Span{Prefix: []byte{tag}})
	values := make([]*T, 0, len(records))
	for _, r := range records {
		if value, err := read(r); err != nil {
			a.complain(describe(err))
		} else {
			values = append(values, value)
		}
	}
	return values
}

func decodeEach[T any](a *auditor, tag byte, fields func(*codec, *T)) []*T {
	return readEach(a, tag, func(r kv.Record) (*T, error) { return decode(r.Value, fields) })
}

func (a *auditor) copyResults() error {
	results, upgraded := readEach(a, resultTag, decodeResult), map[uint64]bool{}
	for _, r := range results {
		upgraded[r.ID] = true
	}
	var latestMS int64
	for _, r := range readEach(a, format1ResultTag, decodeResult) {
		latestMS = max(latestMS, r.EndedAtMS)
		if r.placeMS = latestMS; !upgraded[r.ID] { // or it is from a leftover page
			_ = newTx(a.from).completeFormat1Result(r) // copyGames reports a damaged game
			results = append(results, r)
		}
	}
	for _, r := range results {
		if a.results[r.ID] != nil {
			a.complain(i18n.M("game %d has more than one result", r.ID))
		} else if err := a.putResult(r); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) putResult(r *result) error {
	a.results[r.ID] = r
	a.Results++
	a.last.LastGame, a.last.LastResult = max(a.last.LastGame, r.ID), max(a.last.LastResult, r.sequence)
	if r.fingerprint == "" {
		a.last.LatestMS = max(a.last.LatestMS, r.placeMS)
	}
	if _, err := a.to.enrol(r.Player); err != nil {
		return err
	}
	return a.to.putResult(*r)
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
		if board.FoldName(s.Player) != board.FoldName(g.Player) {
			continue // it is from before its player was renamed
		}
		if err := a.to.PutSave(g, *s); err != nil {
			return err
		}
		a.Saves++
	}
	return nil
}

// copyTraces keeps the traces of saves that have gone, and reports a game's save
// name that has no save.
func (a *auditor) copyTraces() error {
	for r := range a.from.All {
		id, part := partOf(r.Key)
		switch {
		case part != namePart && part != tracePart, a.sound.Has(r.Key), !a.sound.Has(headerKey(id)):
		case part == tracePart:
			a.sound.Add(r)
		case !a.leftovers:
			if lost, err := decode(r.Value, name); err == nil {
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
		if err := a.to.putPlayer(p); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) copyTraining() error {
	for _, r := range readEach(a, trainingTag, func(r kv.Record) (*kv.Record, error) {
		_, err := decode(r.Value, trainingFields)
		return &r, err
	}) {
		a.sound.Add(*r)
	}
	return nil
}

func (a *auditor) finish() error {
	a.last.Games, a.last.RemovedResults = a.Games, max(int(a.last.LastResult)-a.Results, 0)
	if err := a.to.count(func(n *counters) { *n = a.last }); err != nil {
		return err
	}
	return a.to.flush()
}
