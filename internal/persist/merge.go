package persist

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/score"
)

// One transaction merges at most this many games, or this much of their boards
// (in words) and logs (in events).
const (
	gamesPerMerge = 2000
	sizePerMerge  = 500_000
)

// Merged is what Merge took from another file.
type Merged struct {
	IDs        []uint64 // of the games that were added, or carried on
	CarriedOn  int      // of those, the ones that were here at an earlier move
	Added      int      // those games, and the results that came without one
	Results    int
	Saves      int // and names: new ones, and those that caught up
	Duplicates int // games that were here already, or had been deleted here
	Moved      int // games from earlier merges that went to their player's new name
	Renamed    []RenamedSave
	Demoted    []DemotedName
}

// DemotedName is a name that has become a save, because its game has another.
type DemotedName struct{ Player, Name, Kept string }

func (m *Merged) add(more Merged) {
	m.IDs, m.Renamed = append(m.IDs, more.IDs...), append(m.Renamed, more.Renamed...)
	m.Demoted = append(m.Demoted, more.Demoted...)
	m.Moved += more.Moved
	m.CarriedOn += more.CarriedOn
	m.Added += more.Added
	m.Results += more.Results
	m.Saves += more.Saves
	m.Duplicates += more.Duplicates
}

// Merge adds whatever another data file has and this one lacks. It only reads the
// other, and writes to this one a part at a time: after an error Merged says what
// is in, and merging again adds the rest. progress may be nil.
//
// What the user has done here stands: a deletion, a player, a game's name. Between
// versions of a game that only merges have brought, fixed rules choose, so that the
// order of the merges does not matter.
func (s *Store) Merge(ctx context.Context, path string, progress func(done, total int)) (merged Merged, err error) {
	source, err := s.readSource(path)
	if err != nil {
		return merged, err
	}
	// The totals are right even if this fails.
	defer func() { _ = s.SettleTotals() }()
	var known *survey
	for done, last := 0, false; !last; last = done == len(source.ids) {
		if err := ctx.Err(); err != nil {
			return merged, err
		}
		var m merger
		var taken int
		err := s.Update(func(tx *Tx) error {
			// A run that is not committed must not leave its survey behind.
			m, known = merger{tx: tx, source: source, known: known}, nil
			return tx.sortingWrites(func() (err error) {
				taken, err = m.mergePart(source.ids[done:])
				return err
			})
		})
		if err != nil {
			return merged, err
		}
		merged.add(m.Merged)
		done, known = done+taken, m.known
		if progress != nil {
			progress(done, len(source.ids))
		}
	}
	return merged, nil
}

// merger is one transaction of a merge.
type merger struct {
	Merged
	tx     *Tx
	source *source
	known  *survey
	size   int
	// formerly lists the players here by their former names; nil until it is needed.
	formerly map[string][]string
}

// mergePart merges some of the source's games, from the first, and says how many.
func (m *merger) mergePart(ids []uint64) (taken int, err error) {
	n, err := m.tx.counters()
	if err == nil && (m.known == nil || m.known.merges != n.Merges) {
		m.known, err = m.tx.survey(n.Merges)
	}
	for ; err == nil && taken < min(len(ids), gamesPerMerge) && m.size < sizePerMerge; taken++ {
		err = m.mergeID(ids[taken])
	}
	if err == nil && taken == len(ids) {
		err = m.mergePlayers()
	}
	if err = cmp.Or(err, m.tx.writeGames()); err != nil || !m.tx.wrote {
		return taken, err
	}
	m.known.merges++
	return taken, m.tx.count(func(n *counters) { n.Merges++ })
}

// ErrBadSource is part of a merge's error if the fault is in the other file.
var ErrBadSource = errors.New("persist: the file to merge cannot be read")

// source is the file to merge: a verified copy in memory, in the current format.
type source struct {
	*Tx
	ids     []uint64 // of its games, deleted games and results
	results map[uint64]*result

	// What the merge has done so far.
	idHere    map[uint64]uint64 // of each of its games
	movedFrom map[string]bool   // the players here who have lost a game to another
}

func (s *Store) readSource(path string) (*source, error) {
	other := Open(path)
	other.Warn = s.Warn
	report, err := other.Check()
	switch {
	case err != nil:
		return nil, fault.From(err).Then(fault.NoStep).Wrapping(ErrBadSource) // its steps are about the file in use
	case !report.usable && !report.Absent:
		return nil, fault.New(fault.Damaged, "the data file %q is damaged (%v), so nothing was merged; salvage it, and merge the new file", path, report.Problems[0]).Wrapping(ErrBadSource)
	case len(report.Problems) > 0:
		other.warn(BadMetaPage)
	}

	from := &source{Tx: newTx(report.sound), results: map[uint64]*result{}, idHere: map[uint64]uint64{}, movedFrom: map[string]bool{}}
	for record := range report.sound.All {
		switch record.Key[0] {
		case indexTag, deletedTag:
			from.ids = append(from.ids, trailingID(record.Key))
		case resultTag:
			r, err := decodeResult(record)
			if err != nil {
				return nil, err
			}
			from.ids, from.results[r.ID] = append(from.ids, r.ID), r
		}
	}
	slices.Sort(from.ids)
	from.ids = slices.Compact(from.ids)
	return from, nil
}

// survey is what a store holds, by identity. Playing and deleting cannot make it
// wrong about another file's games; only another merge can.
type survey struct {
	merges uint64 // the store's count of them
	// Games share an identity when one was played on differently in two files.
	// Deleted games are here too.
	games          map[gameIdentity][]uint64
	results        map[resultIdentity]uint64 // their IDs, for removed ones too
	resultKeys     map[uint64][]byte         // by ID
	owners         map[string]bool           // the players who had any of those
	removedImports map[playersImport]uint64  // their IDs
}

// playersImport is a replay that a player has imported.
type playersImport struct{ player, fingerprint string }

func (tx *Tx) survey(merges uint64) (*survey, error) {
	s := &survey{
		merges: merges, games: map[gameIdentity][]uint64{}, results: map[resultIdentity]uint64{},
		resultKeys: map[uint64][]byte{}, owners: map[string]bool{}, removedImports: map[playersImport]uint64{},
	}
	for _, headers := range [...]iter.Seq2[*Game, error]{tx.headers([]byte{indexTag}), tx.deleted()} {
		for g, err := range headers {
			if err != nil {
				return nil, err
			}
			s.addGame(g)
		}
	}
	for r, err := range tx.removedResults([]byte{removedTag}) {
		if err != nil {
			return nil, err
		}
		s.results[r.identity()], s.removedImports[playersImport{board.FoldName(r.Player), r.fingerprint}] = r.ID, r.ID
	}
	for r, err := range tx.results(OldestFirst) {
		if err != nil {
			return nil, err
		}
		s.addResult(r)
	}
	return s, nil
}

func (s *survey) addGame(g *Game) {
	s.games[g.identity()] = append(s.games[g.identity()], g.ID)
	s.owners[g.Player] = true
}

func (s *survey) addResult(r *result) {
	s.results[r.identity()], s.resultKeys[r.ID] = r.ID, r.key()
	s.owners[r.Player] = true
}

// version is a game as one file has it. A file has several versions of a game that
// went different ways, or that was deleted and came back.
type version struct {
	*Game
	history   engine.History
	deleted   bool // only its header is left
	hasResult bool
	shared    int // how many first events it has in common with the incoming game
}

// loadVersion returns the game or deleted game with an ID, or nil.
func (tx *Tx) loadVersion(id uint64, read func(uint64) (*Game, error)) (*version, error) {
	g, err := read(id)
	if err != nil {
		return nil, err
	}
	if g == nil {
		if g, err = tx.deletedGame(id); g == nil {
			return nil, err
		}
		return &version{Game: g, deleted: true}, nil
	}
	if _, err := tx.Board(g); err != nil {
		return nil, err
	}
	history, err := tx.History(g)
	return &version{Game: g, history: history}, err
}

// commonEvents counts the first events that two versions have in common. It is -1
// if they had different mines by then, or if either is deleted.
func commonEvents(a, b *version) int {
	if a.deleted || b.deleted {
		return -1
	}
	n := 0
	for n < min(len(a.history), len(b.history)) && a.history[n] == b.history[n] {
		n++
	}
	hadMines := a.Laid && b.Laid && (!a.Seeded || a.history[:n].Started())
	minesThen := func(v *version) board.Bits { return v.history.LayoutAfter(n, v.board.Layout()).Mines }
	if hadMines && !slices.Equal(minesThen(a), minesThen(b)) {
		return -1
	}
	return n
}

// endedAndDeleted reports whether v, or another version, was deleted after an ending.
// With that one's moves gone, the others count as the same game, which has ended.
func (v *version) endedAndDeleted() bool {
	return v.endedElsewhere || v.deleted && (v.Tally.Status.Over() || v.hasResult)
}

// incoming is what the source has under one ID, and what this file has of it.
type incoming struct {
	*version
	saves  []Save  // that the user has not had here
	result *result // nil if there is none

	resultHere  uint64     // the ID that its result has here, or 0
	here        []*version // its versions here, and the game that has its result
	untouched   bool       // all of those are untouched
	nameArrived bool       // one of its saves was new here, and was given as a name
}

func (in *incoming) hasNewResult() bool { return in.result != nil && in.resultHere == 0 }

// readIncoming reads an ID of the source. The version is nil if it has only a result.
func (m *merger) readIncoming(id uint64) (in *incoming, err error) {
	in = &incoming{result: m.source.results[id], untouched: true}
	if in.resultHere, err = m.findResult(in.result); err != nil {
		return nil, err
	}
	if in.version, err = m.source.loadVersion(id, m.source.readGame); err != nil || in.version == nil {
		return in, err
	}
	in.hasResult = in.result != nil
	in.origin, in.renames = in.identity().origin, in.timesRenamed()

	ids := m.known.games[in.identity()]
	if in.resultHere != 0 && !slices.Contains(ids, in.resultHere) {
		ids = append(slices.Clip(ids), in.resultHere) // a replay that both files imported
	}
	for _, id := range ids {
		v, err := m.tx.loadVersion(id, m.tx.Game)
		if err != nil {
			return nil, err
		}
		if v != nil {
			v.hasResult, v.shared = m.known.resultKeys[id] != nil, commonEvents(v, in.version)
			in.here, in.untouched = append(in.here, v), in.untouched && v.untouched
		}
	}
	in.saves, err = m.newSaves(in)
	return in, err
}

func (m *merger) mergeID(id uint64) error {
	in, err := m.readIncoming(id)
	switch {
	case err != nil:
		return err
	case in.version == nil:
		return m.mergeLoneResult(in)
	case in.Puzzle != nil:
		return nil
	}
	m.size += in.Area()/64 + len(in.history)
	if err := m.agreeOnPlayer(in); err != nil {
		return err
	}
	endingIsNews := in.endedAndDeleted() && !slices.ContainsFunc(in.here, (*version).endedAndDeleted)
	if in.deleted {
		err = m.mergeDeleted(in)
	} else {
		err = m.mergeGame(in)
	}
	for i := 0; err == nil && endingIsNews && i < len(in.here); i++ {
		v := in.here[i]
		err = m.change(v, func() { v.Ended, v.endedElsewhere = true, true })
	}
	return err
}

// change stores a change to the header of a version here.
func (m *merger) change(v *version, edit func()) error {
	if !v.deleted {
		edit()
		m.tx.markUnsaved(v.Game)
		return nil
	}
	if err := m.tx.uncountBegun(v.Game); err != nil {
		return err
	}
	edit()
	return m.tx.putDeleted(v.Game)
}

// mergeGame merges a game that the source has not deleted.
func (m *merger) mergeGame(in *incoming) error {
	v := in.sameVersion()
	var err error
	if v != nil {
		err = m.updateGame(v, in)
	} else {
		v, err = m.addUnlessDeleted(in)
	}
	if v == nil || err != nil {
		return err
	}
	m.source.idHere[in.ID] = v.ID
	if err := m.mergeSaves(v, in); err != nil {
		return err
	}
	return m.arrangeSaves(v, in)
}

// sameVersion returns the game here that has all of the incoming history or, failing
// that, a start of it and no more. It is nil if the game went another way.
func (in *incoming) sameVersion() (earlier *version) {
	for _, v := range in.here {
		switch {
		case v.hasResult && in.hasResult && v.ID != in.resultHere:
			// Even with the same moves, each has had an ending of its own.
		case v.shared == in.Events:
			return v
		case v.shared == v.Events:
			earlier = v
		}
	}
	return earlier
}

// addUnlessDeleted returns the added game, or nil if it stays deleted.
func (m *merger) addUnlessDeleted(in *incoming) (*version, error) {
	if m.isUnwanted(in) && !in.hasNewResult() && len(in.saves) == 0 {
		m.Duplicates++
		return nil, nil
	}

	g := m.headerOf(in)
	if slices.ContainsFunc(in.here, (*version).endedAndDeleted) {
		g.Ended, g.endedElsewhere = true, true
	}
	for _, v := range in.here {
		if v.deleted && v.listing().unfinished {
			// The game is back, and must not count as unfinished twice.
			if err := m.change(v, func() { v.Ended = true }); err != nil {
				return nil, err
			}
		}
	}
	if err := m.tx.AddGame(g, in.board, in.history); err != nil {
		return nil, err
	}
	m.known.addGame(g)
	m.IDs, m.Added = append(m.IDs, g.ID), m.Added+1
	v := &version{Game: g, history: in.history, shared: in.Events}
	in.here = append(in.here, v)
	var err error
	g.Ending.Counted, err = m.mergeResult(g, in)
	return v, err
}

// isUnwanted reports whether the user has deleted the incoming game here, at its last
// move or a later one, or has the same replay in another form.
func (m *merger) isUnwanted(in *incoming) bool {
	if in.resultHere != 0 && !slices.Contains(m.known.games[in.identity()], in.resultHere) {
		return !slices.ContainsFunc(in.here, func(v *version) bool { return v.ID == in.resultHere && v.deleted && v.untouched })
	}
	return slices.ContainsFunc(in.here, func(v *version) bool { return v.deleted && !v.untouched && v.Events >= in.Events })
}

// headerOf returns the incoming header, as it is to be stored here.
func (m *merger) headerOf(in *incoming) *Game {
	g := *in.Game
	g.untouched, g.Original = true, m.source.idHere[in.Original]
	return &g
}

// updateGame gives v what the incoming game has more of: moves, a result, or time.
func (m *merger) updateGame(v *version, in *incoming) error {
	results := m.Results
	counted, err := m.mergeResult(v.Game, in)
	if err != nil {
		return err
	}
	switch {
	case in.Events > v.Events:
		m.IDs, m.Added, m.CarriedOn = append(m.IDs, v.ID), m.Added+1, m.CarriedOn+1
	case m.Results > results:
		m.Added++
	default:
		m.Duplicates++
	}

	switch {
	case in.Events < v.Events, in.Events == v.Events && v.counted():
	case in.Events > v.Events, counted:
		m.carryOn(v, in, counted)
	default:
		m.joinIdleChanges(v.Game, in.Game)
	}
	return nil
}

// carryOn brings v up to where the incoming game stands.
func (m *merger) carryOn(v *version, in *incoming, counted bool) {
	g, was := v.Game, *v.Game
	*g = *m.headerOf(in)
	g.ID, g.origin, g.CreatedMS, g.Player, g.provenance = was.ID, was.origin, was.CreatedMS, was.Player, was.provenance
	g.Events, g.Saves, g.Name, g.working = was.Events, was.Saves, was.Name, was.working
	g.Ended, g.Ending.Counted = g.Ended || was.Ended, counted
	if !counted && !was.untouched {
		g.Practice |= was.Practice
	}
	m.tx.Append(g, in.board, in.history[was.Events:]...)
	v.history, v.shared = in.history, in.Events
}

// joinIdleChanges gives g what has become of its twin with no move made: a hint that
// was seen, and time on the clock.
func (m *merger) joinIdleChanges(g, twin *Game) {
	before := encode(g, gameFields)
	g.Practice, g.Ended, g.PlayedMS = g.Practice|twin.Practice, g.Ended || twin.Ended, max(g.PlayedMS, twin.PlayedMS)
	if slices.Compare(clockOrder(twin), clockOrder(g)) > 0 {
		g.Clock, g.Pauses, g.Paused = twin.Clock, twin.Pauses, twin.Paused
	}
	if !bytes.Equal(before, encode(g, gameFields)) {
		m.tx.markUnsaved(g)
	}
}

// clockOrder sorts the states that a clock goes through between two moves.
func clockOrder(g *Game) []int64 {
	var lastChange int64
	if g.Clock.Running || g.Paused && g.Tally.Status == board.Ready {
		lastChange = 1
	}
	return []int64{g.Clock.BankedMS, int64(g.Pauses), g.Clock.SinceMS, lastChange}
}

// mergeDeleted takes what a game that was deleted there has left behind, if that adds
// to the statistics.
func (m *merger) mergeDeleted(in *incoming) error {
	if in.resultHere != 0 {
		m.Duplicates++
		return nil
	}
	isCounted := func(v *version) bool { return !v.deleted || v.endedAndDeleted() || v.listing().unfinished }
	leftUnfinished := in.listing().unfinished && !slices.ContainsFunc(in.here, isCounted)
	if len(in.here) > 0 && !in.hasResult && !leftUnfinished {
		return nil
	}
	g := m.headerOf(in)
	g.endedElsewhere = in.endedAndDeleted()
	var err error
	if g.ID, g.Player, err = m.tx.nextID(g.Player); err != nil {
		return err
	}
	m.known.addGame(g)
	if err := m.tx.putDeleted(g); err != nil || !in.hasResult {
		return err
	}
	m.Added++
	return m.addResult(in.result, g.ID, g.Player)
}

// findResult returns the ID that a result of the source has here, or had before
// it was removed; else 0. A replay may have been imported into both files.
func (m *merger) findResult(r *result) (uint64, error) {
	if r == nil {
		return 0, nil
	}
	id := m.known.results[r.identity()]
	if id != 0 || r.fingerprint == "" {
		return id, nil
	}
	players, err := m.samePlayers(r.Player)
	for i := 0; err == nil && id == 0 && i < len(players); i++ {
		id, err = m.tx.importedAs(players[i].Name, r.fingerprint)
		id = cmp.Or(id, m.known.removedImports[playersImport{board.FoldName(players[i].Name), r.fingerprint}])
	}
	return id, err
}

// mergeLoneResult takes a result whose game has left nothing behind.
func (m *merger) mergeLoneResult(in *incoming) error {
	if !in.hasNewResult() {
		m.Duplicates++
		return nil
	}
	id, player, err := m.tx.nextID(in.result.Player)
	if err != nil {
		return err
	}
	m.Added++
	return m.addResult(in.result, id, player)
}

// mergeResult makes the incoming result g's, unless another game here has it. It
// reports whether the incoming game stands at the ending that g's result records.
func (m *merger) mergeResult(g *Game, in *incoming) (counted bool, err error) {
	if in.result == nil {
		return false, nil
	}
	taken := slices.ContainsFunc(in.here, func(v *version) bool { return v.ID == in.resultHere && !v.deleted })
	switch {
	case in.hasNewResult():
		err = m.addResult(in.result, g.ID, g.Player)
	case !taken:
		err = m.moveResult(in.resultHere, g)
	case in.resultHere != g.ID:
		return false, nil
	}
	if err != nil || !in.counted() {
		return false, err
	}
	r, err := m.resultOf(g.ID)
	if r == nil {
		return false, err
	}
	theirs := in.Game.result(r.EndedAtMS)
	theirs.ID, theirs.Player = g.ID, g.Player
	return r.Result == theirs, nil
}

// resultOf returns the result here with an ID, or nil.
func (m *merger) resultOf(id uint64) (*result, error) {
	key := m.known.resultKeys[id]
	if key == nil {
		return nil, nil
	}
	return m.tx.resultAt(key)
}

func (m *merger) addResult(theirs *result, id uint64, player string) error {
	r := *theirs
	r.ID, r.origin, r.Player = id, theirs.identity().origin, player
	err := m.tx.addResultAt(&r)
	m.known.addResult(&r)
	m.Results++
	return err
}

// moveResult gives the result here with an ID, if there is one, to a game.
func (m *merger) moveResult(id uint64, to *Game) error {
	r, err := m.resultOf(id)
	if r == nil {
		return err
	}
	if err := m.tx.deleteResult(r); err != nil {
		return err
	}
	r.origin = r.identity().origin
	r.ID, r.Player = to.ID, to.Player
	delete(m.known.resultKeys, id)
	m.known.addResult(r)
	m.tx.settleLater = true
	return m.tx.putResult(*r)
}

// placedSave is a save here, and the version that it is on.
type placedSave struct {
	Save
	on *version
}

// savesHere returns the saves of some versions, by their first names. A name that the
// user has played under is at its game's last move.
func (m *merger) savesHere(versions []*version) (map[string][]placedSave, error) {
	byName := map[string][]placedSave{}
	for _, v := range versions {
		saves, err := m.tx.savesOf(v.Game)
		if err != nil {
			return nil, err
		}
		for _, s := range saves {
			if s.Follows && !v.untouched {
				s = s.movedTo(v.Game)
			}
			first := board.FoldName(s.firstName())
			byName[first] = append(byName[first], placedSave{s, v})
		}
	}
	return byName, nil
}

// newSaves returns the incoming saves that the user has not had here, and the game's
// name as one at its last move.
func (m *merger) newSaves(in *incoming) (fresh []Save, err error) {
	saves, err := m.source.savesOf(in.Game)
	if err != nil {
		return nil, err
	}
	sharing := map[string]int{}
	for _, s := range saves {
		sharing[board.FoldName(s.firstName())]++
	}
	for _, stored := range saves {
		s := stored
		if s.Follows {
			s = s.movedTo(in.Game)
		}
		if sharing[board.FoldName(s.firstName())] > 1 {
			s.formerName = "" // or one of the two would take the place of the other
		}
		had, err := m.hasHad(in, s, stored)
		if err != nil {
			return nil, err
		}
		if !had {
			fresh = append(fresh, s)
		}
	}
	return fresh, nil
}

// hasHad reports whether the user has had a save here, as it comes or as its own file
// has it, even if it has since been deleted, replaced or renamed.
func (m *merger) hasHad(in *incoming, s, stored Save) (bool, error) {
	if in.untouched {
		return false, nil
	}
	for _, v := range in.here {
		if !v.deleted && v.shared < min(s.Events, v.Events) {
			continue // it went another way before the save
		}
		for _, form := range [...]Save{s, stored} {
			if had, err := m.tx.has(traceKey(v.ID, form)); had || err != nil {
				return had, err
			}
		}
	}
	return false, nil
}

// mergeSaves gives the incoming saves to v.
func (m *merger) mergeSaves(v *version, in *incoming) error {
	if len(in.saves) == 0 {
		return nil
	}
	here, err := m.savesHere(in.here)
	for i := 0; err == nil && i < len(in.saves); i++ {
		err = m.mergeSave(v, in, in.saves[i], here)
	}
	return err
}

// mergeSave adds a save to v. Of two with one first name on one line of play, the later
// takes the place of the earlier.
func (m *merger) mergeSave(v *version, in *incoming, s Save, here map[string][]placedSave) error {
	first, earlier := board.FoldName(s.firstName()), -1
	for i, old := range here[first] {
		switch {
		case old.on.shared < min(old.Events, s.Events):
		case cmp.Or(cmp.Compare(old.Events, s.Events), cmp.Compare(old.nameNumber, s.nameNumber)) >= 0:
			return m.tx.putIfChanged(traceKey(v.ID, s), nil)
		default:
			earlier = i
		}
	}

	s.CopyID = 0
	m.Saves++
	if earlier >= 0 {
		old := here[first][earlier]
		here[first] = slices.Delete(here[first], earlier, earlier+1)
		s.Name, s.formerName = old.Name, old.formerName
		if old.Follows && old.nameNumber == s.nameNumber {
			m.Saves-- // it has only followed its game
		}
		if err := m.tx.removeSave(old.on.Game, old.Save); err != nil {
			return err
		}
	}
	s.Follows = false // until chooseName has chosen
	in.nameArrived = in.nameArrived || s.nameNumber > 0
	return m.addSave(v.Game, s)
}

// addSave adds a save under its name, or another if that is taken.
func (m *merger) addSave(g *Game, s Save) error {
	given, err := m.tx.putSaveBeside(g, s)
	if given != s.Name {
		m.Renamed = append(m.Renamed, RenamedSave{g.Player, s.Name, given})
	}
	return err
}

// arrangeSaves settles which version each save is on, and which names follow their games.
func (m *merger) arrangeSaves(v *version, in *incoming) error {
	var versions []*version
	switch {
	case in.untouched:
		versions = slices.DeleteFunc(slices.Clone(in.here), func(v *version) bool { return v.deleted })
	case in.nameArrived:
		versions = []*version{v}
	default:
		return nil
	}
	err := m.placeEarlySaves(versions)
	for i := 0; err == nil && i < len(versions); i++ {
		err = m.chooseName(versions[i], in)
	}
	return err
}

// placeEarlySaves puts each save from before a game went two ways on the version
// that left that line of play first.
func (m *merger) placeEarlySaves(versions []*version) error {
	slices.SortFunc(versions, func(a, b *version) int {
		return cmp.Or(slices.CompareFunc(a.history, b.history, compareEvents), cmp.Compare(a.PlayedMS, b.PlayedMS))
	})
	for i, v := range versions[1:] {
		for _, home := range versions[:i+1] {
			common := commonEvents(home, v)
			saves, err := m.tx.savesOf(v.Game)
			if err != nil {
				return err
			}
			for _, s := range slices.DeleteFunc(saves, func(s Save) bool { return s.Events > common }) {
				moved := s
				moved.Follows = false
				if err := cmp.Or(m.tx.removeSave(v.Game, s), m.tx.addSave(home.Game, moved)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func compareEvents(a, b engine.Event) int {
	if a == b {
		return 0
	}
	return cmp.Or(cmp.Compare(a.ElapsedMS, b.ElapsedMS), cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)))
}

// chooseName makes the latest of the names that v has been given follow it, and leaves
// the others as saves. Of two that are as late, the user's own stays.
func (m *merger) chooseName(v *version, in *incoming) error {
	saves, err := m.tx.savesOf(v.Game)
	names := slices.DeleteFunc(saves, func(s Save) bool { return s.nameNumber == 0 })
	if len(names) == 0 {
		return err
	}
	lateness := func(s Save) int {
		if s.Follows && !in.untouched {
			return 2*s.nameNumber + 1
		}
		return 2 * s.nameNumber
	}
	// From the earliest, so that the name that v had has gone before another takes its place.
	slices.SortFunc(names, func(a, b Save) int {
		return cmp.Or(cmp.Compare(lateness(a), lateness(b)), cmp.Compare(board.FoldName(a.firstName()), board.FoldName(b.firstName())))
	})
	latest := names[len(names)-1]
	for _, old := range names {
		s := old
		s.Follows = old == latest
		if !s.Follows && !in.untouched {
			s.nameNumber = 0 // for good
			if old.Follows {
				s = s.movedTo(v.Game)
			}
		}
		if !s.Follows && in.nameArrived {
			m.Demoted = append(m.Demoted, DemotedName{v.Player, s.Name, latest.Name})
		}
		if s == old {
			continue
		}
		if err := cmp.Or(m.tx.removeSave(v.Game, old), m.tx.addSave(v.Game, s)); err != nil {
			return err
		}
	}
	return nil
}

// agreeOnPlayer gives an incoming game to the player who has it here. But one that the
// user has not touched goes to the name that has been through more renamings.
func (m *merger) agreeOnPlayer(in *incoming) error {
	if len(in.here) == 0 {
		return nil
	}
	ours := in.here[0]
	order := cmp.Or(cmp.Compare(in.renames, ours.renames), cmp.Compare(board.FoldName(in.Player), board.FoldName(ours.Player)))
	if order <= 0 || !in.untouched {
		in.Player, in.renames = ours.Player, ours.renames
		return nil
	}
	p, err := m.tx.ensurePlayer(in.Player)
	for i := 0; err == nil && i < len(in.here); i++ {
		err = m.giveTo(p.Name, in.renames, in.here[i])
	}
	return err
}

// giveTo gives a version, with its saves and its result, to a player.
func (m *merger) giveTo(player string, renames int, v *version) error {
	if v.Player == player {
		return m.change(v, func() { v.renames = renames })
	}
	m.source.movedFrom[v.Player] = true
	m.Moved++
	saves, err := m.tx.takeSaves(v.Game)
	if err == nil && !v.deleted {
		err = cmp.Or(m.tx.writeGames(), m.tx.unlist(v.Game), m.tx.leave(v.Game))
	}
	if err == nil {
		err = m.change(v, func() { v.Player, v.renames, v.indexed = player, renames, nil })
	}
	for i := 0; err == nil && i < len(saves); i++ {
		err = m.addSave(v.Game, saves[i])
	}
	return cmp.Or(err, m.moveResult(v.ID, v.Game))
}

// samePlayers returns the players here who are the source's player of that name: the
// one who has the name, first, and any from whom a renaming in either file parts it.
func (m *merger) samePlayers(name string) (found []*playerRecord, err error) {
	theirs, err := loadOrZero(m.source.Tx, playerKey(name), playerFields)
	if err != nil {
		return nil, err
	}
	if m.formerly == nil {
		if m.formerly, err = m.tx.playersByFormerName(); err != nil {
			return nil, err
		}
	}
	for _, name := range slices.Concat([]string{name}, m.formerly[board.FoldName(name)], theirs.Former) {
		p, err := load(m.tx, playerKey(name), playerFields)
		if err != nil {
			return nil, err
		}
		if p != nil {
			found = append(found, p)
		}
	}
	return found, nil
}

// mergePlayers brings each player's skills and former names, after their games.
func (m *merger) mergePlayers() error {
	if err := m.removeEmptiedPlayers(); err != nil {
		return err
	}
	players, err := m.source.players()
	for i := 0; err == nil && i < len(players); i++ {
		err = m.mergePlayer(players[i])
	}
	return err
}

// removeEmptiedPlayers removes those whose last game has gone to their new name.
func (m *merger) removeEmptiedPlayers() error {
	if len(m.source.movedFrom) == 0 {
		return nil
	}
	if err := m.tx.writeGames(); err != nil {
		return err
	}
	now, err := m.tx.survey(0)
	if err != nil {
		return err
	}
	for name := range m.source.movedFrom {
		trained, err := m.tx.has(trainingKey(name))
		if err == nil && !trained && !now.owners[name] {
			err = m.tx.delete(playerKey(name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) mergePlayer(theirs playerRecord) error {
	training, err := m.source.Training(theirs.Name)
	if err != nil {
		return err
	}
	here, err := m.samePlayers(theirs.Name)
	if err != nil || len(here) == 0 && len(training.Skills)+training.BestRush == 0 {
		return err
	}
	p := append(here, &playerRecord{Name: theirs.Name})[0]
	if len(here) == 0 || slices.ContainsFunc(theirs.Former, func(name string) bool { return !p.wasOnce(name) }) {
		p.addFormer(theirs.Former...)
		if err := m.tx.putPlayer(p); err != nil {
			return err
		}
	}
	return m.tx.joinTraining(p.Name, score.Training{Skills: training.Skills, BestRush: training.BestRush})
}
