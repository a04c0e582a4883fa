package board

import "fmt"

// OffBoardError says that a cell is not on a board.
type OffBoardError struct {
	At   Point
	Size Size
}

func (e *OffBoardError) Error() string {
	return fmt.Sprintf("%v is off a %dx%d board", e.At, e.Size.Rows, e.Size.Cols)
}

// Measure is one of the three numbers of a Spec.
type Measure uint8

// The measures.
const (
	RowCount Measure = iota
	ColCount
	MineCount
)

// SpecError says that no game can be played on a Spec.
type SpecError struct {
	Spec  Spec
	Wrong Measure
}

func (e *SpecError) Error() string {
	return fmt.Sprintf("no board is %dx%d with %d mines", e.Spec.Rows, e.Spec.Cols, e.Spec.Mines)
}

// Misspelling is a way in which text fails to name cells.
type Misspelling uint8

// The misspellings.
const (
	NotANumber   Misspelling = iota
	HugeNumber               // beyond any board
	Unpaired                 // a row without its column, or nothing at all
	SeveralCells             // where one was wanted
)

// SpellingError says that text names no cells.
type SpellingError struct {
	Kind Misspelling
	Text string // the part at fault
}

func (e *SpellingError) Error() string { return fmt.Sprintf("%q is not a cell", e.Text) }
