package noguess

import (
	"math/bits"

	"github.com/minesweeper/minesweeper/internal/board"
)

// A field is cut into upright strips, so that a row of a strip fits one word.
// Each word repeats a few columns of the strips beside it, and blank rows lie
// above and below each strip, so that no rule has to look for an edge.
const (
	margin     = 4 // the bits at each end of a word that belong to another strip
	stripWidth = 64 - 2*margin
	ownBits    = (1<<stripWidth - 1) << margin
	blankRows  = 3
)

// A band is one row of one strip, as sets of cells.
type band struct {
	cells uint64 // on the board
	laid  uint64 // holding a mine

	mine uint64 // undecided, and a mine
	safe uint64 // undecided, and not a mine
	open uint64

	forSingles uint64 // numbers that the rule for one number has yet to see
	forPairs   uint64 // numbers that the rule for two numbers has yet to see
}

// A spot is a cell of a field: 64 times its band, plus its bit. The bit is
// always one of ownBits.
type spot int32

func spotAt(band, bit int) spot { return spot(band<<6 | bit) }
func (s spot) band() int        { return int(s >> 6) }
func (s spot) bit() int         { return int(s & 63) }
func (s spot) mask() uint64     { return 1 << (s & 63) }

// A field is a layout, and how far a player who never guesses has got on it.
type field struct {
	board.Size
	start  board.Point
	bands  []band
	height int // the step from a band to the one beside it
	wide   bool

	singles, pairs queue  // the bands with something in forSingles and forPairs
	stuck          []spot // every number with an undecided neighbour, once the rules stall; also stale entries
}

// resize makes the field an empty one of this size.
func (f *field) resize(size board.Size, start board.Point) {
	strips := (size.Cols + stripWidth - 1) / stripWidth
	f.Size, f.start, f.height, f.wide = size, start, size.Rows+blankRows, strips > 1
	f.bands = append(f.bands[:0], make([]band, strips*f.height+blankRows)...)
	for strip := range strips {
		cells := ^uint64(0) >> max(0, 64-margin-(size.Cols-strip*stripWidth))
		if strip == 0 {
			cells &^= 1<<margin - 1
		}
		for row := range size.Rows {
			f.bands[strip*f.height+blankRows+row].cells = cells
		}
	}
	f.singles.resize(len(f.bands))
	f.pairs.resize(len(f.bands))
}

func (f *field) spot(p board.Point) spot {
	col := uint(p.Col - 1)
	return spotAt(int(col/stripWidth)*f.height+blankRows+p.Row-1, int(col%stripWidth)+margin)
}

func (f *field) point(s spot) board.Point {
	strip, row := s.band()/f.height, s.band()%f.height
	return board.Point{Row: row - blankRows + 1, Col: strip*stripWidth + s.bit() - margin + 1}
}

// owned is the spot of a cell on the board that band u holds, perhaps in its margin.
func (f *field) owned(u, bit int) spot {
	switch {
	case bit < margin:
		return spotAt(u-f.height, bit+stripWidth)
	case bit >= margin+stripWidth:
		return spotAt(u+f.height, bit-stripWidth)
	}
	return spotAt(u, bit)
}

// repeatedIn returns the band beside u that repeats some of these cells, and their
// bits there. The cells must not reach both ends of the word.
func (f *field) repeatedIn(u int, cells uint64) (int, uint64) {
	if left := cells << stripWidth; left != 0 && u >= f.height {
		return u - f.height, left
	}
	if right := cells >> stripWidth; right != 0 && u+f.height < len(f.bands) {
		return u + f.height, right
	}
	return u, 0
}

func (f *field) isMine(s spot) bool { return f.bands[s.band()].laid&s.mask() != 0 }

func (f *field) isUndecided(s spot) bool {
	b := &f.bands[s.band()]
	return (b.mine|b.safe)&s.mask() != 0
}

// toggle lays a mine at s, or lifts the one there. Restart before going on
// with the rules, or use alter.
func (f *field) toggle(s spot) {
	f.bands[s.band()].laid ^= s.mask()
	if f.wide {
		u, cell := f.repeatedIn(s.band(), s.mask())
		f.bands[u].laid ^= cell
	}
}

// alter toggles s in mid-game, and leaves it undecided.
func (f *field) alter(s spot) {
	f.toggle(s)
	f.cover(s.band(), s.mask())
	if u, cell := f.repeatedIn(s.band(), s.mask()); cell != 0 {
		f.cover(u, cell)
	}
}

func (f *field) cover(u int, cells uint64) {
	b := &f.bands[u]
	b.mine = b.mine&^cells | cells&b.laid
	b.safe = b.safe&^cells | cells&^b.laid
	f.queueAround(u, cells)
}

// restart covers every cell, then opens the start.
func (f *field) restart() {
	for u := range f.bands {
		b := &f.bands[u]
		b.mine, b.safe, b.open, b.forSingles, b.forPairs = b.laid, b.cells&^b.laid, 0, 0, 0
	}
	f.singles.clear()
	f.pairs.clear()
	f.stuck = f.stuck[:0]
	start := f.spot(f.start)
	f.decide(start.band(), start.mask())
}

// undecided counts the mines and the safe cells that are left.
func (f *field) undecided() (mines, safe int) {
	for u := range f.bands {
		b := &f.bands[u]
		mines += bits.OnesCount64(b.mine & ownBits)
		safe += bits.OnesCount64(b.safe & ownBits)
	}
	return mines, safe
}

// cleared reports whether the game is as good as won: no safe cell is left, or
// the mine count shows that nothing else is.
func (f *field) cleared() bool {
	var mines, safe uint64
	for u := 0; u < len(f.bands) && (mines == 0 || safe == 0); u++ {
		mines |= f.bands[u].mine
		safe |= f.bands[u].safe
	}
	return mines == 0 || safe == 0
}

func (f *field) layout() board.Layout {
	layout := board.NewLayout(f.Size)
	for u := range f.bands {
		first := f.Index(f.point(spotAt(u, margin)))
		for mines := f.bands[u].laid & ownBits >> margin; mines != 0; mines &= mines - 1 {
			layout.Mines.Set(first + bits.TrailingZeros64(mines))
		}
	}
	return layout
}

// A queue hands back band indexes in the order they came.
type queue struct {
	ring       []int32
	head, tail int
}

// resize makes room for n entries at a time.
func (q *queue) resize(n int) { q.ring = append(q.ring[:0], make([]int32, 1<<bits.Len(uint(n)))...) }

func (q *queue) clear()      { q.head, q.tail = 0, 0 }
func (q *queue) empty() bool { return q.head == q.tail }

func (q *queue) push(u int) {
	q.ring[q.tail&(len(q.ring)-1)] = int32(u)
	q.tail++
}

func (q *queue) pop() int {
	u := q.ring[q.head&(len(q.ring)-1)]
	q.head++
	return int(u)
}
