package persist

import (
	"errors"
	"iter"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
)

// This file finds out what each of the two files of a merge holds. It changes neither.

// ErrBadSource is part of a merge's error if the fault is in the other file.
var ErrBadSource = errors.New("persist: the file to merge cannot be read")

// source is the file to merge: a verified copy in memory, in the current format.
type source struct {
	*Tx
	ids     []uint64 // of its games, deleted games and results
	results map[uint64]*result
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

	from := &source{Tx: newTx(report.sound), results: map[uint64]*result{}}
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
	saved          map[rootSave][]uint64     // the games that have had it
	results        map[resultIdentity]uint64 // their IDs, for removed ones too
	resultKeys     map[uint64][]byte         // by ID
	owners         map[string]bool           // the players who had any of those
	removedImports map[playersImport]uint64  // their IDs
}

// rootSave is a save as a merge knows it, on whichever copy of one game it is.
type rootSave struct {
	root      gameIdentity
	firstName string // folded
}

// playersImport is a replay that a player has imported.
type playersImport struct{ player, fingerprint string }

func (tx *Tx) survey(merges uint64) (*survey, error) {
	s := &survey{
		merges: merges, games: map[gameIdentity][]uint64{}, saved: map[rootSave][]uint64{}, results: map[resultIdentity]uint64{},
		resultKeys: map[uint64][]byte{}, owners: map[string]bool{}, removedImports: map[playersImport]uint64{},
	}
	roots := map[uint64]gameIdentity{} // of the games that have saves
	for _, headers := range [...]iter.Seq2[*Game, error]{tx.headers([]byte{indexTag}), tx.deleted()} {
		for g, err := range headers {
			if err != nil {
				return nil, err
			}
			s.addGame(g)
			if g.Saves > 0 {
				roots[g.ID] = g.root()
			}
		}
	}
	saves, err := loadAll(tx, []byte{saveTag}, saveFields)
	if err != nil {
		return nil, err
	}
	for _, save := range saves {
		s.addSave(roots[save.GameID], save.GameID, save)
	}
	for r, err := range tx.removedResults([]byte{removedTag}) {
		if err != nil {
			return nil, err
		}
		s.results[r.identity()] = r.ID
		s.removedImports[playersImport{board.FoldName(r.Player), r.fingerprint}] = r.ID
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

func (s *survey) addSave(root gameIdentity, id uint64, save Save) {
	key := rootSave{root, save.foldedFirstName()}
	s.saved[key] = append(s.saved[key], id)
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

// commonEvents counts the first events after which two games stand alike. It is -1
// if they never did, or if either is deleted.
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
	switch {
	case !hadMines || slices.Equal(minesThen(a), minesThen(b)):
		return n
	case a.Seeded:
		return 0 // neither had mines at first
	default:
		return -1
	}
}

// endedAndDeleted reports whether v, or another version, was deleted after an ending.
// With that one's moves gone, the others count as the same game, which has ended.
func (v *version) endedAndDeleted() bool {
	return v.endedElsewhere || v.deleted && (v.Tally.Status.Over() || v.hasResult)
}

// endElsewhere records that another version was deleted after an ending.
func (v *version) endElsewhere() { v.Ended, v.endedElsewhere = true, true }
