package engine

import (
	"encoding/binary"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A fair game's mines can move. Each new layout fits the moves that stand, but
// not those that were undone, and a save or a first ending can lie among those.
// So the event at which the mines moved keeps the layout that they left.

// PackedLayout is a layout's mines, as little-endian words. Unlike a Layout it
// can be compared, and so can the events that hold one. It is empty for no layout.
type PackedLayout string

func pack(layout board.Layout) PackedLayout {
	data, _ := binary.Append(nil, binary.LittleEndian, []uint64(layout.Mines)) // words cannot fail
	return PackedLayout(data)
}

// Fits reports whether p is a layout of a spec.
func (p PackedLayout) Fits(spec board.Spec) bool {
	return len(p) == (spec.Area()+63)/64*8 && p.unpack(spec.Size).Fits(spec)
}

func (p PackedLayout) unpack(size board.Size) board.Layout {
	layout := board.NewLayout(size)
	_, _ = binary.Decode([]byte(p), binary.LittleEndian, []uint64(layout.Mines)) // p Fits
	return layout
}

// MoveMines puts the mines in another layout, which must give every open cell the
// same number. It returns the one that they left, for the next event's Former.
// The zero layout leaves them where they are.
func (g *Game) MoveMines(to board.Layout) (former PackedLayout) {
	if !to.IsZero() {
		former, g.layout = pack(g.layout), to
	}
	return former
}

// MoveMines is Game.MoveMines, before an event that has a Former.
func (u *Undoer) MoveMines(to board.Layout) { u.game.Lay(to) }

// LayoutAfter is where the mines lay after the first events of a history, at the
// end of which they lie in last.
func (h History) LayoutAfter(events int, last board.Layout) board.Layout {
	for _, e := range h[events:] {
		if e.Former != "" {
			return e.Former.unpack(last.Size)
		}
	}
	return last
}
