package persist

import (
	"cmp"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// This file reads format 1 as if it were format 2. Games stay as format 1 wrote
// them even after the upgrade.

func format1StandingFields(c *codec, s *standing) {
	name(c, &s.Player)
	categoryFields(c, &s.Category)
	for _, t := range [...]*score.Totals{&s.Ranked, &s.Practice} {
		counts(c, &t.Played, &t.Won, &t.Streak, &t.BestStreak)
		number(c, &t.WinsMS)
		number(c, &t.Reasons)
		list(c, &t.Best, timeFields)
		list(c, &t.Recent, func(c *codec, w *score.Win) { number(c, &w.ElapsedMS) })
		t.Timed = t.Won
	}
	s.stale = s.Practice.Reasons&score.Solved != 0 // format 1 counted the solver's times
}

// completeFormat1Game works out the figures that its header lacks.
func (tx *Tx) completeFormat1Game(g *Game) (err error) {
	if !g.Tally.Status.Over() {
		return nil
	}
	g.Ending.Clicks = g.Tally.Clicks
	if g.Ending.Flagless, err = tx.flagless(g); err != nil || g.Area() > engine.MaxZiNiCells {
		return err
	}
	played, err := tx.Board(g)
	if err == nil {
		g.Ending.ZiNi = ziniOf(played.Layout())
	}
	return err
}

// completeFormat1Result takes the figures that r lacks from its game, if that is
// still there.
func (tx *Tx) completeFormat1Result(r *result) error {
	if r.Won {
		r.SolvedBBBV = score.Some(r.BBBV)
	}
	g, err := tx.readGame(r.ID)
	switch {
	case g == nil:
		return err
	case g.counted():
		g.Ending.describe(&r.Result)
		return nil
	}

	// The ending was undone, and is still in the log.
	played, err := tx.Board(g)
	if err != nil {
		return err
	}
	history, err := tx.History(g)
	if err != nil {
		return err
	}
	undoer := engine.NewUndoer(g.Spec, played.Layout(), false)
	for place, e := range history {
		if undoer.Do(place, e) != nil {
			return tx.fail(strayMoves())
		}
		if undoer.Status().Over() {
			EndingOf(undoer.Game(), history[:place+1].Flagless()).describe(&r.Result)
			break
		}
	}
	return nil
}

// findFormat1Clicks takes the clicks of the best times from their games. If one of
// those has gone or moved on, it leaves s to be added up again.
func (tx *Tx) findFormat1Clicks(s *standing) error {
	for _, best := range [...][]score.Time{s.Ranked.Best, s.Practice.Best} {
		for i := 0; i < len(best) && !s.stale; i++ {
			g, err := load(tx, headerKey(best[i].ID), gameFields)
			if err != nil {
				return err
			}
			s.stale = g == nil || !g.Ending.Counted
			if !s.stale {
				best[i].Clicks = g.Tally.Clicks.Total()
			}
		}
	}
	return nil
}

// completeFormat1Standings counts the unfinished games, and dates the recent wins.
// It reads the results back to the oldest of those.
func (tx *Tx) completeFormat1Standings(standings []score.Standing) error {
	byOwner, undated := map[owner]*score.Standing{}, map[*score.Totals]int{}
	for i := range standings {
		s := &standings[i]
		byOwner[ownerOf(s.Player, s.Category)] = s
		for _, t := range [...]*score.Totals{&s.Ranked, &s.Practice} {
			if len(t.Recent) > 0 {
				undated[t] = len(t.Recent)
			}
		}
	}
	for i, s := range standings {
		if i > 0 && s.Player == standings[i-1].Player {
			continue
		}
		for g, err := range tx.headers(indexPrefix(s.Player, board.Playing)) {
			if err != nil {
				return err
			}
			if s := byOwner[ownerOf(g.Player, g.Category)]; s != nil && g.listing().unfinished {
				s.Unfinished++
			}
		}
	}
	for r, err := range tx.results(NewestFirst) {
		if err != nil || len(undated) == 0 {
			return err
		}
		s := byOwner[ownerOf(r.Player, r.Category)]
		if s == nil || !r.Timed() || undated[s.Of(r.Practice)] == 0 {
			continue
		}
		t := s.Of(r.Practice)
		undated[t]--
		t.Recent[undated[t]].EndedAtMS = r.EndedAtMS
		if undated[t] == 0 {
			delete(undated, t)
		}
	}
	return nil
}

// upgradeFormat1 rewrites all but the games. Rewriting those would double the file,
// and leave a list of free pages that slows every move.
func (tx *Tx) upgradeFormat1() error {
	if err := tx.upgradeFormat1Results(); err != nil {
		return err
	}
	players, err := tx.players()
	for i := 0; err == nil && i < len(players); i++ {
		err = tx.upgradeFormat1Player(&players[i])
	}
	return err
}

// upgradeFormat1Results files them by date, with their new figures, and adds up the
// totals again.
func (tx *Tx) upgradeFormat1Results() error {
	results, err := collect(mapRecords(tx, kv.Span{Prefix: []byte{format1ResultTag}}, decodeResult))
	if err != nil {
		return err
	}
	if err := tx.deleteAll([]byte{standingTag}); err != nil {
		return err
	}
	var latestMS int64
	for _, r := range results {
		if err := tx.completeFormat1Result(r); err != nil {
			return err
		}
		latestMS = max(latestMS, r.EndedAtMS)
		r.placeMS = latestMS
		if err := tx.putResult(*r); err != nil {
			return err
		}
	}
	if err := tx.deleteAll([]byte{format1ResultTag}); err != nil {
		return err
	}
	return tx.count(func(n *counters) { n.LatestMS = latestMS })
}

// upgradeFormat1Player counts their unfinished games, and leaves their saves' traces.
func (tx *Tx) upgradeFormat1Player(p *playerRecord) error {
	for g, err := range tx.headers(indexPrefix(p.Name, board.Playing)) {
		if err != nil {
			return err
		}
		if err := tx.countBegun(g); err != nil {
			return err
		}
	}
	saves, err := tx.Saves(p.Name)
	for i := 0; err == nil && i < len(saves); i++ {
		s := &saves[i]
		err = cmp.Or(tx.put(traceKey(s.GameID, *s), nil), tx.put(saveKey(s.Player, s.Name), encode(s, saveFields)))
	}
	return cmp.Or(err, tx.putPlayer(p))
}
