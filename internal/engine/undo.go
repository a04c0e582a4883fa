package engine

import (
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Undoer follows a history and remembers what each event changed, so that an
// undo costs as much as the move that it takes back, and no replay.
type Undoer struct {
	game    *Game
	before  Position // as the last event found it; between events, the game's
	started bool
	steps   []step // one for each event that stands
	cells   []cellState
}

type step struct {
	place  int // in the history
	wasted bool
	tally  Tally // before it
	cells  int   // where its cells begin
}

// cellState is what had been done to a cell before an event changed it.
type cellState struct {
	index            int32
	open, flag, mark bool
}

// NewUndoer starts from a covered board. started is History.Started, for a
// caller that leaves out the events which were undone.
func NewUndoer(spec board.Spec, layout board.Layout, started bool) *Undoer {
	u := &Undoer{game: New(spec), before: NewPosition(spec.Size), started: started}
	u.game.Lay(layout)
	if started {
		u.game.tally.Status = board.Playing
	}
	return u
}

// Do follows the event that has this place in the history.
func (u *Undoer) Do(place int, e Event) error {
	if e.Undo {
		u.undo()
		return nil
	}
	s := step{place: place, wasted: e.Wasted, tally: u.game.tally, cells: len(u.cells)}
	outcome, err := u.game.do(e)
	if err != nil {
		return err
	}
	for _, index := range outcome.Changed {
		u.cells = append(u.cells, u.before.state(index))
		u.before.set(u.game.position.state(index))
	}
	u.steps, u.started = append(u.steps, s), u.started || e.opens()
	return nil
}

// NextUndo returns the undo that would have this place in the history. It is not
// possible if no move that changed the board stands.
func (u *Undoer) NextUndo(place int) (undo Event, possible bool) {
	last, kept := u.lastChange(), 0
	if last > 0 {
		kept = u.steps[last-1].place + 1
	}
	return Event{Undo: true, Cancels: place - kept}, last >= 0
}

func (u *Undoer) lastChange() int {
	last := len(u.steps) - 1
	for last >= 0 && u.steps[last].wasted {
		last--
	}
	return last
}

func (u *Undoer) undo() {
	last := max(u.lastChange(), 0)
	if last == len(u.steps) {
		return
	}
	s := u.steps[last]
	for _, cell := range slices.Backward(u.cells[s.cells:]) {
		u.game.position.set(cell)
		u.before.set(cell)
	}
	u.game.tally = s.tally
	if u.started {
		u.game.tally.Status = board.Playing
	}
	u.steps, u.cells = u.steps[:last], u.cells[:s.cells]
}

// Status is how far the game has come.
func (u *Undoer) Status() board.Status { return u.game.Status() }

// Game returns a copy of the game as it stands.
func (u *Undoer) Game() *Game {
	at := u.game.position
	return Restore(u.game.spec, u.game.layout, Position{slices.Clone(at.Open), slices.Clone(at.Flags), slices.Clone(at.Marks)}, u.game.tally)
}

func (p Position) state(index int32) cellState {
	i := int(index)
	return cellState{index, p.Open.Has(i), p.Flags.Has(i), p.Marks.Has(i)}
}

func (p Position) set(cell cellState) {
	assign := func(set board.Bits, member bool) {
		set.Clear(int(cell.index))
		if member {
			set.Set(int(cell.index))
		}
	}
	assign(p.Open, cell.open)
	assign(p.Flags, cell.flag)
	assign(p.Marks, cell.mark)
}
