package board

// Layout is where the mines are. The zero Layout is "not laid yet".
type Layout struct {
	Size
	Mines Bits
}

// NewLayout returns a layout with no mines in it.
func NewLayout(size Size) Layout { return Layout{size, NewBits(size.Area())} }

// IsZero reports whether no layout has been chosen.
func (l Layout) IsZero() bool { return l.Mines == nil }

// Spec is the layout's size and number of mines.
func (l Layout) Spec() Spec { return Spec{l.Size, l.Mines.Count()} }

// Fits reports whether the layout has a spec's size and mines, with none past its last cell.
func (l Layout) Fits(spec Spec) bool {
	return l.Spec() == spec && l.Mines[len(l.Mines)-1]>>((l.Area()-1)%64+1) == 0
}

// Numbers returns, for every cell, how many mines are around it.
func (l Layout) Numbers() []uint8 {
	numbers := make([]uint8, l.Area())
	var buf [8]int
	for mine := range l.Mines.All() {
		for _, n := range l.Neighbours(mine, &buf) {
			numbers[n]++
		}
	}
	return numbers
}

// Lines spells the layout a row a string: '*' for a mine, '.' for a safe cell.
func (l Layout) Lines() []string {
	return spell(l.Size, func(i int) byte {
		if l.Mines.Has(i) {
			return '*'
		}
		return '.'
	})
}

func spell(size Size, symbol func(index int) byte) []string {
	all := make([]byte, size.Area())
	for i := range all {
		all[i] = symbol(i)
	}
	text, lines := string(all), make([]string, size.Rows)
	for r := range lines {
		lines[r] = text[r*size.Cols : (r+1)*size.Cols]
	}
	return lines
}
