package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Ending describes the end of a game, so that a list need not load boards.
type Ending struct {
	engine.Figures
	Exploded []board.Point // none in a win, or when the player resigned
	Counted  bool          // it is the game's result
	Clicks   engine.Clicks // the Tally's, or for an imported game its file's
	Flagless bool
	ZiNi     score.Maybe[int]
	FairLoss score.FairLoss
}

// End describes the ending that Append has just stored. If it is the game's
// first, End records it as the result. A puzzle has none.
func (tx *Tx) End(g *Game, nowMS int64) error {
	flagless, err := tx.flagless(g)
	if err != nil {
		return err
	}
	played, err := tx.Board(g)
	if err != nil {
		return err
	}
	g.Ending = EndingOf(played, flagless)
	g.Ending.Counted, g.Ended = !g.Ended && g.Allows(score.Counting), true
	tx.Put(g)
	if !g.Ending.Counted {
		return nil
	}
	return tx.addLatestResult(result{Result: g.result(nowMS), details: score.Details{Counts: g.Ending.counts()}, origin: g.origin})
}

// EndingOf describes a board that is over, but for Counted.
func EndingOf(played *engine.Game, flagless bool) Ending {
	return Ending{
		Figures: played.Figures(), Exploded: played.Exploded(),
		Clicks: played.Tally().Clicks, Flagless: flagless, ZiNi: ziniOf(played.Layout()),
	}
}

func ziniOf(layout board.Layout) (zini score.Maybe[int]) {
	if clicks, defined := engine.ZiNi(layout); defined {
		zini = score.Some(clicks)
	}
	return zini
}

// flagless reads the log only if the counts cannot tell.
func (tx *Tx) flagless(g *Game) (bool, error) {
	if g.Tally.Flags > 0 || g.Tally.Clicks.Flag == 0 {
		return g.Tally.Flags == 0, nil
	}
	events, _, err := tx.standingEvents(g)
	return events.Flagless(), err
}

// result is the result that g's present ending would be.
func (g *Game) result(endedAtMS int64) score.Result {
	r := score.Result{
		Time: score.Time{
			ID: g.ID, ElapsedMS: g.Clock.BankedMS, BBBV: g.Ending.BBBV,
			Clicks: g.Ending.Clicks.Total(), Pauses: g.Pauses, EndedAtMS: endedAtMS, Practice: g.Practice,
		},
		Category: g.Category, Player: g.Player, Won: g.Tally.Status == board.Won,
	}
	g.Ending.describe(&r)
	return r
}

func (e Ending) counts() score.Maybe[score.Counts] {
	return score.Some(score.Counts{Reveals: e.Clicks.Reveal, Flags: e.Clicks.Flag, Chords: e.Clicks.Chord, Openings: e.Openings, Islands: e.Islands})
}

// describe gives r the figures that format 1 did not keep.
func (e Ending) describe(r *score.Result) {
	r.SolvedBBBV, r.Effective = score.Some(e.SolvedBBBV), score.Some(e.Clicks.Total()-e.Clicks.Wasted)
	r.ZiNi, r.Flagless = e.ZiNi, score.Some(e.Flagless)
}
