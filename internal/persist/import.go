package persist

import (
	"hash/fnv"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Played is a game from another program. Its time and clicks are that program's,
// and can be more than the moves account for.
type Played struct {
	Recording            engine.Recording
	FirstClick           board.FirstClick
	NoGuess              bool
	EndedAtMS, ElapsedMS int64
	Clicks               engine.Clicks
	Flagless             bool
	Source               score.Source
}

// Import is a Played game that is ready to be stored.
type Import struct {
	game        Game
	board       *engine.Game
	history     engine.History
	fingerprint string
	source      score.Source
}

// NewImport replays and measures a game, which needs no transaction. A game that
// was left unfinished is resigned.
func NewImport(p Played) (*Import, error) {
	layout := p.Recording.Layout
	category := score.Category{Spec: layout.Spec(), FirstClick: p.FirstClick, NoGuess: p.NoGuess}
	if err := category.Check(); err != nil {
		return nil, err
	}
	im := &Import{board: engine.NewOn(layout), history: make(engine.History, 0, len(p.Recording.Moves)+1), source: p.Source}
	g := &im.game
	*g = Game{
		Category: category, Suggested: p.Recording.SafeStart, CreatedMS: p.EndedAtMS - p.ElapsedMS, PlayedMS: p.EndedAtMS,
		Practice: score.Imported, Clock: score.Clock{BankedMS: p.ElapsedMS}, Ended: true,
	}
	for _, m := range p.Recording.Moves {
		outcome, err := im.board.Apply(m.Move)
		if err != nil {
			return nil, err
		}
		wasted := outcome.Waste != engine.NotWasted
		if !wasted && m.Action == board.Reveal && g.Start.IsZero() {
			g.Start = m.At
		}
		im.history = append(im.history, engine.Event{Move: m.Move, Wasted: wasted, ElapsedMS: m.ElapsedMS})
	}
	if !im.board.Status().Over() {
		if _, err := im.board.Resign(); err != nil {
			return nil, err
		}
		im.history = append(im.history, engine.Event{Resign: true, ElapsedMS: p.ElapsedMS})
	}
	g.Ending = EndingOf(im.board, p.Flagless)
	g.Ending.Clicks, g.Ending.Counted = p.Clicks, true
	im.fingerprint = fingerprintOf(layout, im.history)
	return im, nil
}

// fingerprintOf is the same for one game in any kind of replay file: it is of the
// mines, and of the timed clicks that changed the board.
func fingerprintOf(layout board.Layout, history engine.History) string {
	var c codec
	counts(&c, &layout.Rows, &layout.Cols)
	list(&c, (*[]uint64)(&layout.Mines), number)
	for _, e := range history {
		if !e.IsMove() || e.Wasted || e.Move.Action == board.Mark {
			continue
		}
		if e.Move.Action == board.FlagOn || e.Move.Action == board.FlagOff {
			e.Move.Action = board.Flag
		}
		eventFields(&c, &e, board.Spec{Size: layout.Size})
	}
	sum := fnv.New128a()
	_, _ = sum.Write(c.data)
	return string(sum.Sum(nil))
}

// AddImport stores a game and its result as the player's, unless the player has
// imported it before; the ID is then the earlier one's. After the last import,
// call Store.SettleTotals.
func (tx *Tx) AddImport(player string, im *Import) (id uint64, duplicate bool, err error) {
	if id, err = tx.importedAs(player, im.fingerprint); id != 0 || err != nil {
		return id, err == nil, err
	}
	g := im.game
	g.Player = player
	if err := tx.AddGame(&g, im.board, im.history); err != nil {
		return 0, false, err
	}
	details := score.Details{Source: im.source, Counts: g.Ending.counts()}
	return g.ID, false, tx.addResultAt(&result{Result: g.result(g.PlayedMS), details: details, fingerprint: im.fingerprint, placeMS: g.PlayedMS})
}

// importedAs returns the ID of the player's result with a fingerprint, or 0.
func (tx *Tx) importedAs(player, fingerprint string) (uint64, error) {
	if fingerprint == "" {
		return 0, nil
	}
	return tx.firstID(fingerprintPrefix(player, fingerprint))
}
