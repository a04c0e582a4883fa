package board

import "slices"

// Cell is what a player sees of one cell. The values 0 to 8 are an open cell
// and its number.
type Cell uint8

// The cells that show no number. The last three appear only once a game is
// over, or in a peek.
const (
	Hidden Cell = iota + 9
	Flagged
	Marked // with a question mark
	Mine
	Exploded  // a mine that was opened
	WrongFlag // a flag on a safe cell
)

// IsNumber reports whether c is open and shows its number, zero included.
func (c Cell) IsNumber() bool { return c <= 8 }

// Symbol is the cell's character in JSON.
func (c Cell) Symbol() byte { return "012345678#F?**F"[c] }

// UnknownTotal is the Mines of a View whose total of mines was not told.
const UnknownTotal = -1

// View is a copy of what a player knows, with no way back to the mines.
type View struct {
	Spec
	Cells []Cell
	// Cut makes the view a crop: the board goes on past these sides, and its total
	// says nothing of the view. The solver takes a crop only once it is Surrounded.
	Cut Sides
}

// NewView returns a view with every cell hidden.
func NewView(spec Spec) View {
	return View{Spec: spec, Cells: slices.Repeat([]Cell{Hidden}, spec.Area())}
}

// At is the cell at p, which must be on the board.
func (v View) At(p Point) Cell { return v.Cells[v.Index(p)] }

// TouchesNumber reports whether a cell has an open neighbour.
func (v View) TouchesNumber(index int) bool {
	var buf [8]int
	for _, n := range v.Neighbours(index, &buf) {
		if v.Cells[n].IsNumber() {
			return true
		}
	}
	return false
}

// Lines spells the view a row a string, as JSON does.
func (v View) Lines() []string {
	return spell(v.Size, func(i int) byte { return v.Cells[i].Symbol() })
}

// Status is how far a game has come. The values are stored in data files.
type Status uint8

// The statuses.
const (
	Ready Status = iota // nothing has been revealed yet
	Playing
	Won
	Lost
)

// StatusNames lists the statuses' names, in the order of their values.
func StatusNames() []string { return []string{"ready", "playing", "won", "lost"} }

func (s Status) String() string { return StatusNames()[s] }

// Over reports whether the game is won or lost.
func (s Status) Over() bool { return s >= Won }
