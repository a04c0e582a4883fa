package persist

import (
	"bytes"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/i18n"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Report is what Check found. Its counts are of what is sound.
type Report struct {
	Absent                bool // there is no file yet
	Games, Saves, Results int
	Problems              []i18n.Message
	LostGames             []uint64 // known to have existed, and not sound
	LostResults           int

	sound  *kv.Memory
	usable bool // a command would meet none of the problems
}

// Check verifies every page and checksum, replays every game against its
// stored position and result, and compares the totals. It holds the file only
// to read it, and never writes.
func (s *Store) Check() (*Report, error) {
	found, err := kv.Rescue(s.path, s.wait)
	if errors.Is(err, kv.ErrBlank) {
		s.warn(EmptyFile)
	}
	if errors.Is(err, kv.ErrNoFile) || errors.Is(err, kv.ErrBlank) {
		return &Report{Absent: true, sound: newEmptyTable()}, nil
	}
	if err != nil {
		return nil, s.worded(err)
	}
	// Any other fault in the format's record is the audit's to report.
	_, err = begin(found.Records)
	if _, newer := errors.AsType[newerFormat](err); newer {
		return nil, s.worded(err)
	}
	return audit(found)
}

// IsDataFile reports whether path should be read as a data file. It may yet
// prove to be damaged, or another program's.
func IsDataFile(path string) bool { return kv.IsBolt(path) }

// Salvage writes everything sound to a new data file.
func (r *Report) Salvage(path string) error {
	_, err := os.Lstat(path)
	if err == nil {
		err = fs.ErrExist
	} else {
		err = kv.Create(path, r.sound)
	}
	switch {
	case errors.Is(err, fs.ErrExist):
		return fault.New(fault.Exists, "%q exists already", path).Then(fault.NameNewFile)
	case err != nil:
		return writeFailure(path, err)
	}
	return nil
}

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
	for _, step := range [...]func() error{a.copyResults, a.copyGames, a.copyDeleted, a.copyRemoved, a.copySaves, a.copyTraces, a.copyPlayers, a.copyTraining, a.finish} {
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
	a.usable = len(a.Problems) == 0
	if found.LostMeta {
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
		r.placeMS = latestMS
		if !upgraded[r.ID] { // or it is from a leftover page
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
	if _, err := a.to.ensurePlayer(r.Player); err != nil {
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
		if a.sound.Has(saveKey(s.Player, s.Name)) {
			continue // under a key that is not its own
		}
		s.Follows = s.Follows && g.Name == "" // leftover pages may hold a name that it once had
		if err := a.to.addSave(g, *s); err != nil {
			return err
		}
		if !s.Follows {
			a.Saves++
		}
	}
	return nil
}

// copyTraces keeps the traces of saves that have gone, and reports a game's save
// name that has no save.
func (a *auditor) copyTraces() error {
	for r := range a.from.All {
		id, part := partOf(r.Key)
		switch {
		case a.sound.Has(r.Key):
		case part == tracePart && (a.sound.Has(headerKey(id)) || a.sound.Has(deletedKey(id))):
			a.sound.Add(r)
		case part == namePart && a.sound.Has(headerKey(id)) && !a.leftovers:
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

// knownGames lists every game that the records of games, or their index, speak of.
func (a *auditor) knownGames() []uint64 {
	ids := map[uint64]bool{}
	for r := range a.from.All {
		if id, part := partOf(r.Key); part != 0 && part != tracePart {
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
	a.LostResults = max(expected-a.Results, 0)
	if a.LostResults > 0 {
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
	if _, err := a.to.ensurePlayer(g.Player); err != nil {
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
	counted := g.counted()
	switch {
	case counted && r == nil:
		a.complain(i18n.M("game %d has ended and has no result, but that can be rebuilt", g.ID))
		r = &result{Result: g.result(g.PlayedMS), details: score.Details{Counts: g.Ending.counts()}, origin: g.origin, placeMS: g.PlayedMS, sequence: a.last.LastResult + 1}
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
		a.last.LastGame = max(a.last.LastGame, g.ID)
		if a.sound.Has(headerKey(g.ID)) {
			continue // leftover pages have brought it back
		}
		if _, err := a.to.ensurePlayer(g.Player); err != nil {
			return err
		}
		if err := a.to.putDeleted(g); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) copyRemoved() error {
	for _, r := range decodeEach(a, removedTag, resultFields) {
		a.last.LastGame = max(a.last.LastGame, r.ID)
		if err := a.to.putRemoved(r); err != nil {
			return err
		}
	}
	return nil
}

// compare finds what is wrong in the records that can be rebuilt from the others.
func (a *auditor) compare() {
	// An upgrade adds up the totals anew, so those are compared before it.
	totalsAgree, err := a.totalsAgree()
	if err == nil {
		err = upgrade(a.from)
	}
	if err == nil {
		err = newTx(a.from).run((*Tx).settleTotals)
	}
	if err != nil {
		a.complain(describe(err))
		return
	}
	differs := differingTags(a.from, a.sound)
	if differs[standingTag] || !totalsAgree {
		a.complain(i18n.M("the totals do not agree with the results"))
	}
	delete(differs, standingTag)
	if len(differs) > 0 {
		a.complain(i18n.M("the lists of games, saves and players do not agree with the games"))
	}
}

func (a *auditor) totalsAgree() (bool, error) {
	from, err := begin(a.from)
	if err != nil {
		return false, err
	}
	stored, err := from.Standings("")
	if err != nil {
		return false, err
	}
	rebuilt, err := a.to.Standings("")
	return slices.EqualFunc(stored, rebuilt, func(x, y score.Standing) bool {
		return bytes.Equal(encode(&standing{Standing: x}, standingFields), encode(&standing{Standing: y}, standingFields))
	}), err
}

// differingTags finds the kinds of record that are not the same to the byte. A stored
// record may end where an older format's did. A header need only be there: it has
// been replayed.
func differingTags(stored, rebuilt *kv.Memory) map[byte]bool {
	differs := map[byte]bool{}
	for r := range stored.All {
		value, found, _ := rebuilt.Get(r.Key)
		_, part := partOf(r.Key)
		if !found || part != headerPart && !bytes.HasPrefix(value, r.Value) {
			differs[r.Key[0]] = true
		}
	}
	for r := range rebuilt.All {
		if !stored.Has(r.Key) {
			differs[r.Key[0]] = true
		}
	}
	return differs
}
