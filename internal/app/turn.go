package app

import (
	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
	"github.com/minesweeper/minesweeper/internal/score"
)

// turn is one command's work on one game, inside a transaction.
type turn struct {
	app     App
	tx      *persist.Tx
	game    *persist.Game
	board   *engine.Game // once loaded
	nowMS   int64
	changed board.Bits
	notes   []Note
}

// newTurn dates the work at its input. Where another command took the lock first
// with a later one, it takes that command's instant: waiting one's turn must not
// look like a clock that stepped back.
func (a App) newTurn(tx *persist.Tx, g *persist.Game) *turn {
	t := &turn{app: a, tx: tx, game: g, nowMS: a.stamped().input.UnixMilli()}
	if g != nil && g.Clock.SinceMS > t.nowMS {
		t.nowMS = min(g.Clock.SinceMS, a.Now().UnixMilli())
	}
	return t
}

func (t *turn) loadBoard() (err error) {
	t.board, err = t.tx.Board(t.game)
	return err
}

// loadUnfinished loads the board of a game that can still be played.
func (t *turn) loadUnfinished() error {
	switch status := t.game.Status(); {
	case status.Over() && !t.game.Allows(score.Undoing):
		return errPuzzleOver()
	case status == board.Won:
		return fault.New(fault.GameOver, "game %d is won already", t.game.ID).Then(fault.StartAnother)
	case status == board.Lost:
		return fault.New(fault.GameOver, "game %d is lost", t.game.ID).Then(fault.UndoOrStart)
	default:
		return t.loadBoard()
	}
}

// loadLaid loads the board of a game whose mines are down.
func (t *turn) loadLaid() error {
	if !t.game.Laid {
		return fault.New(fault.NotStarted, "game %d has no mines until its first reveal", t.game.ID).Then(fault.RevealCell)
	}
	return t.loadBoard()
}

func (t *turn) note(code NoteCode, at board.Point) {
	t.notes = append(t.notes, Note{Code: code, At: at})
}

func (t *turn) markChanged(index int) {
	if t.changed == nil {
		t.changed = board.NewBits(t.game.Area())
	}
	t.changed.Set(index)
}

func (t *turn) markAllChanged(outcome engine.Outcome) {
	for _, index := range outcome.Changed {
		t.markChanged(int(index))
	}
}

// makePractice adds reasons why the game is not ranked.
func (t *turn) makePractice(reasons score.Practice) {
	g := t.game
	if g.Practice|reasons == g.Practice {
		return
	}
	if g.Practice.Ranked() {
		t.note(NowPractice, board.Point{})
	}
	g.Practice |= reasons
	t.tx.Put(g)
}

// disclose records that the player has seen the mines.
func (t *turn) disclose() {
	t.discloseOriginal()
	if !t.game.Status().Over() {
		t.makePractice(score.Peeked)
	}
}

// share records that t is a second game on the mines of the original.
func (t *turn) share(original *turn) {
	wasRanked := original.game.Practice.Ranked()
	original.disclose()
	if wasRanked && !original.game.Practice.Ranked() {
		t.notes = append(t.notes, Note{Code: Disclosed, Game: original.game.ID})
	}
}

// discloseOriginal comes before anything that can show more of a game's mines. If the
// game is a copy of a save, they are the original's too.
func (t *turn) discloseOriginal() {
	if original := t.original(); original != nil {
		t.game.Original = 0
		t.tx.Put(t.game)
		t.share(t.app.newTurn(t.tx, original))
	}
}

// original returns the game that t is a copy of, until that has been disclosed; else nil.
func (t *turn) original() *persist.Game {
	if t.game.Original == 0 {
		return nil
	}
	g, _ := t.tx.Game(t.game.Original) // a failure to read it fails the transaction
	return g
}

// stopClock banks the time up to now.
func (t *turn) stopClock() {
	clock := &t.game.Clock
	if clock.Running && t.nowMS-clock.SinceMS > score.MaxGapMS {
		t.note(GapCut, board.Point{})
	}
	t.makePractice(clock.Stop(t.nowMS))
}

// startClock ends a pause, and runs the clock if the game is under way.
func (t *turn) startClock() {
	t.game.Paused = false
	if t.game.Status() == board.Playing {
		t.game.Clock.Start(t.nowMS)
	}
	t.tx.Put(t.game)
}

// resume ends a pause from now, since the player saw no board while they waited.
func (t *turn) resume() {
	if t.game.Paused {
		t.nowMS = t.app.Now().UnixMilli()
		t.startClock()
	}
}

func (t *turn) pause() {
	g := t.game
	if g.Paused || g.Status().Over() {
		return
	}
	if g.Clock.Running {
		g.Pauses++
	}
	t.stopClock()
	g.Paused = true
	t.tx.Put(g)
}

func (t *turn) describe() (Game, error) {
	if err := t.loadBoard(); err != nil {
		return Game{}, err
	}
	summary, err := t.summarise()
	return Game{Summary: summary, Changed: t.changed, board: t.board}, err
}

func (t *turn) summarise() (Summary, error) {
	g := t.game
	game := Summary{
		ID: g.ID, Name: g.Name, Player: g.Player, Level: t.app.Levels.NameOf(g.Spec), Category: g.Category,
		Mode: g.Mode(), Status: g.Status(), Paused: g.Paused, Flags: g.Tally.Flags, Revealed: g.Tally.Revealed,
		Moves: g.Tally.Moves, Revision: g.Events, ElapsedMS: g.Clock.ElapsedMS(t.nowMS), Clock: g.Clock,
		CreatedMS: g.CreatedMS, PlayedMS: g.PlayedMS, Daily: g.Daily, Practice: g.Practice, Start: g.Suggested, Notes: t.notes,
	}
	if game.Status.Over() {
		rank, err := t.rank()
		if err != nil {
			return game, err
		}
		game.Start, game.Result = g.Start, &Result{Ending: g.Ending, Pauses: g.Pauses, Rank: rank}
		if g.Seeded {
			game.Result.Seed = new(g.Seed)
		}
	}
	if g.Puzzle == nil {
		return game, nil
	}
	err := t.summarisePuzzle(&game)
	return game, err
}

func (t *turn) rank() (int, error) {
	g := t.game
	if g.Status() != board.Won || !g.Ending.Counted {
		return 0, nil
	}
	standing, err := t.tx.Standing(g.Player, g.Category)
	if err != nil {
		return 0, err
	}
	return standing.Of(g.Practice).Rank(g.ID), nil
}
