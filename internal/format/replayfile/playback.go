package replayfile

import (
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/engine"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/ui/mouse"
)

// cellPixels is the side of a cell, where a file gives none.
const cellPixels = 16

// maxElapsedMS is the longest game: all that EVF's field for the time holds.
const maxElapsedMS int64 = math.MaxUint32

// event is something that the hand did. Up to middleToggle the values are
// EVF's codes, and up to middleUp RMV's too.
type event uint8

const (
	noEvent event = iota
	pointerMoved
	leftDown
	leftUp
	rightDown
	rightUp
	middleDown
	middleUp
	earlyFlag // placed before recording began
	otherDown // whichever of left and right was up
	leftToggle
	rightToggle
	middleToggle
	shiftLeftDown
	marksSwitched
)

// playback plays a file's events on its board as they are read. Until finish,
// the moves have the file's times.
type playback struct {
	Replay
	cellSide int  // in pixels
	marks    bool // a right click turns a flag into a question mark

	game            *engine.Game
	mouse           mouse.Mouse
	firstMS, lastMS int64 // of the event that opened the first cell, and of the last one played
}

// setSize begins the layout. The mines follow, and then begin.
func (p *playback) setSize(spec board.Spec) error {
	if spec.Check() != nil {
		return fault.New(fault.BadFile, "no game can be played on %d rows and %d columns with %d mines", spec.Rows, spec.Cols, spec.Mines)
	}
	p.Layout, p.cellSide = board.NewLayout(spec.Size), cellPixels
	return nil
}

// cellOrder is how a format spells a cell in two bytes.
type cellOrder struct {
	rowFirst bool
	from     int // the number of the first row and column
}

func (o cellOrder) point(pair []byte) board.Point {
	row, col := int(pair[1]), int(pair[0])
	if o.rowFirst {
		row, col = col, row
	}
	return board.Point{Row: row + 1 - o.from, Col: col + 1 - o.from}
}

// readMines reads a layout that is a list of cells.
func (p *playback) readMines(c *cursor, spec board.Spec, order cellOrder) error {
	pairs := c.bytes(2 * spec.Mines)
	if c.short {
		return cutShort()
	}
	if err := p.setSize(spec); err != nil {
		return err
	}
	for pair := range slices.Chunk(pairs, 2) {
		at := order.point(pair)
		if !spec.Contains(at) {
			return fault.New(fault.BadFile, "the mine at %v is off the board", at)
		}
		if p.Layout.Mines.Has(spec.Index(at)) {
			return fault.New(fault.BadFile, "the mine at %v is listed twice", at)
		}
		p.Layout.Mines.Set(spec.Index(at))
	}
	return p.begin(spec.Mines)
}

// begin starts the game, if the layout has as many mines as the file declares.
func (p *playback) begin(mines int) error {
	if found := p.Layout.Mines.Count(); found != mines {
		return fault.New(fault.BadFile, "it declares %d mines, but its board has %d", mines, found)
	}
	p.game, p.Flagless = engine.NewOn(p.Layout), true
	return nil
}

func (p *playback) setCellSide(pixels int) error {
	p.cellSide = pixels
	if pixels < 1 {
		return fault.New(fault.BadFile, "its cells are %d pixels wide", pixels)
	}
	return nil
}

// setMode takes the number that EVF and RMV give to a game's rules.
func (p *playback) setMode(mode int) { p.NoGuess = mode >= 5 && mode <= 10 }

func (p *playback) started() bool { return p.game.Status() != board.Ready }

// play takes an event at a pixel, counted from the board's top left.
func (p *playback) play(e event, ms int64, x, y int) {
	if p.game.Status().Over() || len(p.Moves) > MaxMoves {
		return
	}
	p.lastMS = ms
	if e == pointerMoved {
		return
	}
	at := board.Point{Row: y/p.cellSide + 1, Col: x/p.cellSide + 1}
	if x < 0 || y < 0 || !p.Layout.Contains(at) {
		at = board.Point{}
	}
	switch e {
	case marksSwitched:
		p.marks = !p.marks
	case earlyFlag:
		p.click(board.Move{Action: board.FlagOn, At: at})
	default:
		p.useButton(e, at)
	}
}

func (p *playback) useButton(e event, at board.Point) {
	button, down := mouse.Left, e == leftDown || e == rightDown || e == middleDown
	switch e {
	case rightDown, rightUp, rightToggle:
		button = mouse.Right
	case middleDown, middleUp, middleToggle:
		button = mouse.Middle
	case shiftLeftDown:
		button, down = mouse.ShiftLeft, true
	case otherDown:
		down = true
		if p.mouse.Holds(mouse.Left) {
			button = mouse.Right
		}
	}
	if e >= leftToggle && e <= middleToggle {
		down = !p.mouse.Holds(button)
	}

	var click board.Move
	var clicked bool
	if down {
		click, clicked = p.mouse.Press(button, at, p.has(p.game.Position().Open, at))
	} else {
		click, clicked = p.mouse.Release(button, at)
	}
	if clicked {
		p.click(click)
	}
}

func (p *playback) has(cells board.Bits, at board.Point) bool {
	return !at.IsZero() && cells.Has(p.Layout.Index(at))
}

// click counts a click, and makes its moves.
func (p *playback) click(m board.Move) {
	switch m.Action {
	case board.Reveal:
		p.Clicks.Reveal++
	case board.Chord:
		p.Clicks.Chord++
	default:
		p.Clicks.Flag++
	}
	// A right click goes round: flag, question mark if those are on, plain.
	switch position := p.game.Position(); {
	case m.Action == board.Flag && p.has(position.Marks, m.At):
		m.Action = board.Mark
	case m.Action == board.Flag && p.has(position.Flags, m.At) && p.marks:
		p.move(m)
		m.Action = board.Mark
	}
	if m.At.IsZero() || !p.move(m) {
		p.Clicks.Wasted++
	}
}

func (p *playback) move(m board.Move) (changed bool) {
	wasStarted := p.started()
	changed = p.game.Replay(m).Waste == engine.NotWasted
	p.Moves = append(p.Moves, engine.TimedMove{Move: m, ElapsedMS: p.lastMS})
	p.Flagless = p.Flagless && p.game.Tally().Flags == 0
	if !wasStarted && p.started() {
		p.firstMS = p.lastMS
		for i := range p.Moves {
			p.Moves[i].ElapsedMS = p.firstMS
		}
		if p.game.Status() != board.Lost {
			p.SafeStart = m.At
		}
	}
	return changed
}

// finish starts the clock at the first opened cell. Some programs' times step
// back a little; those of the moves never do.
func (p *playback) finish() Replay {
	p.ElapsedMS = max(p.lastMS-p.firstMS, 0)
	next := p.ElapsedMS
	for i := range slices.Backward(p.Moves) {
		next = min(max(p.Moves[i].ElapsedMS-p.firstMS, 0), next)
		p.Moves[i].ElapsedMS = next
	}
	p.Resigned = !p.game.Status().Over()
	return p.Replay
}
