package solver

import "math/bits"

// A Part is a set of clues with the unknown cells that they touch, and a
// layered graph whose paths are the layouts of those cells.
//
// Each layer decides how many mines one box holds. A node stands for all the
// ways of filling the boxes so far that leave the clues needing the same.
type Part struct {
	clues []Spot
	Cells []Spot // box by box
	Boxes []Box
	edges []edge // box by box
	nodes []node // the first is the start of every path

	// ends holds the last node for each number that a probed cell could show.
	// A part with no probe has only ends[0].
	ends     [9]int32
	outcomes uint16 // bit n: ends[n] is in use

	Low, High int       // bounds on the mines in the part
	forward   []float64 // for each node and number of mines so far, the ways to get there
	Counts    []float64 // layouts with low, low+1, … mines
	weights   []float64 // of one such layout, given the rest of the board

	counted bool // forward and counts are ready
	tangled bool // too large to count: only clues, cells, low and high hold
	place   int  // in Frontier.Parts
}

// copyOf makes p the same as a counted part, but for the weights.
func (p *Part) copyOf(other *Part) {
	*p = Part{
		clues: append(p.clues[:0], other.clues...), Cells: append(p.Cells[:0], other.Cells...),
		Boxes: append(p.Boxes[:0], other.Boxes...), edges: append(p.edges[:0], other.edges...),
		nodes: append(p.nodes[:0], other.nodes...), forward: append(p.forward[:0], other.forward...),
		ends: other.ends, outcomes: other.outcomes, Low: other.Low, High: other.High,
		weights: resized(p.weights, len(other.weights)), counted: true,
	}
	p.choose(0)
}

// A Box is a group of cells that touch the same clues, and so share a risk.
type Box struct {
	cellEnd, edgeEnd int32
	Size             uint8
	canMine, canSafe bool
	Risk             float64
}

// CellsOf is the cells in a box of p.
func (p *Part) CellsOf(b *Box) []Spot { return p.Cells[b.cellEnd-int32(b.Size) : b.cellEnd] }

func (p *Part) edgesOf(box int) []edge {
	if box == 0 {
		return p.edges[:p.Boxes[0].edgeEnd]
	}
	return p.edges[p.Boxes[box-1].edgeEnd:p.Boxes[box].edgeEnd]
}

type edge struct {
	from, to int32
	mines    uint8
	ways     uint8  // to place them in the box
	outcomes uint16 // the ends that it leads to
}

// A node's counts for low to high mines begin at start in Part.forward.
type node struct{ start, low, high int32 }

const (
	// maxLayouts keeps a part's counts within what widen accepts.
	maxLayouts = 0x1p380
	// maxCounts is the most numbers that counting one part may store.
	maxCounts = 8 << 20
)

// count fills in forward, unless that takes more than limit numbers or they
// grow too large. It returns the numbers stored.
func (p *Part) count(limit int) (stored int, ok bool) {
	for i := range p.nodes {
		n := &p.nodes[i]
		n.start = int32(stored)
		stored += int(n.high-n.low) + 1
		if stored > limit {
			return 0, false
		}
	}
	p.forward = zeroed(p.forward, stored)
	forward, nodes := p.forward, p.nodes
	forward[0] = 1
	for _, e := range p.edges {
		p.carry(forward, e)
	}
	for _, n := range forward[nodes[len(nodes)-bits.OnesCount16(p.outcomes)].start:] {
		if n > maxLayouts {
			return stored, false
		}
	}
	p.weights = resized(p.weights, p.High-p.Low+1)
	p.choose(bits.TrailingZeros16(p.outcomes))
	p.counted = true
	return stored, true
}

// carry adds the ways to reach the start of an edge to the ways to reach its end.
func (p *Part) carry(forward []float64, e edge) {
	from, to, ways := p.nodes[e.from], p.nodes[e.to], float64(e.ways)
	source := forward[from.start : from.start+from.high-from.low+1]
	target := forward[to.start+from.low+int32(e.mines)-to.low:][:len(source)]
	for k, n := range source {
		target[k] += float64(n * ways)
	}
}

// choose points Counts at the layouts that give an outcome.
func (p *Part) choose(outcome int) {
	p.Counts = p.forward[p.nodes[p.ends[outcome]].start:][:p.High-p.Low+1]
}

// spread works out each box's risk from the weights, for the chosen outcome.
// It returns scratch, perhaps grown.
//
// Counts are at least 1 and weights at least 2^-600, so nothing underflows: a
// sum is zero only if no layout adds to it, and that is a proof.
func (p *Part) spread(outcome int, scratch []float64) []float64 {
	backward := zeroed(scratch, len(p.forward))
	forward, nodes := p.forward[:len(backward)], p.nodes
	copy(backward[nodes[p.ends[outcome]].start:], p.weights)
	wanted := uint16(1) << outcome
	for i := len(p.Boxes) - 1; i >= 0; i-- {
		b := &p.Boxes[i]
		var mines, safes float64
		for _, e := range p.edgesOf(i) {
			if e.outcomes&wanted == 0 {
				continue
			}
			from, to, ways := nodes[e.from], nodes[e.to], float64(e.ways)
			shift := int(to.start - to.low + from.low + int32(e.mines) - from.start)
			var through float64
			for k := int(from.start); k <= int(from.start+from.high-from.low); k++ {
				rest := float64(backward[k+shift] * ways)
				backward[k] += rest
				through += float64(forward[k] * rest)
			}
			mines += float64(through * float64(e.mines))
			safes += float64(through * float64(b.Size-e.mines))
		}
		b.canMine, b.canSafe, b.Risk = mines > 0, safes > 0, mines/(mines+safes)
	}
	return backward
}

// settleProved settles the boxes that can only be empty or only be full, and
// reports whether there were any.
func (g *grid) settleProved(p *Part) bool {
	before := g.UnknownCount
	for i := range p.Boxes {
		switch b := &p.Boxes[i]; {
		case !b.canMine:
			g.settleAll(p.CellsOf(b), Safe)
		case !b.canSafe:
			g.settleAll(p.CellsOf(b), Mine)
		}
	}
	return g.UnknownCount < before
}
