package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A lattice is looked for at the scale at which its pitch is in this range, or from
// smallestPitch at full size. The scales go down to 1/coarsestScale.
const (
	smallestPitch         = 11
	leastPitch, mostPitch = 15, 33
	coarsestScale         = 16
)

// lattice is a way to cut a picture into cells. It goes on without end; a cell is
// named by the numbers of the lines at its left and top.
type lattice struct {
	*view
	rulings  [2]ruling
	contrast [2][][]uint8    // of the edges on the lines: by direction, band of cells and line
	faintest uint8           // the least contrast that counts as an edge
	whole    image.Rectangle // the cells that lie in the picture
	board    image.Rectangle // the cells that seem to be a board
	merit    float64         // their number, much lessened unless nearly all have four sides
}

// view is a picture at one scale, with its edges in each direction.
type view struct {
	*raster
	scale   float64 // pixels of the picture to one of the raster
	edges   [2]edges
	pitches [2][]int // the likeliest, in each direction
	coarser *view
}

// newView returns nil past the coarsest scale, or for a picture too small for a board.
func newView(r *raster, scale float64) *view {
	least := leastPitch
	if scale == 1 {
		least = smallestPitch
	}
	if scale > coarsestScale || min(r.width, r.height) < 2*least {
		return nil
	}
	v := &view{raster: r, scale: scale, coarser: newView(r.halved(), 2*scale)}
	for direction := range v.edges {
		v.edges[direction] = r.edges(direction)
		v.pitches[direction] = v.edges[direction].pitches(least, mostPitch)
	}
	return v
}

// findLattices proposes the lattices of a picture, the likeliest first.
func findLattices(r *raster) (found []*lattice) {
	for v := newView(r, 1); v != nil; v = v.coarser {
		for _, rulings := range v.proposeRulings() {
			found = append(found, newLattice(v, rulings))
		}
	}
	slices.SortStableFunc(found, func(a, b *lattice) int { return cmp.Compare(b.merit, a.merit) })
	var distinct []*lattice
	for _, l := range found {
		if l.merit >= leastMerit && !slices.ContainsFunc(distinct, l.repeats) {
			distinct = append(distinct, l)
		}
	}
	return distinct
}

// newLattice finds the board on some rulings, and fits them to it.
func newLattice(v *view, rulings [2]ruling) *lattice {
	l := &lattice{view: v, rulings: rulings, faintest: faintestEdge}
	l.findBoard()
	if l.merit >= leastMerit {
		l.raiseFaintest()
		l.centre()
		l.findBoard()
	}
	return l
}

// leastMerit is what it takes to show a lattice.
const leastMerit = 1.3

// proposeRulings pairs the pitches that make cells square, or nearly.
func (v *view) proposeRulings() (pairs [][2]ruling) {
	wide, high := v.pitches[across], v.pitches[down]
	square := slices.Concat(wide, high)
	if v.coarser != nil { // which sees two cells of a chequered board as one
		for _, pitches := range v.coarser.pitches {
			square = append(square, pitches[:min(len(pitches), 1)]...)
		}
	}
	var sizes []image.Point
	for _, pitch := range square {
		if !slices.Contains(sizes, image.Pt(pitch, pitch)) {
			sizes = append(sizes, image.Pt(pitch, pitch))
		}
	}
	for _, w := range wide {
		for _, h := range high {
			if w != h && 3*max(w, h) <= 4*min(w, h) {
				sizes = append(sizes, image.Pt(w, h))
			}
		}
	}
	var known [2][mostPitch + 1]ruling
	for _, size := range sizes {
		var pair [2]ruling
		for direction, pitch := range [2]int{size.X, size.Y} {
			if known[direction][pitch].pitch == 0 {
				known[direction][pitch] = v.edges[direction].ruling(pitch)
			}
			pair[direction] = known[direction][pitch]
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// band is the contrast that is met in going along one row, or one column, of cells.
// It leaves out their corners, which may be round.
func (l *lattice) band(direction, n int) []uint8 {
	r := l.rulings[1-direction]
	return l.edges[direction].throughout(r.line(n)+0.17*r.pitch, r.line(n+1)-0.17*r.pitch)
}

// wholeCells is the cells that lie in the picture, but for a part of their rims.
func (l *lattice) wholeCells() image.Rectangle {
	const slack = 0.15
	x, y := l.rulings[across], l.rulings[down]
	first := func(r ruling) int { return int(math.Ceil(-r.start/r.pitch - slack)) }
	last := func(r ruling, size int) int { return int(math.Floor((float64(size)-r.start)/r.pitch + slack)) }
	return image.Rectangle{image.Pt(first(x), first(y)), image.Pt(last(x, l.width), last(y, l.height))}
}

// limits returns the first and last lines of some cells, in a direction.
func limits(cells image.Rectangle, direction int) (first, last int) {
	if direction == across {
		return cells.Min.X, cells.Max.X
	}
	return cells.Min.Y, cells.Max.Y
}

// findBoard takes the largest patch of framed cells for the board.
func (l *lattice) findBoard() {
	whole := l.wholeCells()
	l.whole, l.board, l.merit = whole, image.Rectangle{}, 0
	if whole.Empty() {
		return
	}
	for direction, r := range l.rulings {
		l.contrast[direction] = nil
		first, last := limits(whole, direction)
		for n, end := limits(whole, 1-direction); n < end; n++ {
			band, edges := l.band(direction, n), make([]uint8, last-first+1)
			for i := range edges {
				edges[i] = r.edge(first+i, band)
			}
			l.contrast[direction] = append(l.contrast[direction], edges)
		}
	}
	for _, patch := range patches(whole, l.isFramed) {
		cells := l.trimmed(boundsOf(patch))
		// The picture's own edge shows no contrast.
		boxed := share(cells, func(at image.Point) bool { return l.isBoxed(at) || l.isFramed(at) && !at.In(whole.Inset(1)) })
		if merit := float64(count(cells)) * boxed * boxed * boxed; merit > l.merit {
			l.board, l.merit = cells, merit
		}
	}
	// Where open cells have no borders, the covers lie scattered.
	l.merit += min(share(whole, l.isBoxed)*float64(count(whole))/8, 8*l.merit)
}

// trimmed drops the outer lines of some cells that are not divided as a board's are.
func (l *lattice) trimmed(cells image.Rectangle) image.Rectangle {
	for before := (image.Rectangle{}); cells != before; {
		before = cells
		for _, side := range sides() {
			if line := side.outermost(cells); line != cells && !l.isDivided(line, side.along) {
				cells = cells.Intersect(cells.Sub(side.outward))
			}
		}
	}
	return cells
}

// isDivided reports whether a good part of a row or column is cut into cells.
func (l *lattice) isDivided(line image.Rectangle, direction int) bool {
	return share(line, func(at image.Point) bool { return l.isFramed(at) && l.sidesDrawn(at, direction) == 2 }) >= 0.4
}

// sides are the two edges that are met in crossing a whole cell in a direction.
func (l *lattice) sides(cell image.Point, direction int) []uint8 {
	at := [2]int{cell.X - l.whole.Min.X, cell.Y - l.whole.Min.Y}
	return l.contrast[direction][at[1-direction]][at[direction]:][:2]
}

func (l *lattice) sidesDrawn(cell image.Point, direction int) (count int) {
	for _, contrast := range l.sides(cell, direction) {
		if contrast >= l.faintest {
			count++
		}
	}
	return count
}

// raiseFaintest keeps noise from passing for more of a board whose edges are bold.
func (l *lattice) raiseFaintest() {
	var edges []float32
	for at := range points(l.board) {
		edges = append(edges, float32(l.sides(at, across)[0]), float32(l.sides(at, down)[0]))
	}
	l.faintest = uint8(min(max(quantile(edges, 0.3)/3, faintestEdge), 3*faintestEdge))
}

// isFramed allows a cell one side with no edge, as at a board's own side.
func (l *lattice) isFramed(cell image.Point) bool {
	return l.sidesDrawn(cell, across)+l.sidesDrawn(cell, down) >= 3
}

func (l *lattice) isBoxed(cell image.Point) bool {
	return l.sidesDrawn(cell, across)+l.sidesDrawn(cell, down) == 4
}

// centre moves the lines from the boldest edges to the middle of the gaps or bevels.
func (l *lattice) centre() {
	order := [2]int{across, down}
	if l.board.Dy() > l.board.Dx() {
		order = [2]int{down, across}
	}
	for _, direction := range order {
		profile := make([]float32, l.extent(direction))
		for n, end := limits(l.board, 1-direction); n < end; n++ {
			for x, contrast := range l.band(direction, n) {
				profile[x] += weight(contrast)
			}
		}
		first, last := limits(l.board, direction)
		r, other := l.rulings[direction], l.rulings[1-direction]
		// A few lines tell the pitch less well than many the other way, if cells seem square.
		if last-first < fewLines && count(l.board) > (last-first)*(last-first) && math.Abs(r.pitch/other.pitch-1) < 0.09 {
			r = ruling{r.start + float64(first+last)/2*(r.pitch-other.pitch), other.pitch}
		}
		l.rulings[direction] = r.fitted(profile, first, last)
	}
}

// box is where some cells lie in the picture, at its full size.
func (l *lattice) box(cells image.Rectangle) Box {
	x, y := l.rulings[across], l.rulings[down]
	return Box{
		l.scale * x.line(cells.Min.X), l.scale * y.line(cells.Min.Y),
		l.scale * x.pitch * float64(cells.Dx()), l.scale * y.pitch * float64(cells.Dy()),
	}
}

// liesIn reports whether most of a lattice's board is within another's.
func (l *lattice) liesIn(m *lattice) bool {
	place := l.box(l.board).Pixels()
	shared := place.Intersect(m.box(m.board).Pixels())
	return 3*shared.Dx()*shared.Dy() > 2*place.Dx()*place.Dy()
}

// isShadowOf reports whether a lattice is only a far worse way to cut the same place.
func (l *lattice) isShadowOf(better *lattice) bool {
	return l.merit < better.merit/3 && l.liesIn(better) && better.liesIn(l)
}

// repeats reports whether two lattices have cells of much the same size in one place.
func (l *lattice) repeats(m *lattice) bool {
	a, b := l.box(square(image.Point{})), m.box(square(image.Point{}))
	alike := math.Abs(a.Width/b.Width-1)+math.Abs(a.Height/b.Height-1) < 0.05
	return alike && l.box(l.board).Pixels().Overlaps(m.box(m.board).Pixels())
}
