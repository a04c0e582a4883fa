package persist

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fair"
	"github.com/minesweeper/minesweeper/internal/persist/kv"
	"github.com/minesweeper/minesweeper/internal/score"
)

// Game is a stored game's header: all but its board and its history, which
// Tx.Board and Tx.History load. After changing a field, call Tx.Put.
type Game struct {
	ID     uint64
	Player string
	score.Category
	Seed      uint64
	Seeded    bool          // false when the layout came from a file or another game
	Daily     string        // the UTC date of a daily board, as 2026-12-25; set before AddGame
	Puzzle    *score.Puzzle // nil for a game; set before AddGame
	Suggested board.Point   // the cell that the layout's source says to open first
	Start     board.Point   // the first reveal
	CreatedMS int64         // Unix milliseconds
	PlayedMS  int64         // when it was last played
	Practice  score.Practice
	Clock     score.Clock
	Paused    bool
	Pauses    int
	// Original is, for a copy of a save that has shown nothing new yet, the game
	// whose mines it shares; else 0.
	Original uint64
	Ended    bool   // it has had an ending, even if that was undone
	Ending   Ending // while it is over

	// The store keeps these up to date.
	Tally  engine.Tally
	Laid   bool   // the mines are down
	Events int    // the length of the history, and so the game's revision
	Saves  int    // how many saves it has, with its name
	Name   string // that follows it, or ""

	origin origin
	provenance
	format1 bool // the header lacked what format 2 added
	working
}

// working is what a transaction knows of a game beside its header.
type working struct {
	MineMover fair.MineMover // for the moves of a fair game

	board   *engine.Game
	undoer  *engine.Undoer // once there has been an undo
	pending engine.History // events not written yet
	indexed *listing       // nil while it is new
	moved   bool           // the board may differ from its records
	unsaved bool
}

// Mode is what the game asks of its player.
func (g *Game) Mode() score.Mode {
	if g.Puzzle != nil {
		return g.Puzzle.Mode
	}
	return score.ClearBoard
}

// Allows reports whether the game has a use.
func (g *Game) Allows(use score.Use) bool { return g.Mode().Allows(use) }

// Status is the Tally's, except that a puzzle has its own.
func (g *Game) Status() board.Status {
	if g.Puzzle != nil {
		return g.Puzzle.Status
	}
	return g.Tally.Status
}

// IsNamed reports whether a name, in any case, is the one that follows g.
func (g *Game) IsNamed(name string) bool { return board.FoldName(name) == board.FoldName(g.Name) }

// counted reports whether g stands at the ending that is its result.
func (g *Game) counted() bool { return g.Tally.Status.Over() && g.Ending.Counted }

func gameFields(c *codec, g *Game) {
	name(c, &g.Player)
	categoryFields(c, &g.Category)
	number(c, &g.Seed)
	pointFields(c, &g.Suggested)
	pointFields(c, &g.Start)
	number(c, &g.CreatedMS)
	number(c, &g.Practice)
	number(c, &g.Clock.BankedMS)
	number(c, &g.Clock.SinceMS)
	for _, b := range [...]*bool{&g.Clock.Running, &g.Paused, &g.Seeded, &g.Laid, &g.Ended} {
		boolean(c, b)
	}
	t, e := &g.Tally, &g.Ending
	number(c, &t.Status)
	counts(c, &t.Revealed, &t.Flags, &t.Moves)
	clicksFields(c, &t.Clicks)
	counts(c, &g.Pauses, &g.Events, &g.Saves)
	c.require(t.Status <= board.Lost && (g.Laid || t.Status == board.Ready))
	if t.Status.Over() {
		endingFields(c, e)
	}

	if !c.since(format2) {
		g.format1, g.PlayedMS = true, max(g.Clock.SinceMS, g.CreatedMS+g.Clock.BankedMS)
		return
	}
	number(c, &g.PlayedMS)
	originFields(c, &g.origin)
	text(c, &g.Daily)
	optional(c, &g.Puzzle, puzzleFields)
	if g.Status().Over() && !t.Status.Over() {
		endingFields(c, e)
	}
	if g.Status().Over() {
		clicksFields(c, &e.Clicks)
		boolean(c, &e.Flagless)
		maybe(c, &e.ZiNi, count)
	}

	if !c.since(format3) {
		return
	}
	text(c, &g.Name)
	number(c, &g.Original)
	provenanceFields(c, &g.provenance)
	if g.Status().Over() && g.Fair {
		number(c, &e.FairLoss.Cause)
		pointFields(c, &e.FairLoss.Safe)
	}
	if g.Puzzle != nil {
		puzzleModeField(c, g.Puzzle)
	}
}

func endingFields(c *codec, e *Ending) {
	counts(c, &e.BBBV, &e.SolvedBBBV, &e.Openings, &e.Islands)
	list(c, &e.Exploded, pointFields)
	boolean(c, &e.Counted)
}

func clicksFields(c *codec, k *engine.Clicks) { counts(c, &k.Reveal, &k.Flag, &k.Chord, &k.Wasted) }

// decodeHeader reads a header whose key ends in its ID.
func decodeHeader(r kv.Record) (*Game, error) {
	g, err := decode(r.Value, gameFields)
	if err == nil {
		g.ID = trailingID(r.Key)
	}
	return g, err
}
