package persist

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// standing is a score.Standing as it is stored.
type standing struct {
	score.Standing
	// stale says that a result has come out of order, and so the totals must be
	// added up again. Until SettleTotals has done that for good, each reader does.
	stale   bool
	changed bool // in this transaction
}

// empty reports whether all of its results have gone.
func (s *standing) empty() bool {
	return !s.stale && s.Ranked.Played+s.Practice.Played+s.Imported.Played == 0
}

func standingFields(c *codec, s *standing) {
	name(c, &s.Player)
	categoryFields(c, &s.Category)
	for _, t := range [...]*score.Totals{&s.Ranked, &s.Practice, &s.Imported} {
		counts(c, &t.Played, &t.Won, &t.Streak, &t.BestStreak, &t.Timed)
		number(c, &t.WinsMS)
		number(c, &t.Reasons)
		list(c, &t.Best, func(c *codec, best *score.Time) {
			timeFields(c, best)
			counts(c, &best.Clicks)
		})
		list(c, &t.Recent, winFields)
	}
	boolean(c, &s.stale)
}

func winFields(c *codec, w *score.Win) {
	number(c, &w.ElapsedMS)
	number(c, &w.EndedAtMS)
}

// Standing returns a player's totals in one category, to find a rank in: the
// rest may be incomplete. Read only.
func (tx *Tx) Standing(player string, category score.Category) (*score.Standing, error) {
	s, err := tx.standing(player, category)
	if err != nil {
		return nil, err
	}
	if s.stale {
		err = tx.addUpStale()
	}
	return &s.Standing, err
}

func (tx *Tx) standing(player string, category score.Category) (*standing, error) {
	key := categoryKey(standingTag, player, category)
	if s, ok := tx.standings[string(key)]; ok {
		return s, nil
	}
	data, found, err := tx.get(key)
	if err != nil {
		return nil, err
	}
	if found {
		return tx.holdStanding(kv.Record{Key: key, Value: data})
	}
	s := &standing{Standing: score.Standing{Player: player, Category: category}}
	tx.standings[string(key)] = s
	return s, nil
}

func (tx *Tx) changeStanding(player string, category score.Category) (*standing, error) {
	s, err := tx.standing(player, category)
	if err == nil {
		s.changed = true
	}
	return s, err
}

// holdStanding returns the transaction's one copy of a stored standing.
func (tx *Tx) holdStanding(record kv.Record) (*standing, error) {
	if s, ok := tx.standings[string(record.Key)]; ok {
		return s, nil
	}
	fields := standingFields
	if tx.format == format1 {
		fields = format1StandingFields
	}
	s, err := decode(record.Value, fields)
	if err != nil {
		return nil, tx.fail(err)
	}
	tx.standings[string(record.Key)] = s
	return s, nil
}

// Standings returns a player's totals in each category that has a result; with
// no player, everyone's.
func (tx *Tx) Standings(player string) ([]score.Standing, error) {
	if err := tx.flush(); err != nil {
		return nil, err
	}
	span := kv.Span{Prefix: []byte{standingTag}}
	if player != "" {
		span.Prefix = playerPrefix(standingTag, player)
	}
	held, err := collect(mapRecords(tx, span, tx.holdStanding))
	if err != nil {
		return nil, err
	}
	for i := 0; tx.format == format1 && i < len(held); i++ {
		if err := tx.findFormat1Clicks(held[i]); err != nil {
			return nil, err
		}
	}
	if err := tx.addUpStale(); err != nil {
		return nil, err
	}
	held = slices.DeleteFunc(held, (*standing).empty)
	standings := make([]score.Standing, len(held))
	for i, s := range held {
		standings[i] = s.Standing
	}
	if tx.format == format1 {
		err = tx.completeFormat1Standings(standings)
	}
	for i := 0; err == nil && i < len(standings); i++ {
		err = tx.countLeft(&standings[i])
	}
	return standings, err
}

func (tx *Tx) writeStandings() error {
	for key, s := range tx.standings {
		if !s.changed {
			continue
		}
		if s.stale && !tx.settleLater {
			if err := tx.addUpStale(); err != nil {
				return err
			}
		}
		if err := tx.writeStanding([]byte(key), s); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) writeStanding(key []byte, s *standing) error {
	s.changed = false
	if s.empty() {
		return tx.delete(key)
	}
	return tx.put(key, encode(s, standingFields))
}

// owner is whose standing a result belongs to.
type owner struct {
	player string // folded
	score.Category
}

func ownerOf(player string, category score.Category) owner {
	return owner{board.FoldName(player), category}
}

// addUpStale adds up the stale standings again, in one pass over the results.
func (tx *Tx) addUpStale() error {
	stale := map[owner]*standing{}
	for _, s := range tx.standings {
		if s.stale {
			s.Standing, s.stale = score.Standing{Player: s.Player, Category: s.Category}, false
			stale[ownerOf(s.Player, s.Category)] = s
		}
	}
	if len(stale) == 0 {
		return nil
	}
	for r, err := range tx.results(OldestFirst) {
		if err != nil {
			return err
		}
		if s := stale[ownerOf(r.Player, r.Category)]; s != nil {
			s.Of(r.Practice).Add(r.Result)
		}
	}
	return nil
}

// SettleTotals adds up the totals that imports have changed, in one pass over the
// results. Without it they are still right, but slow to read.
func (s *Store) SettleTotals() error { return s.Update((*Tx).settleTotals) }

func (tx *Tx) settleTotals() error {
	if tx.format == format1 {
		return nil // nothing has been imported
	}
	for s, err := range mapRecords(tx, kv.Span{Prefix: []byte{standingTag}}, tx.holdStanding) {
		if err != nil {
			return err
		}
		s.changed = s.changed || s.stale
	}
	return tx.addUpStale()
}
