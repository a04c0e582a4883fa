package persist

import (
	"cmp"
	"context"
	"errors"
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
	Saves      int
	Duplicates int // games that were here already, or had been deleted here
	Renamed    []RenamedSave
}

func (m *Merged) add(more Merged) {
	m.IDs, m.Renamed = append(m.IDs, more.IDs...), append(m.Renamed, more.Renamed...)
	m.CarriedOn += more.CarriedOn
	m.Added += more.Added
	m.Results += more.Results
	m.Saves += more.Saves
	m.Duplicates += more.Duplicates
}

// Merge adds whatever another data file has and this one lacks. It only reads the
// other, and writes to this one a part at a time: after an error Merged says what
// is in, and merging again adds the rest. progress may be nil.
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
		err := s.Update(func(tx *Tx) (err error) {
			// A run that is not committed must not leave its survey behind.
			m, known = merger{tx: tx, source: source, known: known}, nil
			taken, err = m.mergePart(source.ids[done:])
			return err
		})
		if err != nil && merged.Added > 0 {
			failure := fault.From(err)
			err = fault.New(failure.Code, "%d games were merged, and merging again adds the rest, but then: %v", merged.Added, failure.Message).Then(failure.Next).Wrapping(err)
		}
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
	kept    map[gameIdentity]bool // for each deleted game, whether another that began as it did is there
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

	from := &source{Tx: newTx(report.sound), results: map[uint64]*result{}, kept: map[gameIdentity]bool{}}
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
	return from, from.findKept()
}

func (s *source) findKept() error {
	for g, err := range s.deleted() {
		if err != nil {
			return err
		}
		s.kept[g.identity()] = false
	}
	for g, err := range s.headers([]byte{indexTag}) {
		if err != nil || len(s.kept) == 0 {
			return err
		}
		if _, deleted := s.kept[g.identity()]; deleted {
			s.kept[g.identity()] = true
		}
	}
	return nil
}

// survey is what a store holds, by identity. Playing and deleting cannot make it
// wrong about another file's games; only another merge can.
type survey struct {
	merges uint64 // the store's count of them
	// Games share an identity when one was played on differently in two files.
	// Deleted games are here too.
	games   map[gameIdentity][]uint64
	results map[resultIdentity]uint64 // their IDs
}

func (tx *Tx) survey(merges uint64) (*survey, error) {
	s := &survey{merges: merges, games: map[gameIdentity][]uint64{}, results: map[resultIdentity]uint64{}}
	for _, headers := range [...]iter.Seq2[*Game, error]{tx.headers([]byte{indexTag}), tx.deleted()} {
		for g, err := range headers {
			if err != nil {
				return nil, err
			}
			s.add(g)
		}
	}
	for r, err := range tx.results(OldestFirst) {
		if err != nil {
			return nil, err
		}
		s.results[r.identity()] = r.ID
	}
	return s, nil
}

func (s *survey) add(g *Game) { s.games[g.identity()] = append(s.games[g.identity()], g.ID) }

// incoming is what the source has under one ID.
type incoming struct {
	game    *Game // nil if it was deleted
	history engine.History
	result  *result // nil if there is none, or it is here already
	known   uint64  // the ID that its result has here already, or 0
}

func (m *merger) mergeID(id uint64) (err error) {
	in := incoming{result: m.source.results[id]}
	if in.result != nil {
		if in.known, err = m.resultHere(in.result); err != nil {
			return err
		}
	}
	if in.known != 0 {
		in.result = nil
	}
	in.game, err = m.source.readGame(id)
	switch {
	case err != nil:
		return err
	case in.game == nil:
		return m.mergeDeleted(id, in)
	case !in.game.Allows(score.Counting):
		return nil
	}
	if _, err = m.source.Board(in.game); err != nil {
		return err
	}
	if in.history, err = m.source.History(in.game); err != nil {
		return err
	}
	m.size += in.game.Area()/64 + len(in.history)

	here, err := m.mergeGame(in)
	if here == nil || err != nil {
		return err
	}
	return m.mergeSaves(in, here)
}

// mergeGame returns the game that now has all of the incoming game's history; nil if it stays deleted.
func (m *merger) mergeGame(in incoming) (*Game, error) {
	here, err := m.versionsOf(in)
	switch {
	case err != nil:
		return nil, err
	case here.whole != nil && in.result != nil:
		// The same moves were made in both files, at different times.
		return here.whole, m.addResultAlone(in.result)
	case here.whole != nil:
		m.Duplicates++
		return here.whole, nil
	case here.earlier != nil:
		return here.earlier, m.carryOn(here.earlier, in)
	case in.result == nil && here.deleted != nil && here.deleted.Events >= len(in.history),
		in.known != 0 && !slices.Contains(m.known.games[in.game.identity()], in.known):
		// It was deleted here, or its result is that of a replay imported into both files.
		m.Duplicates++
		return nil, nil
	case here.deleted != nil:
		// It was played on after it was deleted here. It comes back, and must not count
		// as unfinished twice.
		if err := m.tx.uncountBegun(here.deleted); err != nil {
			return nil, err
		}
		here.deleted.Ended = true
		if err := m.tx.putDeleted(here.deleted); err != nil {
			return nil, err
		}
	}
	return m.addGame(in)
}

// versions are the games here that began as an incoming one did.
type versions struct {
	whole   *Game // has all of its history
	earlier *Game // has a start of its history, and no more
	deleted *Game // the one with the longest history
}

func (m *merger) versionsOf(in incoming) (here versions, err error) {
	for _, id := range append([]uint64{in.known}, m.known.games[in.game.identity()]...) {
		g, err := m.tx.Game(id)
		if err != nil {
			return here, err
		}
		if g == nil {
			deleted, err := m.tx.deletedGame(id)
			if err != nil {
				return here, err
			}
			if deleted != nil && (here.deleted == nil || deleted.Events > here.deleted.Events) {
				here.deleted = deleted
			}
			continue
		}
		switch agree, err := m.agree(g, in, min(g.Events, len(in.history))); {
		case err != nil:
			return here, err
		case agree && g.Events >= len(in.history):
			return versions{whole: g}, nil
		case agree:
			here.earlier = g
		}
	}
	return here, nil
}

// agree reports whether g has the same first events as the incoming game, and had its mines by then.
func (m *merger) agree(g *Game, in incoming, events int) (bool, error) {
	played, err := m.tx.Board(g)
	if err != nil {
		return false, err
	}
	if g.Laid && in.game.Laid && (!g.Seeded || in.history[:events].Started()) && !slices.Equal(played.Layout().Mines, in.game.board.Layout().Mines) {
		return false, nil
	}
	history, err := m.tx.History(g)
	return err == nil && slices.Equal(history[:events], in.history[:events]), err
}

func (m *merger) addGame(in incoming) (*Game, error) {
	g := *in.game
	g.origin, g.Ending.Counted = g.identity().origin, g.Ending.Counted && in.result != nil
	if err := m.tx.AddGame(&g, in.game.board, in.history); err != nil {
		return nil, err
	}
	m.known.add(&g)
	m.IDs, m.Added = append(m.IDs, g.ID), m.Added+1
	return &g, m.addResult(in.result, g.ID, g.Player)
}

// carryOn brings g up to the move that the incoming game has reached.
func (m *merger) carryOn(g *Game, in incoming) error {
	was := *g
	*g = *in.game
	g.ID, g.origin, g.CreatedMS, g.Player = was.ID, was.origin, was.CreatedMS, was.Player
	g.Events, g.Saves, g.working = was.Events, was.Saves, was.working
	g.Ending.Counted = g.Ending.Counted && in.result != nil && !was.Ended
	if !g.Ending.Counted {
		g.Practice |= was.Practice
	}
	m.tx.Append(g, in.game.board, in.history[was.Events:]...)
	m.IDs, m.Added, m.CarriedOn = append(m.IDs, g.ID), m.Added+1, m.CarriedOn+1
	if was.Ended && in.result != nil {
		return m.addResultAlone(in.result)
	}
	return m.addResult(in.result, g.ID, g.Player)
}

// mergeDeleted takes what a game that was deleted there has left behind.
func (m *merger) mergeDeleted(id uint64, in incoming) error {
	if in.known != 0 {
		m.Duplicates++
		return nil
	}
	g, err := m.source.deletedGame(id)
	if err != nil {
		return err
	}
	if g == nil || len(m.known.games[g.identity()]) > 0 || m.source.kept[g.identity()] {
		return m.addResultAlone(in.result)
	}
	g.origin = g.identity().origin
	if g.ID, g.Player, err = m.tx.nextID(g.Player); err != nil {
		return err
	}
	m.known.add(g)
	if in.result != nil {
		m.Added++
	}
	return cmp.Or(m.tx.putDeleted(g), m.addResult(in.result, g.ID, g.Player))
}

// addResultAlone adds a result, if there is one, under an ID that has no game.
func (m *merger) addResultAlone(r *result) error {
	if r == nil {
		return nil
	}
	id, player, err := m.tx.nextID(r.Player)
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

// mergeSaves gives the incoming game's saves to the game here, but for those that have been here
// before, even if they have since been deleted, replaced or renamed.
func (m *merger) mergeSaves(in incoming, here *Game) error {
	names, err := m.source.SaveNames(in.game)
	if err != nil {
		return err
	}
	for _, name := range names {
		s, _, err := m.source.Save(in.game.Player, name)
		if err != nil {
			return err
		}
		if err := m.mergeSave(in, *s, here); err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) mergeSave(in incoming, s Save, here *Game) error {
	// A save from before a game went two ways may be on either of them.
	for _, id := range append([]uint64{here.ID}, m.known.games[in.game.identity()]...) {
		if had, err := m.hasHad(id, in, s); had || err != nil {
			return err
		}
	}
	s.CopyID = 0
	given, err := m.tx.putSaveBeside(here, s)
	m.Saves++
	if given != s.Name {
		m.Renamed = append(m.Renamed, RenamedSave{here.Player, s.Name, given})
	}
	return err
}

// hasHad reports whether a game here has had the save s of the incoming game.
func (m *merger) hasHad(id uint64, in incoming, s Save) (bool, error) {
	if traced, err := m.tx.has(traceKey(id, s)); !traced {
		return false, err
	}
	g, err := m.tx.needGame(id)
	if err != nil || g.Events < s.Events {
		return false, err
	}
	return m.agree(g, in, s.Events)
}

// samePlayers returns the players here who are the source's player of that name: the
// one who has the name, first, and any from whom a renaming in either file parts it.
func (m *merger) samePlayers(name string) (found []playerRecord, err error) {
	theirs, err := loadOrZero(m.source.Tx, playerKey(name), playerFields)
	if err != nil {
		return nil, err
	}
	here, err := m.tx.players()
	for _, p := range here {
		switch {
		case board.FoldName(p.Name) == board.FoldName(name):
			found = slices.Insert(found, 0, p)
		case p.wasOnce(name) || theirs.wasOnce(p.Name):
			found = append(found, p)
		}
	}
	return found, err
}

// resultHere returns the ID that a result of the source has here, or 0. A replay
// may have been imported into both files.
func (m *merger) resultHere(r *result) (id uint64, err error) {
	if id = m.known.results[r.identity()]; id != 0 || r.fingerprint == "" {
		return id, nil
	}
	players, err := m.samePlayers(r.Player)
	for i := 0; err == nil && id == 0 && i < len(players); i++ {
		id, err = m.tx.importedAs(players[i].Name, r.fingerprint)
	}
	return id, err
}

// mergePlayers brings each player's skills and former names, after their games.
func (m *merger) mergePlayers() error {
	players, err := m.source.players()
	for i := 0; err == nil && i < len(players); i++ {
		err = m.mergePlayer(players[i])
	}
	return err
}

func (m *merger) mergePlayer(theirs playerRecord) error {
	training, err := m.source.Training(theirs.Name)
	if err != nil {
		return err
	}
	here, err := m.samePlayers(theirs.Name)
	if err != nil || len(here) == 0 && len(training.Skills) == 0 {
		return err
	}
	p := append(here, playerRecord{Name: theirs.Name})[0]
	if len(here) == 0 || slices.ContainsFunc(theirs.Former, func(name string) bool { return !p.wasOnce(name) }) {
		p.addFormer(theirs.Former...)
		if err := m.tx.putPlayer(&p); err != nil {
			return err
		}
	}
	return m.tx.joinTraining(p.Name, score.Training{Skills: training.Skills})
}
