package app

import (
	"context"
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/persist"
)

// errNeedsLayout leaves a transaction, unchanged, for a layout to be found.
var errNeedsLayout = errors.New("app: the first reveal needs a no-guess layout")

// Play does one action to each of the cells in turn, a move each. It skips the
// cells that an earlier one opened, and those that follow the game's end.
func (a App) Play(ctx context.Context, action board.Action, cells []board.Point) (Game, error) {
	var wanted, dealt Deal
	var layout board.Layout
	for {
		game, err := a.change(func(t *turn) error {
			if err := t.loadUnfinished(); err != nil {
				return err
			}
			action, err := t.allowed(action, cells)
			if err != nil {
				return err
			}
			for _, at := range cells {
				if err := t.game.CheckPoint(at); err != nil {
					return err
				}
			}
			first := slices.IndexFunc(cells, func(at board.Point) bool { return t.board.NeedsLayout(board.Move{Action: action, At: at}) })
			if first >= 0 {
				wanted = dealFor(t.game, cells[first])
				switch {
				case !wanted.NoGuess:
					layout = wanted.plain()
				case wanted != dealt:
					return errNeedsLayout
				}
				t.lay(layout, wanted.Start)
			}
			return t.playEach(action, cells)
		})
		if !errors.Is(err, errNeedsLayout) {
			return game, err
		}

		if layout, err = a.lay(ctx, wanted); err != nil {
			return Game{}, err
		}
		dealt = wanted
	}
}

// lay finds a no-guess layout. That can take seconds, so the file must be let go.
func (a App) lay(ctx context.Context, deal Deal) (board.Layout, error) {
	if err := a.AllowSlow(); err != nil {
		return board.Layout{}, err
	}
	return deal.Lay(ctx, a.Progress)
}

func dealFor(g *persist.Game, start board.Point) Deal { return Deal{g.Category, g.Seed, start} }

// lay puts the mines down for a first reveal at start. The clock starts after it.
func (t *turn) lay(layout board.Layout, start board.Point) {
	t.board.Lay(layout)
	t.nowMS = t.app.Now().UnixMilli()
	if dealFor(t.game, start).Crowded() {
		t.note(Crowded, start)
	}
}

func (t *turn) playEach(action board.Action, cells []board.Point) error {
	for _, at := range cells {
		index := t.game.Index(at)
		switch {
		case t.changed != nil && t.changed.Has(index) && t.board.Cell(index).IsNumber():
		case t.game.Status().Over():
			t.note(AfterEnd, at)
			return nil
		default:
			if err := t.play(board.Move{Action: action, At: at}); err != nil {
				return err
			}
		}
	}
	return nil
}

// play makes, times and logs one move, and records the result if it ends the game.
func (t *turn) play(m board.Move) error {
	var moved board.Layout
	if g := t.game; g.Fair {
		moved = g.MineMover.MovedMines(t.board, g.Seed, m)
	}
	return t.playOn(moved, m)
}

// playOn is play with the mines moved to a layout first, unless that is zero.
func (t *turn) playOn(moved board.Layout, m board.Move) error {
	former := t.board.MoveMines(moved)
	outcome, err := t.board.Apply(m)
	if err != nil {
		return err
	}
	g, wasted := t.game, outcome.Waste != engine.NotWasted
	t.markAllChanged(outcome)
	if wasted {
		t.noteWaste(outcome.Waste, m.At)
	} else if m.Action == board.Reveal && g.Start.IsZero() {
		g.Start = m.At
	}

	return t.log(engine.Event{Move: m, Wasted: wasted, Former: former})
}

// log times and stores what was just done to the board, and records the result if
// it ended the game.
func (t *turn) log(e engine.Event) error {
	g := t.game
	t.discloseOriginal()
	t.stopClock()
	e.ElapsedMS, g.PlayedMS = g.Clock.BankedMS, t.nowMS
	t.tx.Append(g, t.board, e)
	if g.Puzzle != nil {
		if err := t.judge(e); err != nil {
			return err
		}
	}
	t.startClock()
	if !g.Status().Over() {
		return nil
	}
	if err := t.end(); err != nil {
		return err
	}
	rank, err := t.rank()
	if rank == 1 {
		t.note(NewBest, board.Point{})
	}
	return err
}

func (t *turn) noteWaste(why engine.Waste, at board.Point) {
	note := Note{Code: wasteCode(why), At: at}
	if why == engine.FlagsDiffer {
		index := t.game.Index(at)
		note.Number = int(t.board.Cell(index))
		for _, n := range t.game.Neighbours(index, new([8]int)) {
			if t.board.Cell(n) == board.Flagged {
				note.Flags++
			}
		}
	}
	t.notes = append(t.notes, note)
}

// Resign ends a game that has begun as lost.
func (a App) Resign() (Game, error) {
	return a.change(func(t *turn) error {
		if err := t.loadUnfinished(); err != nil {
			return err
		}
		if t.game.Tally.Status == board.Ready {
			return fault.New(fault.NotStarted, "game %d has not begun, so leaving it costs nothing", t.game.ID).Then(fault.StartAnother)
		}
		outcome, err := t.board.Resign()
		if err != nil {
			return err
		}
		t.markAllChanged(outcome)
		return t.log(engine.Event{Resign: true})
	})
}
