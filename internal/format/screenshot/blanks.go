package screenshot

import (
	"image"
	"math"
	"slices"

	"github.com/minesweeper/minesweeper/internal/board"
	"github.com/minesweeper/minesweeper/internal/format/reading"
)

// Telling an open blank from a cover rests on two facts. Zeros spread, so blanks
// that touch are all open or all covered. And a patch that some number needs for
// its mines is covered, which shows what a cover looks like in this skin, as the
// numbers show what an open cell looks like.

// noise is the distance between two looks that says nothing.
const noise = 3

// Degrees of openness. Some skins colour their numbers' grounds, so a patch of zeros
// may be like neither kind of example; but so may one cover under a highlight.
const (
	coverlike    = 0.3
	unlikeCovers = 0.4
	openlike     = 0.62
)

// looks are examples of a kind of cell, no two of them alike.
type looks []*look

func (ls *looks) add(l *look) {
	const most = 60
	if len(*ls) < most && ls.distance(l) > noise {
		*ls = append(*ls, l)
	}
}

func (ls looks) distance(l *look) float32 {
	nearest := float32(math.MaxUint8)
	for _, m := range ls {
		if l.ground.distance(m.ground) < 2*nearest {
			nearest = min(nearest, l.distance(m))
		}
	}
	return nearest
}

// sorter opens the blanks of one view.
type sorter struct {
	board.View
	seen         []*cell
	open, covers looks
}

// openBlanks turns the blanks that are open from Hidden to zero. It returns the
// index of a cell whose look is at odds with the outcome, or -1.
func openBlanks(v board.View, seen []*cell) (unclear int) {
	s := &sorter{View: v, seen: seen}
	for i, symbol := range v.Cells {
		if symbol.IsNumber() {
			s.open.add(&seen[i].look)
		}
	}
	unclear = -1
	for _, patch := range s.learnCovers() {
		switch openness := s.typical(patch, s.openness); {
		case openness <= coverlike && s.typical(patch, s.toCover) <= 4*noise:
		case openness < openlike && (s.isNeeded(patch) || s.isByFlag(patch)):
		case openness <= coverlike/2:
		case openness >= openlike, openness >= unlikeCovers && len(patch) > 1:
			for _, i := range patch {
				v.Cells[i] = 0
				s.open.add(&seen[i].look)
			}
		default:
			unclear = patch[0]
		}
	}
	return max(unclear, s.misfit(), s.patchwork())
}

// blankPatches returns the indexes of the blanks that touch, the largest patch first.
func (s *sorter) blankPatches() (all [][]int) {
	index := func(at image.Point) int { return at.Y*s.Cols + at.X }
	isBlank := func(at image.Point) bool { return s.Cells[index(at)] == board.Hidden }
	for _, found := range patches(image.Rect(0, 0, s.Cols, s.Rows), isBlank) {
		patch := make([]int, len(found))
		for i, at := range found {
			patch[i] = index(at)
		}
		all = append(all, patch)
	}
	slices.SortStableFunc(all, func(a, b []int) int { return len(b) - len(a) })
	return all
}

// learnCovers takes examples from the patches that must be covered, or failing those
// from the flags. It returns the other patches.
func (s *sorter) learnCovers() (others [][]int) {
	const mostTried = 80
	for n, patch := range s.blankPatches() {
		if n >= mostTried || s.typical(patch, s.toOpen) <= noise || !s.isNeeded(patch) {
			others = append(others, patch)
			continue
		}
		for _, i := range patch {
			if !s.isShaky(i) {
				s.covers.add(&s.seen[i].look)
			}
		}
	}
	if len(s.covers) == 0 {
		for i, symbol := range s.Cells {
			if symbol == board.Flagged {
				s.covers.add(&s.seen[i].look)
			}
		}
	}
	return others
}

// isShaky reports whether a cell's glyph does little to bear out its symbol.
func (s *sorter) isShaky(index int) bool {
	c, symbol := s.seen[index], s.Cells[index]
	return c.chances[symbol] < 0.5 || c.marked && symbol == board.Hidden
}

// isNeeded reports whether zeros in a patch would break the rules.
func (s *sorter) isNeeded(patch []int) bool {
	opened := s.View
	opened.Cells = slices.Clone(s.Cells)
	for _, i := range patch {
		opened.Cells[i] = 0
	}
	_, unmet := reading.Unmet(opened)
	return unmet
}

// isByFlag reports whether a patch is one cell that, as a zero, would prove a flag wrong.
func (s *sorter) isByFlag(patch []int) bool {
	var buf [8]int
	return len(patch) == 1 && slices.ContainsFunc(s.Neighbours(patch[0], &buf), func(n int) bool { return s.Cells[n] == board.Flagged })
}

// openness runs from 0, for a cell just like a known cover, to 1.
func (s *sorter) openness(index int) float32 {
	toOpen := s.toOpen(index)
	if len(s.covers) == 0 {
		// With no cover to compare, only a close likeness tells anything.
		return max(1-toOpen/(8*noise), 0.35)
	}
	toCover := s.toCover(index)
	return (toCover + noise/3) / (toCover + toOpen + 2*noise/3)
}

func (s *sorter) toOpen(index int) float32  { return s.open.distance(&s.seen[index].look) }
func (s *sorter) toCover(index int) float32 { return s.covers.distance(&s.seen[index].look) }

// typical is the median of a measure over some cells.
func (s *sorter) typical(cells []int, measure func(index int) float32) float32 {
	values := []float32{}
	for _, i := range cells {
		values = append(values, measure(i))
	}
	if len(values) == 0 {
		return 0
	}
	return quantile(values, 0.5)
}

// patchwork finds a cover that is unlike the one beside it, if more are than a pointer
// or a highlight explains: something lies over the board, or they are not all covers.
func (s *sorter) patchwork() (index int) {
	const unlike, mostSeams = 30, 12
	seams := 0
	for i, symbol := range s.Cells {
		p := s.Point(i)
		for _, next := range [...]board.Point{{Row: p.Row, Col: p.Col + 1}, {Row: p.Row + 1, Col: p.Col}} {
			touching := symbol == board.Hidden && s.Contains(next) && s.At(next) == board.Hidden
			if touching && s.seen[i].ground.distance(s.seen[s.Index(next)].ground) > unlike {
				seams, index = seams+1, i
			}
		}
	}
	if seams <= mostSeams {
		return -1
	}
	return index
}

// misfit finds a cover that looks open, which may be a number that was missed, or
// an open cell that looks covered, which may be a flag taken for a number.
func (s *sorter) misfit() (index int) {
	var covered, open []int
	for i, symbol := range s.Cells {
		if symbol.IsNumber() {
			open = append(open, i)
		} else if symbol != board.Mine {
			covered = append(covered, i)
		}
	}
	least := min(max(s.typical(covered, s.toOpen)/3, 1.2*noise), 2.5*noise)
	for _, i := range covered {
		if s.toOpen(i) < least || s.isShaky(i) && s.openness(i) > openlike {
			return i
		}
	}
	least = min(s.typical(open, s.toCover)/3, 2.5*noise)
	for _, i := range open {
		if s.toCover(i) < least {
			return i
		}
	}
	return -1
}
