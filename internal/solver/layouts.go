package solver

import (
	"math/bits"
	"slices"
)

// MostListedCells is the most cells in a list of layouts.
const MostListedCells = 64

// Layouts lists every layout of a few cells.
type Layouts struct {
	Cells []Spot
	Mines []uint64 // a word for each layout, with a bit for each of the Cells

	pieces []uint64 // the layouts of one part
}

// ListAll lists the layouts of all the unknown cells of a position with exact odds.
func (l *Layouts) ListAll(f *Frontier) {
	l.begin()
	low, high := 0, f.Free.Size
	for _, p := range f.Parts {
		low, high = low+p.Low, high+p.High
	}
	for _, p := range f.Parts {
		low, high = low-p.Low, high-p.High
		l.addPart(p, f.MinesLeft-high, f.MinesLeft-low)
	}
	first := len(l.Cells)
	l.Cells = f.appendFloating(l.Cells)
	old := len(l.Mines)
	for _, layout := range l.Mines[:old] {
		l.scatter(layout, first, f.MinesLeft-bits.OnesCount64(layout))
	}
	l.Mines = slices.Delete(l.Mines, 0, old)
}

// ListPart lists the layouts of one part of a position with exact odds.
func (l *Layouts) ListPart(p *Part) {
	l.begin()
	l.addPart(p, p.Low, p.High)
}

func (l *Layouts) begin() { l.Cells, l.Mines = l.Cells[:0], append(l.Mines[:0], 0) }

// addPart joins every layout so far to every layout of p, and keeps those with
// fewest to most mines.
func (l *Layouts) addPart(p *Part, fewest, most int) {
	l.pieces = l.pieces[:0]
	for k, weight := range p.weights {
		if weight > 0 && p.Counts[k] > 0 {
			l.walkBack(p, len(p.Boxes)-1, p.ends[0], int32(p.Low+k), 0)
		}
	}
	old := len(l.Mines)
	for _, layout := range l.Mines[:old] {
		for _, piece := range l.pieces {
			both := layout | piece<<len(l.Cells)
			if n := bits.OnesCount64(both); fewest <= n && n <= most {
				l.Mines = append(l.Mines, both)
			}
		}
	}
	l.Mines = slices.Delete(l.Mines, 0, old)
	l.Cells = append(l.Cells, p.Cells...)
}

// walkBack lists the ways to reach a node, after a box, with so many mines.
func (l *Layouts) walkBack(p *Part, box int, to, mines int32, piece uint64) {
	if box < 0 {
		l.pieces = append(l.pieces, piece)
		return
	}
	b := p.Boxes[box]
	for _, step := range p.edgesOf(box) {
		from, before := p.nodes[step.from], mines-int32(step.mines)
		if step.to != to || before < from.low || before > from.high || p.forward[from.start+before-from.low] == 0 {
			continue
		}
		for filling := range uint64(1) << b.Size {
			if bits.OnesCount64(filling) == int(step.mines) {
				l.walkBack(p, box-1, step.from, before, piece|filling<<(b.cellEnd-int32(b.Size)))
			}
		}
	}
}

// scatter lists every way to add mines to a layout, in the cells from first on.
func (l *Layouts) scatter(layout uint64, first, mines int) {
	if mines == 0 {
		l.Mines = append(l.Mines, layout)
		return
	}
	for i := first; i+mines <= len(l.Cells); i++ {
		l.scatter(layout|1<<i, i+1, mines-1)
	}
}
