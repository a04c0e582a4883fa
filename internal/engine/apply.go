package engine

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// Errors from Apply. Callers that ask Status and NeedsLayout never see them.
var (
	ErrOver     = errors.New("engine: the game is over")
	ErrNoLayout = errors.New("engine: a reveal before the mines are laid")
)

// Waste is why a move changed nothing.
type Waste uint8

// The reasons.
const (
	NotWasted      Waste = iota
	AlreadyOpen          // a reveal, flag or mark on an open cell
	UnderFlag            // a reveal or mark on a flag
	AlreadyFlagged       // FlagOn on a flag
	NotFlagged           // FlagOff on no flag
	NotOpen              // a chord on a covered cell
	FlagsDiffer          // a chord whose flags do not match its number
	NothingToOpen        // a chord with no neighbour left to open
)

// Outcome is what a move did.
type Outcome struct {
	// Changed lists, once each, the indexes of the cells whose symbol changed,
	// with the mines shown at the end. It is valid until the next move.
	Changed []int32
	Waste   Waste
}

// Apply plays a move. A refused move changes nothing.
func (g *Game) Apply(m board.Move) (Outcome, error) {
	if g.tally.Status.Over() {
		return Outcome{}, ErrOver
	}
	if err := g.spec.CheckPoint(m.At); err != nil {
		return Outcome{}, err
	}
	if g.NeedsLayout(m) {
		return Outcome{}, ErrNoLayout
	}

	g.changed = g.changed[:0]
	i := g.spec.Index(m.At)
	var waste Waste
	switch m.Action {
	case board.Reveal:
		g.tally.Clicks.Reveal++
		waste = g.reveal(i)
	case board.Chord:
		g.tally.Clicks.Chord++
		waste = g.chord(i)
	case board.Flag, board.FlagOn, board.FlagOff:
		g.tally.Clicks.Flag++
		waste = g.flag(i, m.Action)
	case board.Mark:
		waste = g.mark(i)
	}
	g.tally.Moves++
	if waste != NotWasted && m.Action != board.Mark {
		g.tally.Clicks.Wasted++
	}
	return Outcome{g.changed, waste}, nil
}

// Opens lists the cells that a move on the board would open directly, before any
// zero spreads. It is empty for a flag, a mark and a move that would be wasted.
func (g *Game) Opens(m board.Move) (cells []int) {
	switch i := g.spec.Index(m.At); {
	case m.Action == board.Reveal:
		cells = []int{i}
	case m.Action == board.Chord && g.position.Open.Has(i):
		if around := g.spec.Neighbours(i, new([8]int)); g.flagsMatch(around) {
			cells = around
		}
	}
	return slices.DeleteFunc(cells, func(i int) bool { return g.position.Open.Has(i) || g.position.Flags.Has(i) })
}

func (g *Game) flagsMatch(cells []int) bool {
	return countIn(g.position.Flags, cells) == countIn(g.layout.Mines, cells)
}

func (g *Game) reveal(i int) Waste {
	switch {
	case g.position.Open.Has(i):
		return AlreadyOpen
	case g.position.Flags.Has(i):
		return UnderFlag
	}
	g.uncover([]int{i})
	g.spread()
	return NotWasted
}

func (g *Game) chord(i int) Waste {
	if !g.position.Open.Has(i) {
		return NotOpen
	}
	var buf [8]int
	around := g.spec.Neighbours(i, &buf)
	if !g.flagsMatch(around) {
		return FlagsDiffer
	}
	g.uncover(around)
	if len(g.changed) == 0 {
		return NothingToOpen
	}
	g.spread()
	return NotWasted
}

func (g *Game) flag(i int, action board.Action) Waste {
	flagged := g.position.Flags.Has(i)
	switch {
	case g.position.Open.Has(i):
		return AlreadyOpen
	case flagged && action == board.FlagOn:
		return AlreadyFlagged
	case !flagged && action == board.FlagOff:
		return NotFlagged
	case flagged:
		g.position.Flags.Clear(i)
		g.tally.Flags--
	default:
		g.position.Flags.Set(i)
		g.position.Marks.Clear(i)
		g.tally.Flags++
	}
	g.changed = append(g.changed, int32(i))
	return NotWasted
}

func (g *Game) mark(i int) Waste {
	switch {
	case g.position.Open.Has(i):
		return AlreadyOpen
	case g.position.Flags.Has(i):
		return UnderFlag
	case g.position.Marks.Has(i):
		g.position.Marks.Clear(i)
	default:
		g.position.Marks.Set(i)
	}
	g.changed = append(g.changed, int32(i))
	return NotWasted
}

// uncover opens those of the cells that are neither open nor flagged.
func (g *Game) uncover(cells []int) {
	for _, i := range cells {
		if !g.position.Open.Has(i) && !g.position.Flags.Has(i) {
			g.position.Open.Set(i)
			g.position.Marks.Clear(i)
			g.changed = append(g.changed, int32(i))
		}
	}
}

// spread floods on from the cells just uncovered, and settles the status.
func (g *Game) spread() {
	g.tally.Status = board.Playing
	var buf [8]int
	for next := 0; next < len(g.changed); next++ { //nolint:intrange // the list grows as the flood spreads
		i := int(g.changed[next])
		if g.layout.Mines.Has(i) {
			g.tally.Status = board.Lost
			continue
		}
		g.tally.Revealed++
		if around := g.spec.Neighbours(i, &buf); countIn(g.layout.Mines, around) == 0 {
			g.uncover(around)
		}
	}
	if g.tally.Status == board.Playing && g.tally.Revealed == g.spec.Area()-g.spec.Mines {
		g.tally.Status = board.Won
	}
	if g.tally.Status.Over() {
		for mine := range g.layout.Mines.All() {
			if !g.position.Open.Has(mine) {
				g.changed = append(g.changed, int32(mine))
			}
		}
	}
}
