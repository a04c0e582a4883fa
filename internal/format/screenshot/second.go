package screenshot

import (
	"math"
	"slices"
)

// hasSecondBoard reports whether another board can be read, clear of this one.
func (s *survey) hasSecondBoard(lattices []*lattice) bool {
	const smallestBoard = 12 // in merit
	place := s.box(s.board).Pixels()
	return slices.ContainsFunc(append([]*lattice{s.twin()}, lattices...), func(l *lattice) bool {
		if l.merit < smallestBoard || count(l.board) > mostCells || l.box(l.board).Pixels().Overlaps(place) {
			return false
		}
		other := newSurvey(l, s.picture)
		v, cause := other.read(nil)
		return cause == nil && isBoardlike(v) && !other.box(other.board).Pixels().Overlaps(place)
	})
}

// twin is the best lattice of the same pitch once this one's board is wiped out.
// findLattices gives only one of each pitch.
func (l *lattice) twin() *lattice {
	rest := *l.view
	var rulings [2]ruling
	for direction, r := range l.rulings {
		rest.edges[direction] = slices.Clone(l.edges[direction])
		from, to := l.pixelsOfBoard(direction)
		first, end := l.pixelsOfBoard(1 - direction)
		for i := first / stripWidth; i < end/stripWidth; i++ {
			rest.edges[direction][i] = slices.Clone(l.edges[direction][i])
			clear(rest.edges[direction][i][from:to])
		}
		rulings[direction] = rest.edges[direction].ruling(int(math.Round(r.pitch)))
	}
	return newLattice(&rest, rulings)
}

// pixelsOfBoard is how far the board and its outer lines reach in a direction.
func (l *lattice) pixelsOfBoard(direction int) (from, to int) {
	r := l.rulings[direction]
	first, last := limits(l.board, direction)
	return span((r.line(first)+r.line(last))/2, r.pitch*(float64(last-first)/2+pastRim), l.extent(direction))
}
