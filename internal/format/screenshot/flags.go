package screenshot

import (
	"image"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
)

// No rule of the game checks a flag, so flags check each other: a skin draws them all alike.

// The unlikeness up to which a cell shows the same thing as a flag, and up to which it may.
const sameFlag, nearFlag = 0.2, 0.45

// A sketch has blocks of samples along each side, and leaves a margin for a rim that is out of place.
const sketchSide, sketchBlock, sketchMargin = 5, 4, 6

// sketch is a coarse picture of the inside of a tile, less its mean colour. Unlike a
// glyph's features, it depends on no guess at the ground or at the glyph's box.
type sketch [sketchSide * sketchSide]colour

func (t *tile) sketch() (s sketch) {
	var mean colour
	for at := range points(image.Rect(0, 0, sketchSide*sketchBlock, sketchSide*sketchBlock)) {
		for k, value := range t[(sketchMargin+at.Y)*tileSide+sketchMargin+at.X] {
			value /= sketchBlock * sketchBlock
			s[at.Y/sketchBlock*sketchSide+at.X/sketchBlock][k] += value
			mean[k] += value / float32(len(s))
		}
	}
	for i := range s {
		s[i] = s[i].minus(mean)
	}
	return s
}

// unlikeness is 0 for the same sketch, and about 1 for two that have nothing in common.
func (s *sketch) unlikeness(other *sketch) float32 {
	var apart, size float32
	for i, a := range s {
		b := other[i]
		apart, size = apart+a.minus(b).dot(a.minus(b)), size+a.dot(a)+b.dot(b)
	}
	return apart / max(size, 1)
}

// reachesInside tells a mark from a piece of the rim, which leaves the sketch flat.
func (g *glyph) reachesInside() bool {
	return slices.ContainsFunc(g.sketch[:], func(c colour) bool { return sqrt(c.dot(c)) > g.contrast/2 })
}

func (c *cell) isSureFlag() bool { return c.chances[board.Flagged] > sure }

// clearFlags returns some of the flags of which the network is sure.
func clearFlags(seen []*cell) (flags []*cell) {
	const most = 20
	for _, c := range seen {
		if c.isSureFlag() && len(flags) < most {
			flags = append(flags, c)
		}
	}
	return flags
}

// flagLike returns the first of some flags that a cell is within an unlikeness of, or nil.
func (c *cell) flagLike(flags []*cell, within float32) *cell {
	i := slices.IndexFunc(flags, func(flag *cell) bool {
		return c.glyph != nil && c.glyph.sketch.unlikeness(&flag.glyph.sketch) <= within
	})
	if i < 0 {
		return nil
	}
	return flags[i]
}

// joinFlags takes a cell that looks just like a clear flag for one, unless it is a clear number.
func joinFlags(seen []*cell) {
	flags := clearFlags(seen)
	for i, c := range seen {
		if flag := c.flagLike(flags, sameFlag); flag != nil && !c.isSureFlag() && !c.isSureNumber() {
			seen[i] = flag
		}
	}
}

// oddFlag returns the index of a cover that is near to being a flag, or of a doubtful
// flag that is near to none of the clear ones, or -1.
func oddFlag(v board.View, seen []*cell) (index int) {
	flags := clearFlags(seen)
	for i, c := range seen {
		switch v.Cells[i] {
		case board.Hidden, board.Mine:
			if c.bold && c.flagLike(flags, nearFlag) != nil {
				return i
			}
		case board.Flagged:
			if len(flags) > 0 && !c.isSureFlag() && c.flagLike(flags, nearFlag) == nil {
				return i
			}
		}
	}
	return -1
}
