package solver

import (
	"math"
	"math/bits"
	"slices"
)

// A tally holds four bits for each slot. A clue's value is at most 7, so the
// fourth bit can catch a borrow, and all slots are compared at once.
type tally struct{ low, high uint64 }

const (
	lowGuards  = 0x8888888888888888
	highGuards = lowGuards >> 4 // the probe's slot counts up to 8, and has no bound
	probeShift = 60
)

// with adds n to a slot.
func (t tally) with(slot int, n uint64) tally {
	if slot < 16 {
		return tally{t.low + n<<(4*slot&63), t.high}
	}
	return tally{t.low, t.high + n<<(4*slot&63)}
}

// covers reports whether every clue's slot holds at least as much in t as in u.
func (t tally) covers(u tally) bool {
	return ^((t.low|lowGuards)-u.low)&lowGuards|^((t.high|highGuards)-u.high)&highGuards == 0
}

// onesAt is the tally with 1 in each of the slots.
func onesAt(slots uint32) tally {
	nibbles := func(x uint64) uint64 {
		x = (x | x<<24) & 0x000000ff000000ff
		x = (x | x<<12) & 0x000f000f000f000f
		x = (x | x<<6) & 0x0303030303030303
		return (x | x<<3) & 0x1111111111111111
	}
	return tally{nibbles(uint64(slots & 0xffff)), nibbles(uint64(slots >> 16))}
}

// layers grows a graph a layer at a time.
type layers struct {
	edges      []edge
	limit      int
	last, next []tally // what the clues need at each node of two layers
	firstNode  int32   // of the last layer

	// table finds a node of the new layer from its tally. It holds serial
	// numbers that only rise, so older entries need no clearing.
	table  []int64
	serial int64

	reach  []uint16 // by node, the outcomes that it leads to
	rename []int32  // by node, its number once the dead ends are gone
}

func (l *layers) begin(limit int) {
	l.edges, l.limit, l.firstNode = l.edges[:0], limit, 0
	l.last = append(l.last[:0], tally{})
}

// addLayer extends every node by each number of mines that a box can take.
// The box begins the clues in needs, touches those in unit, and leaves room.
func (l *layers) addLayer(needs, unit, room tally, size uint8, probed bool) buildResult {
	most := len(l.last) * (int(size) + 1)
	if len(l.edges)+most > l.limit {
		return tooLarge
	}
	width := bits.Len(uint(most)) + 1
	if len(l.table) < 1<<width {
		l.table = make([]int64, 1<<width)
	}
	if len(l.edges)+most > cap(l.edges) {
		l.edges = slices.Grow(l.edges, min(len(l.edges)+most, l.limit-len(l.edges)))
	}
	table, next, edges := l.table[:1<<width], l.next[:0], l.edges
	firstNew, base := l.firstNode+int32(len(l.last)), l.serial+1
	step := unit
	if probed {
		step.high -= 1 << probeShift
	}
	for i, t := range l.last {
		t = tally{t.low + needs.low, t.high + needs.high}
		for mines := uint8(0); ; mines++ {
			if room.covers(t) {
				h := int((t.low + bits.RotateLeft64(t.high, 37)) * 0x9e3779b97f4a7c15 >> ((64 - width) & 63))
				for table[h] >= base && next[table[h]-base] != t {
					h = (h + 1) & (len(table) - 1)
				}
				if table[h] < base {
					table[h] = base + int64(len(next))
					next = append(next, t)
				}
				edges = append(edges, edge{from: l.firstNode + int32(i), to: firstNew + int32(table[h]-base), mines: mines})
			}
			if mines == size || !t.covers(unit) {
				break
			}
			t = tally{t.low - step.low, t.high - step.high}
		}
	}
	l.serial += int64(len(next))
	l.last, l.next, l.edges, l.firstNode = next, l.last, edges, firstNew
	if len(next) == 0 {
		return noLayout
	}
	return built
}

// binomials[n][k] is the number of ways to choose k of n cells.
var binomials = [9][9]uint8{
	{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}, {1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1}, {1, 7, 21, 35, 35, 21, 7, 1}, {1, 8, 28, 56, 70, 56, 28, 8, 1},
}

// export copies the graph to p without its dead ends, and notes what each box can hold.
func (l *layers) export(p *Part) {
	total := int(l.firstNode) + len(l.last)
	l.reach, l.rename = zeroed(l.reach, total), resized(l.rename, total)
	reach, rename := l.reach, l.rename
	for i, t := range l.last {
		reach[int(l.firstNode)+i] = 1 << (t.high >> probeShift)
	}
	for i := len(l.edges) - 1; i >= 0; i-- {
		reach[l.edges[i].from] |= reach[l.edges[i].to]
	}
	alive := int32(0)
	for i, outcomes := range reach {
		rename[i] = alive
		alive += int32(min(outcomes, 1))
	}
	nodes := resized(p.nodes, int(alive))
	for i := range nodes {
		nodes[i] = node{low: math.MaxInt32}
	}
	nodes[0].low = 0

	edges, start := p.edges[:0], int32(0)
	for i := range p.Boxes {
		b := &p.Boxes[i]
		var held uint16
		for _, e := range l.edges[start:b.edgeEnd] {
			if reach[e.to] == 0 {
				continue
			}
			e = edge{rename[e.from], rename[e.to], e.mines, binomials[b.Size][e.mines], reach[e.to]}
			from, to := nodes[e.from], &nodes[e.to]
			to.low, to.high = min(to.low, from.low+int32(e.mines)), max(to.high, from.high+int32(e.mines))
			held |= 1 << (e.mines & 15)
			edges = append(edges, e)
		}
		start, b.edgeEnd = b.edgeEnd, int32(len(edges))
		b.canMine, b.canSafe = held != 1, held != 1<<b.Size
	}

	// The ends share one range of mines, so that their counts can be compared.
	ends := nodes[len(nodes)-len(l.last):]
	whole := ends[0]
	for _, end := range ends {
		whole.low, whole.high = min(whole.low, end.low), max(whole.high, end.high)
	}
	for i, t := range l.last {
		ends[i] = whole
		p.ends[t.high>>probeShift] = rename[int(l.firstNode)+i]
	}
	p.nodes, p.edges, p.outcomes, p.Low, p.High = nodes, edges, reach[0], int(whole.low), int(whole.high)
}
