// Package board holds the words that every other package shares: sizes,
// cells, moves, layouts, and the View of a game that a player can see.
//
// A cell has two spellings. People and files use a Point, counted from 1. Code
// that loops uses its index: row by row, from 0.
package board

import "strconv"

// MaxSide is the most rows or columns that a board can have.
const MaxSide = 1000

// Point is a cell, counted from 1 at the top left. The zero Point is no cell.
type Point struct{ Row, Col int }

// IsZero reports whether p is no cell.
func (p Point) IsZero() bool { return p == Point{} }

// Distance counts the steps from cell to cell, diagonal ones too.
func (p Point) Distance(q Point) int { return max(p.Row-q.Row, q.Row-p.Row, p.Col-q.Col, q.Col-p.Col) }

// String gives "ROW,COL".
func (p Point) String() string { return strconv.Itoa(p.Row) + "," + strconv.Itoa(p.Col) }

// Size is the shape of a board.
type Size struct{ Rows, Cols int }

// Area is the number of cells.
func (s Size) Area() int { return s.Rows * s.Cols }

// Contains reports whether p is on the board.
func (s Size) Contains(p Point) bool {
	return p.Row >= 1 && p.Row <= s.Rows && p.Col >= 1 && p.Col <= s.Cols
}

// CheckPoint returns an *OffBoardError unless p is on the board.
func (s Size) CheckPoint(p Point) error {
	if s.Contains(p) {
		return nil
	}
	return &OffBoardError{p, s}
}

// CheckSides returns a *SpecError unless both sides are in range.
func (s Size) CheckSides() error {
	switch {
	case s.Rows < 1 || s.Rows > MaxSide:
		return &SpecError{Spec{Size: s}, RowCount}
	case s.Cols < 1 || s.Cols > MaxSide:
		return &SpecError{Spec{Size: s}, ColCount}
	}
	return nil
}

// Index is the index of p, which must be on the board.
func (s Size) Index(p Point) int { return (p.Row-1)*s.Cols + p.Col - 1 }

// Point is the cell with this index.
func (s Size) Point(index int) Point { return Point{index/s.Cols + 1, index%s.Cols + 1} }

// Middle is the cell at the centre, or just below and right of it.
func (s Size) Middle() Point { return Point{s.Rows/2 + 1, s.Cols/2 + 1} }

// Neighbours returns the indexes of the cells around index, rising, in buf.
func (s Size) Neighbours(index int, buf *[8]int) []int {
	w := s.Cols
	row := int(uint32(index) / uint32(w))
	col := index - row*w
	if row > 0 && row < s.Rows-1 && col > 0 && col < w-1 {
		*buf = [8]int{index - w - 1, index - w, index - w + 1, index - 1, index + 1, index + w - 1, index + w, index + w + 1}
		return buf[:]
	}
	around := buf[:0]
	for r := max(row-1, 0); r <= min(row+1, s.Rows-1); r++ {
		for c := max(col-1, 0); c <= min(col+1, w-1); c++ {
			if r != row || c != col {
				around = append(around, r*w+c)
			}
		}
	}
	return around
}

// Spec is a size and a number of mines: what a level fixes.
type Spec struct {
	Size
	Mines int
}

// NewSpec makes a Spec without checking it.
func NewSpec(rows, cols, mines int) Spec { return Spec{Size{rows, cols}, mines} }

// Check returns a *SpecError unless a game can be played on s.
func (s Spec) Check() error {
	if err := s.CheckSides(); err != nil {
		return err
	}
	if s.Mines < 0 || s.Mines >= s.Area() {
		return &SpecError{s, MineCount}
	}
	return nil
}

// Resized keeps the density of s on another size: to the nearest mine, and at
// least one where one fits.
func (s Spec) Resized(size Size) Spec {
	if size == s.Size {
		return s
	}
	mines := (2*int64(s.Mines)*int64(size.Area()) + int64(s.Area())) / (2 * int64(s.Area()))
	return Spec{size, min(max(int(mines), 1), size.Area()-1)}
}
