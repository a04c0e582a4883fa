package persist

import (
	"cmp"
	"encoding/binary"
	"iter"

	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// result is a score.Result as it is stored.
type result struct {
	score.Result
	details     score.Details
	origin      origin
	fingerprint string // of an imported game

	// These make its key. The place is its date, except that a system clock which
	// steps back cannot put a game before one that ended earlier.
	placeMS  int64
	sequence uint64
}

func timeFields(c *codec, t *score.Time) {
	number(c, &t.ID)
	number(c, &t.ElapsedMS)
	counts(c, &t.BBBV, &t.Pauses)
	number(c, &t.EndedAtMS)
	number(c, &t.Practice)
}

func resultFields(c *codec, r *result) {
	name(c, &r.Player)
	categoryFields(c, &r.Category)
	timeFields(c, &r.Time)
	boolean(c, &r.Won)
	counts(c, &r.Clicks)
	if !c.since(format2) {
		return
	}
	for _, figure := range [...]*score.Maybe[int]{&r.SolvedBBBV, &r.Effective, &r.ZiNi} {
		maybe(c, figure, count)
	}
	maybe(c, &r.Flagless, boolean)
	originFields(c, &r.origin)
	text(c, &r.fingerprint)
	if !c.since(format3) {
		return
	}
	text(c, &r.details.File)
	text(c, &r.details.RecordedBy)
	maybe(c, &r.details.Counts, func(c *codec, n *score.Counts) {
		counts(c, &n.Reveals, &n.Flags, &n.Chords, &n.Openings, &n.Islands)
	})
}

func decodeResult(record kv.Record) (*result, error) {
	r, err := decode(record.Value, resultFields)
	if err != nil {
		return nil, err
	}
	r.sequence = trailingID(record.Key)
	if len(record.Key) == resultKeySize {
		r.placeMS = int64(binary.BigEndian.Uint64(record.Key[1:]) ^ signBit)
	}
	return r, nil
}

func (r *result) key() []byte { return resultKey(r.placeMS, r.sequence) }

// addLatestResult records a result that follows all the others of its totals.
func (tx *Tx) addLatestResult(r result) error {
	err := tx.count(func(n *counters) {
		n.LastResult++
		n.LatestMS = max(n.LatestMS, r.EndedAtMS)
		r.placeMS, r.sequence = n.LatestMS, n.LastResult
	})
	if err != nil {
		return err
	}
	s, err := tx.changeStanding(r.Player, r.Category)
	if err != nil {
		return err
	}
	s.Of(r.Practice).Add(r.Result)
	return tx.put(r.key(), encode(&r, resultFields))
}

// addResultAt records a result from elsewhere, which has its place already. Its
// totals wait for SettleTotals, so that many transactions share one pass.
func (tx *Tx) addResultAt(r *result) error {
	tx.settleLater = true
	err := tx.count(func(n *counters) {
		n.LastResult++
		r.sequence = n.LastResult
		if r.fingerprint == "" {
			n.LatestMS = max(n.LatestMS, r.placeMS)
		}
	})
	if err != nil {
		return err
	}
	return tx.putResult(*r)
}

// putResult stores a result under the key that it has, in any order.
func (tx *Tx) putResult(r result) error {
	s, err := tx.changeStanding(r.Player, r.Category)
	if err != nil {
		return err
	}
	s.stale = true
	if r.fingerprint != "" {
		err = tx.put(r.fingerprintKey(), nil)
	}
	return cmp.Or(err, tx.put(r.key(), encode(&r, resultFields)))
}

// deleteResult takes a result out of its totals and the file, but not the counters.
func (tx *Tx) deleteResult(r *result) error {
	s, err := tx.changeStanding(r.Player, r.Category)
	if err != nil {
		return err
	}
	s.stale = true
	if r.fingerprint != "" {
		err = tx.delete(r.fingerprintKey())
	}
	return cmp.Or(err, tx.delete(r.key()))
}

// resultAt returns the result with a key, or nil.
func (tx *Tx) resultAt(key []byte) (*result, error) {
	value, found, err := tx.get(key)
	if !found {
		return nil, err
	}
	r, err := decodeResult(kv.Record{Key: key, Value: value})
	return r, tx.fail(err)
}

// Order is a direction through the results.
type Order bool

// The orders.
const (
	OldestFirst Order = false
	NewestFirst Order = true
)

// EachResult yields every player's results, in the order in which they ended or
// its reverse. An error is the last thing that it yields.
func (tx *Tx) EachResult(order Order) iter.Seq2[score.DetailedResult, error] {
	return func(yield func(score.DetailedResult, error) bool) {
		for r, err := range tx.results(order) {
			if err == nil && tx.format == format1 {
				err = tx.completeFormat1Result(r)
			}
			if err != nil {
				yield(score.DetailedResult{}, err)
				return
			}
			if !yield(score.DetailedResult{Result: r.Result, Details: r.details}, nil) {
				return
			}
		}
	}
}

// CountsOf gives the counts of a result that an older format stored without them.
// They are in its game's header, deleted or not, unless that ending was undone.
func (tx *Tx) CountsOf(id uint64) (counts score.Maybe[score.Counts], err error) {
	g, err := tx.readGame(id)
	if g == nil && err == nil {
		g, err = tx.deletedGame(id)
	}
	if g != nil && g.Status().Over() && g.Ending.Counted {
		counts = g.Ending.counts()
	}
	return counts, err
}

// results yields the results as they are stored.
func (tx *Tx) results(order Order) iter.Seq2[*result, error] {
	span := kv.Span{Prefix: []byte{resultTag}, Backward: order == NewestFirst}
	if tx.format == format1 {
		span.Prefix[0] = format1ResultTag
	}
	return mapRecords(tx, span, decodeResult)
}
