package persist

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

// A merge takes the other file's games one by one. For each it settles the player,
// then the game, its result and its saves, and this file goes in that order. The rules
// and the words (version, untouched, root) are in docs/dev/data-format.md.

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
	Saves      int // new ones, and those that caught up
	Names      int // that games were given
	Duplicates int // games that were here already, or had been deleted here
	Moved      int // games from earlier merges that went to their player's new name
	Renamed    []RenamedSave
	Demoted    []DemotedName
	Disclosed  []uint64 // games that were ranked, until the merge showed their mines
}

// DemotedName is a name that has become a save, because its game has another.
type DemotedName struct{ Player, Name, Kept string }

// Merge adds whatever another data file has and this one lacks. It only reads the
// other, and writes to this one a part at a time: after an error Merged says what
// is in, and merging again adds the rest. progress may be nil.
func (s *Store) Merge(ctx context.Context, path string, progress func(done, total int)) (Merged, error) {
	source, err := s.readSource(path)
	if err != nil {
		return Merged{}, err
	}
	// The totals are right even if this fails.
	defer func() { _ = s.SettleTotals() }()

	committed := merger{source: source, idHere: map[uint64]uint64{}, movedFrom: map[string]bool{}}
	for {
		if err := ctx.Err(); err != nil {
			return committed.Merged, err
		}
		var m merger
		err := s.Update(func(tx *Tx) error {
			m = committed
			m.tx, m.formerly = tx, nil
			committed.known = nil // a run that is not committed spoils it
			return tx.sortingWrites(m.mergePart)
		})
		if err != nil {
			return committed.Merged, err
		}
		committed = m
		if progress != nil {
			progress(m.done, len(source.ids))
		}
		if m.done == len(source.ids) {
			return m.Merged, nil
		}
	}
}

// merger is a merge under way.
type merger struct {
	Merged
	source    *source
	done      int               // how many of the source's IDs
	idHere    map[uint64]uint64 // of each of the source's games
	movedFrom map[string]bool   // the players here who have lost a game to another
	known     *survey

	tx       *Tx
	formerly map[string][]string // the players here by their former names; nil until needed
}

// mergePart merges the next of the source's games, and after the last its players.
func (m *merger) mergePart() error {
	n, err := m.tx.counters()
	if err != nil {
		return err
	}
	if m.known == nil || m.known.merges != n.Merges {
		if m.known, err = m.tx.survey(n.Merges); err != nil {
			return err
		}
	}
	end := min(m.done+gamesPerMerge, len(m.source.ids))
	for size := 0; m.done < end && size < sizePerMerge; m.done++ {
		in, err := m.readIncoming(m.source.ids[m.done])
		if err != nil {
			return err
		}
		if err := m.merge(in); err != nil {
			return err
		}
		if in.version != nil {
			size += in.Area()/64 + len(in.history)
		}
	}
	if m.done == len(m.source.ids) {
		if err := m.mergePlayers(); err != nil {
			return err
		}
	}
	if err := m.tx.writeGames(); err != nil || !m.tx.wrote {
		return err
	}
	m.known.merges++
	return m.tx.count(func(n *counters) { n.Merges++ })
}

// incoming is what the source has under one ID, and what this file has of it.
type incoming struct {
	*version         // nil if there is only a result
	saves    []Save  // that the user has not had here
	result   *result // nil if there is none

	resultHere uint64     // the ID that its result has here, or 0
	here       []*version // its versions here, and the game that has its result
	untouched  bool       // all of those are untouched
}

func (in *incoming) hasNewResult() bool { return in.result != nil && in.resultHere == 0 }

// anyHere reports whether a version here passes a test.
func (in *incoming) anyHere(test func(*version) bool) bool { return slices.ContainsFunc(in.here, test) }

// liveHere returns the versions here that are not deleted.
func (in *incoming) liveHere() []*version {
	return slices.DeleteFunc(slices.Clone(in.here), func(v *version) bool { return v.deleted })
}

func (m *merger) readIncoming(id uint64) (in *incoming, err error) {
	in = &incoming{result: m.source.results[id]}
	if in.resultHere, err = m.findResult(in.result); err != nil {
		return nil, err
	}
	in.version, err = m.source.loadVersion(id, m.source.readGame)
	if in.version == nil || err != nil {
		return in, err
	}
	in.hasResult = in.result != nil
	in.origin, in.renames = in.identity().origin, in.timesRenamed()

	ids := m.known.games[in.identity()]
	if m.isReplayOfBoth(in) {
		ids = append(slices.Clip(ids), in.resultHere)
	}
	for _, id := range ids {
		v, err := m.versionHere(id, in)
		if err != nil {
			return nil, err
		}
		if v != nil {
			in.here = append(in.here, v)
		}
	}
	in.untouched = !in.anyHere(func(v *version) bool { return !v.untouched })
	in.saves, err = m.newSaves(in)
	return in, err
}

// isReplayOfBoth reports whether each file has imported the incoming game for itself.
func (m *merger) isReplayOfBoth(in *incoming) bool {
	return in.resultHere != 0 && !slices.Contains(m.known.games[in.identity()], in.resultHere)
}

// versionHere loads a game of this file, and compares it with the incoming one. It may be nil.
func (m *merger) versionHere(id uint64, in *incoming) (*version, error) {
	v, err := m.tx.loadVersion(id, m.tx.Game)
	if v == nil || err != nil {
		return nil, err
	}
	v.hasResult, v.shared = m.known.resultKeys[id] != nil, commonEvents(v, in.version)
	return v, nil
}

func (m *merger) merge(in *incoming) error {
	switch {
	case in.version == nil:
		return m.mergeLoneResult(in)
	case !in.Allows(score.Counting):
		return nil
	}
	if err := m.agreeOnPlayer(in); err != nil {
		return err
	}
	endingIsNews := in.endedAndDeleted() && !in.anyHere((*version).endedAndDeleted)
	gamesBefore := len(m.IDs)
	take := m.mergeGame
	if in.deleted {
		take = m.mergeDeleted
	}
	if err := take(in); err != nil {
		return err
	}
	if endingIsNews {
		for _, v := range in.here {
			if err := m.change(v, v.endElsewhere); err != nil {
				return err
			}
		}
	}
	if endingIsNews || len(m.IDs) > gamesBefore {
		m.disclose(in.liveHere())
	}
	return nil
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

// disclose makes practice of each unfinished version whose mines another can show, or
// has shown. Versions have one seed, so the same first reveal gave them the same mines.
func (m *merger) disclose(versions []*version) {
	for _, v := range versions {
		sharesMines := func(other *version) bool { return other != v && !v.Start.IsZero() && other.Start == v.Start }
		shown := v.endedElsewhere || slices.ContainsFunc(versions, sharesMines)
		if !shown || v.Status().Over() {
			continue
		}
		if v.Practice.Ranked() {
			m.Disclosed = append(m.Disclosed, v.ID)
		}
		v.Practice |= score.Peeked
		m.tx.markUnsaved(v.Game)
	}
}

// The player of a game.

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
	if err != nil {
		return err
	}
	for _, v := range in.here {
		if err := m.giveTo(p.Name, in.renames, v); err != nil {
			return err
		}
	}
	return nil
}

// giveTo gives a version, with its saves and its result, to a player.
func (m *merger) giveTo(player string, renames int, v *version) error {
	if v.Player == player {
		return m.change(v, func() { v.renames = renames })
	}
	m.movedFrom[v.Player] = true
	m.Moved++
	saves, err := m.tx.takeSaves(v.Game)
	if err != nil {
		return err
	}
	if !v.deleted {
		if err := cmp.Or(m.tx.writeGames(), m.tx.unlist(v.Game), m.tx.leave(v.Game)); err != nil {
			return err
		}
	}
	if err := m.change(v, func() { v.Player, v.renames, v.indexed = player, renames, nil }); err != nil {
		return err
	}
	for _, s := range saves {
		if _, err := m.addSave(v.Game, s); err != nil {
			return err
		}
	}
	return m.moveResult(v.ID, v.Game)
}

// The game.

// mergeGame merges a game that the source has not deleted.
func (m *merger) mergeGame(in *incoming) (err error) {
	v := in.sameVersion()
	switch {
	case v != nil:
		err = m.updateGame(v, in)
	case m.isUnwanted(in) && !in.hasNewResult() && len(in.saves) == 0:
		m.Duplicates++
		return nil
	default:
		v, err = m.addGame(in)
	}
	if err != nil {
		return err
	}
	m.idHere[in.ID] = v.ID
	return m.mergeSaves(v, in)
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

// updateGame gives v what the incoming game has more of: moves, a result, or time.
func (m *merger) updateGame(v *version, in *incoming) error {
	counted, err := m.mergeResult(v.Game, in)
	if err != nil {
		return err
	}
	further, level := in.Events > v.Events, in.Events == v.Events
	switch {
	case further:
		m.IDs = append(m.IDs, v.ID)
		m.Added++
		m.CarriedOn++
	case in.hasNewResult():
		m.Added++
	default:
		m.Duplicates++
	}

	switch {
	case further, level && counted && !v.counted():
		m.carryOn(v, in, counted)
	case level && !v.counted():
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

// isUnwanted reports whether the user has deleted the incoming game here, at its last
// move or a later one, or has the same replay in another form.
func (m *merger) isUnwanted(in *incoming) bool {
	if m.isReplayOfBoth(in) {
		cameDeleted := func(v *version) bool { return v.ID == in.resultHere && v.deleted && v.untouched }
		return !in.anyHere(cameDeleted)
	}
	return in.anyHere(func(v *version) bool { return v.deleted && !v.untouched && v.Events >= in.Events })
}

// addGame adds the incoming game as a new version.
func (m *merger) addGame(in *incoming) (added *version, err error) {
	for _, v := range in.here {
		if v.deleted && v.listing().unfinished {
			// The game is back, and must not count as unfinished twice.
			if err := m.change(v, func() { v.Ended = true }); err != nil {
				return nil, err
			}
		}
	}
	added = &version{Game: m.headerOf(in), history: in.history, shared: in.Events}
	if in.anyHere((*version).endedAndDeleted) {
		added.endElsewhere()
	}
	if err := m.tx.AddGame(added.Game, in.board, in.history); err != nil {
		return nil, err
	}
	m.known.addGame(added.Game)
	in.here = append(in.here, added)
	m.IDs = append(m.IDs, added.ID)
	m.Added++
	added.Ending.Counted, err = m.mergeResult(added.Game, in)
	return added, err
}

// headerOf returns the incoming header, as it is to be stored here.
func (m *merger) headerOf(in *incoming) *Game {
	g := *in.Game
	g.untouched, g.Original = true, m.idHere[in.Original]
	return &g
}

// mergeDeleted takes what a game that was deleted there has left behind, if that adds
// to the statistics.
func (m *merger) mergeDeleted(in *incoming) error {
	if in.resultHere != 0 {
		m.Duplicates++
		return nil
	}
	isCounted := func(v *version) bool { return !v.deleted || v.endedAndDeleted() || v.listing().unfinished }
	leftUnfinished := in.listing().unfinished && !in.anyHere(isCounted)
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

// The result.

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
	for _, p := range players {
		id, err := m.tx.importedAs(p.Name, r.fingerprint)
		id = cmp.Or(id, m.known.removedImports[playersImport{board.FoldName(p.Name), r.fingerprint}])
		if id != 0 || err != nil {
			return id, err
		}
	}
	return 0, err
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
	taken := in.anyHere(func(v *version) bool { return v.ID == in.resultHere && !v.deleted })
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

// The saves. A game's name is merged as a save at its last move, and chooseName then
// makes it follow again.

// newSaves returns the incoming saves that the user has not had here.
func (m *merger) newSaves(in *incoming) (fresh []Save, err error) {
	saves, err := m.source.savesOf(in.Game)
	if err != nil {
		return nil, err
	}
	sharing := map[string]int{}
	for _, s := range saves {
		sharing[s.foldedFirstName()]++
	}
	for _, stored := range saves {
		s := stored
		if s.Follows {
			s = s.movedTo(in.Game)
		}
		if sharing[s.foldedFirstName()] > 1 {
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
			had, err := m.tx.has(traceKey(v.ID, form))
			if had || err != nil {
				return had, err
			}
		}
	}
	return false, nil
}

// mergeSaves gives the incoming saves to v, and then settles which version each save
// is on, and which names follow their games.
func (m *merger) mergeSaves(v *version, in *incoming) error {
	related, err := m.relatedWithRivals(in)
	if err != nil {
		return err
	}
	rivals, err := m.savesByFirstName(related)
	if err != nil {
		return err
	}
	var newName string
	for _, s := range in.saves {
		given, err := m.mergeSave(placedSave{s, v}, rivals)
		if err != nil {
			return err
		}
		if given != "" && s.nameNumber > 0 && (s.Follows || newName == "") {
			newName = given
		}
	}

	// A relative may have lost its name to this game.
	toName := slices.DeleteFunc(related, func(other *version) bool { return !other.untouched || other.identity() == v.identity() })
	switch {
	case in.untouched:
		versions := in.liveHere()
		if err := m.placeEarlySaves(versions); err != nil {
			return err
		}
		toName = append(toName, versions...)
	case newName != "":
		toName = append(toName, v)
	}
	for _, named := range toName {
		if err := m.chooseName(named, newName, named == v && !in.untouched); err != nil {
			return err
		}
	}
	return nil
}

// relatedWithRivals returns the incoming game's versions here, and the other games with
// its root that have had a save with the first name of an incoming one.
func (m *merger) relatedWithRivals(in *incoming) (related []*version, err error) {
	var ids []uint64
	for _, s := range in.saves {
		ids = append(ids, m.known.saved[rootSave{in.root(), s.foldedFirstName()}]...)
	}
	slices.Sort(ids)
	related = in.liveHere()
	for _, id := range slices.Compact(ids) {
		if in.anyHere(func(v *version) bool { return v.ID == id }) {
			continue
		}
		v, err := m.versionHere(id, in)
		if err != nil {
			return nil, err
		}
		// A save that is in use does not go to another player.
		if v != nil && (v.untouched || board.FoldName(v.Player) == board.FoldName(in.Player)) {
			related = append(related, v)
		}
	}
	return related, nil
}

// placedSave is a save, and the game here that it is on.
type placedSave struct {
	Save
	on *version
}

// savesByFirstName lists the saves of some games. A name that the user has played
// under is at its game's last move.
func (m *merger) savesByFirstName(games []*version) (map[string][]placedSave, error) {
	byName := map[string][]placedSave{}
	for _, v := range games {
		saves, err := m.tx.savesOf(v.Game)
		if err != nil {
			return nil, err
		}
		for _, s := range saves {
			if s.Follows && !v.untouched {
				s = s.movedTo(v.Game)
			}
			first := s.foldedFirstName()
			byName[first] = append(byName[first], placedSave{s, v})
		}
	}
	return byName, nil
}

// mergeSave adds a save, and returns the name that it was given. Of two with one first
// name on one line of play only the later stays, so it may add nothing and return "".
func (m *merger) mergeSave(s placedSave, rivals map[string][]placedSave) (given string, err error) {
	first := s.foldedFirstName()
	var earlier placedSave
	for _, rival := range rivals[first] {
		switch {
		case rival.on.shared < min(rival.Events, s.Events): // on another line of play
		case compareSaves(rival, s) >= 0:
			return "", m.tx.putIfChanged(traceKey(s.on.ID, s.Save), nil)
		default:
			earlier = rival
		}
	}
	if earlier.on != nil {
		rivals[first] = slices.DeleteFunc(rivals[first], func(rival placedSave) bool { return rival == earlier })
		s.Name, s.formerName = earlier.Name, earlier.formerName
		if err := m.tx.removeSave(earlier.on.Game, earlier.Save); err != nil {
			return "", err
		}
	}

	hadThisName := earlier.Follows && earlier.GameID == s.on.ID
	switch {
	case !s.Follows:
		m.Saves++
	case !hadThisName:
		m.Names++
	}
	s.CopyID, s.Follows = 0, false
	return m.addSave(s.on.Game, s.Save)
}

// compareSaves orders two saves on one line of play. A copy comes after its original.
func compareSaves(a, b placedSave) int {
	return cmp.Or(cmp.Compare(a.Events, b.Events), cmp.Compare(a.nameNumber, b.nameNumber), cmp.Compare(a.on.CreatedMS, b.on.CreatedMS))
}

// addSave adds a save under its name, or another if that is taken, and returns which.
func (m *merger) addSave(g *Game, s Save) (given string, err error) {
	m.known.addSave(g.root(), g.ID, s)
	given, err = m.tx.putSaveBeside(g, s)
	if given != s.Name {
		m.Renamed = append(m.Renamed, RenamedSave{g.Player, s.Name, given})
	}
	return given, err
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
				m.known.addSave(home.root(), home.ID, s)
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
// the others as saves. If the user has touched the game, they are saves for good, and
// of two names that are as late the user's own stays. newName has just arrived, or is "".
func (m *merger) chooseName(v *version, newName string, touched bool) error {
	saves, err := m.tx.savesOf(v.Game)
	names := slices.DeleteFunc(saves, func(s Save) bool { return s.nameNumber == 0 })
	if len(names) == 0 {
		return err
	}
	latest := slices.MaxFunc(names, func(a, b Save) int {
		switch {
		case a.nameNumber != b.nameNumber:
			return cmp.Compare(a.nameNumber, b.nameNumber)
		case touched && a.Follows:
			return 1
		case touched && b.Follows:
			return -1
		default:
			return cmp.Compare(a.foldedFirstName(), b.foldedFirstName())
		}
	})
	for _, old := range slices.DeleteFunc(names, func(s Save) bool { return s == latest }) {
		if old.Follows || old.Name == newName {
			m.Demoted = append(m.Demoted, DemotedName{v.Player, old.Name, latest.Name})
		}
		s := old
		if touched && old.Follows {
			s = s.movedTo(v.Game)
		}
		if touched {
			s.nameNumber = 0
		}
		s.Follows = false
		if err := m.tx.replaceSave(v.Game, old, s); err != nil {
			return err
		}
	}
	following := latest
	following.Follows = true
	return m.tx.replaceSave(v.Game, latest, following)
}

// The players, after their games.

// mergePlayers brings each player's skills and former names.
func (m *merger) mergePlayers() error {
	if err := m.removeEmptiedPlayers(); err != nil {
		return err
	}
	players, err := m.source.players()
	for _, p := range players {
		if err := m.mergePlayer(p); err != nil {
			return err
		}
	}
	return err
}

// removeEmptiedPlayers removes those whose last game has gone to their new name.
func (m *merger) removeEmptiedPlayers() error {
	if len(m.movedFrom) == 0 {
		return nil
	}
	if err := m.tx.writeGames(); err != nil {
		return err
	}
	now, err := m.tx.survey(0)
	if err != nil {
		return err
	}
	for name := range m.movedFrom {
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
	p := &playerRecord{Name: theirs.Name}
	if len(here) > 0 {
		p = here[0]
	}
	if len(here) == 0 || slices.ContainsFunc(theirs.Former, func(name string) bool { return !p.wasOnce(name) }) {
		p.addFormer(theirs.Former...)
		if err := m.tx.putPlayer(p); err != nil {
			return err
		}
	}
	return m.tx.joinTraining(p.Name, score.Training{Skills: training.Skills, BestRush: training.BestRush})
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
