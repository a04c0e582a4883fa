package screenshot

import (
	"errors"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/fault"
	"github.com/minesweeper/minesweeper/internal/format/reading"
	"github.com/minesweeper/minesweeper/internal/solver"
)

// read returns the one view that fits, or the likeliest and why it is in doubt. The
// view is empty if the cells cannot be a board.
func (s *survey) read(given *board.Sides) (board.View, *fault.Error) {
	size := board.Size{Rows: s.board.Dy(), Cols: s.board.Dx()}
	if min(size.Rows, size.Cols) < 3 || size.CheckSides() != nil {
		return board.View{}, nil
	}
	seen := s.see()
	groups, ok := groupGlyphs(seen)
	if !ok {
		return board.View{}, nil
	}
	cutAt := func(cut board.Sides) (board.View, *fault.Error) {
		empty := board.NewView(board.Spec{Size: size, Mines: board.UnknownTotal})
		empty.Cut = cut
		v, cause := decide(empty, seen, groups)
		if s.endsInDoubt(groups) {
			cause = fault.New(fault.BadFile, "cannot tell where the board in the picture ends")
		}
		return v, cause
	}
	if given != nil {
		return cutAt(*given)
	}
	cut, flush := s.cutSides()
	if cut == 0 && flush != 0 && isUsual(size) {
		if v, cause := cutAt(0); cause == nil {
			return v, nil
		}
	}
	return cutAt(cut | flush)
}

func decide(empty board.View, seen []*cell, groups []*group) (board.View, *fault.Error) {
	views, unclear := proposeNamings(empty, groups)
	var allowed []board.View
	causes := make([]*fault.Error, len(views))
	for i, v := range views {
		causes[i] = check(v, seen)
		if causes[i] == nil && (i == 0 || isBoardlike(v)) {
			allowed = append(allowed, v)
		}
	}
	if unclear < 0 {
		unclear = strangeMark(views[0], seen)
	}
	if unclear >= 0 {
		return views[0], unclearAt(empty.Point(unclear))
	}
	switch allowed = reading.Decide(reading.Prefer(allowed, hasNoFlagByZero), coverMines); len(allowed) {
	case 0:
		return views[0], causes[0]
	case 1:
		if odd := max(oddFlag(allowed[0], seen), forcedMine(allowed[0], views[0])); odd >= 0 {
			return allowed[0], unclearAt(empty.Point(odd))
		}
		return allowed[0], nil
	default:
		at, _ := reading.Differ(coverMines(allowed[0]), coverMines(allowed[1]))
		return allowed[0], unclearAt(at)
	}
}

// check opens a view's blanks, and says what is wrong with it then.
func check(v board.View, seen []*cell) *fault.Error {
	if unclear := openBlanks(v, seen); unclear >= 0 {
		return fault.New(fault.BadFile, "cannot tell whether cell %v of the picture is open or covered", v.Point(unclear))
	}
	if at, found := unmet(v); found {
		return fault.New(fault.BadFile, "the number read at %v of the picture does not fit its neighbours", at)
	}
	return nil
}

// forcedMine returns the index of a shown mine that was likelier something else, or -1.
// A mine may lie on any ground, so it passes the checks that a misread glyph fails.
func forcedMine(v, likeliest board.View) (index int) {
	for i, symbol := range coverMines(likeliest).Cells {
		if v.Cells[i] == board.Mine && symbol != board.Hidden {
			return i
		}
	}
	return -1
}

// strangeMark returns the index of a mark on a cover that has no name and may be a flag,
// or -1. It has the flags' ink, or more covers have one than a pointer could hide.
func strangeMark(v board.View, seen []*cell) (index int) {
	const underPointer = 4
	flag := slices.Index(v.Cells, board.Flagged)
	marked := 0
	for i, c := range seen {
		if v.Cells[i] != board.Hidden || c.glyph == nil {
			continue
		}
		if flag >= 0 && seen[flag].glyph.hasInkOf(c.glyph) && c.glyph.contrast > 0.7*seen[flag].glyph.contrast {
			return i
		}
		if c.bold && (!c.glyph.offCentre || c.glyph.reachesInside()) {
			marked, index = marked+1, i
		}
	}
	if marked <= underPointer || marked > tally(v)[board.Hidden]*9/10 { // which is the covers' own pattern
		return -1
	}
	return index
}

// unmet finds a number that no layout fits: by the quick check, and then by the solver.
func unmet(v board.View) (at board.Point, found bool) {
	if at, found = reading.Unmet(v); found {
		return at, true
	}
	whole, down, right := coverMines(v).Surrounded()
	_, err := solver.Glance(whole)
	if impossible, ok := errors.AsType[*solver.ImpossibleError](err); ok {
		return board.Point{Row: impossible.At.Row - down, Col: impossible.At.Col - right}, true
	}
	return board.Point{}, false
}

// hasNoFlagByZero is true of all but the rarest play, and false of numbers read as marks.
func hasNoFlagByZero(v board.View) bool {
	v.Cells = slices.Clone(v.Cells)
	for i, symbol := range v.Cells {
		if !symbol.IsNumber() {
			v.Cells[i] = board.Hidden
		}
	}
	_, found := reading.Unspread(v)
	return !found
}

// coverMines hides the mines that a lost game shows.
func coverMines(v board.View) board.View {
	v.Cells = slices.Clone(v.Cells)
	for i, symbol := range v.Cells {
		if symbol == board.Mine {
			v.Cells[i] = board.Hidden
		}
	}
	return v
}

func unclearAt(at board.Point) *fault.Error {
	return fault.New(fault.BadFile, "cannot make out cell %v of the picture", at)
}
