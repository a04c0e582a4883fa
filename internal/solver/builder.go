package solver

import "math/bits"

// buildResult is how building a graph ended.
type buildResult uint8

const (
	built buildResult = iota
	noLayout
	tooLarge
)

// order is the way in which a builder takes the clues.
type order uint8

const (
	nearestDone order = iota // next, the begun clue with the fewest cells to go
	asListed                 // from the last of the list to the first
)

// A clue holds a slot from its first box to its last. The last slot is the probe's.
const probeSlot = 31

// progress is how far the builder is with a clue.
type progress struct {
	unboxed uint8 // directions of its cells that are in no box yet
	slot    uint8 // 1 + its slot, or 0
}

// builder groups the cells of a part into boxes, and orders them so that few
// clues are half done at any time.
type builder struct {
	grid *grid
	layers

	progress     []progress // by spot
	holder       [probeSlot + 1]Spot
	cellsAtFirst [probeSlot + 1]uint8
	busy         uint32 // slots that are held
	fresh        uint32 // held by a clue that has had no box yet
	room         tally  // each slot's cells to go
	culprit      Spot   // the clue at which no layout was left
}

// build makes the graph of p.clues with at most limit edges. A probe other
// than 0 is an unknown cell that is taken to be safe: the graph then has an end
// for each number that it could show, less the proved mines around it.
func (b *builder) build(p *Part, probe Spot, how order, limit int) buildResult {
	g := b.grid
	for _, s := range p.clues {
		b.progress[s] = progress{unboxed: g.Cells[s].Around}
	}
	if probe != 0 {
		for d, step := range &g.Offsets {
			b.progress[probe+step].unboxed &^= 0x80 >> d
		}
		b.progress[probe] = progress{g.Cells[probe].Around, probeSlot + 1}
	}
	p.Cells, p.Boxes, p.counted, p.tangled = p.Cells[:0], p.Boxes[:0], false, false
	b.busy, b.fresh, b.room = 0, 0, tally{}
	b.begin(limit)

	result := built
	for rest := p.clues; result == built && len(rest) > 0; {
		switch last := rest[len(rest)-1]; {
		case how == nearestDone && b.busy != 0:
			result = b.finish(p, b.nearestDone())
		case b.progress[last].unboxed != 0:
			result = b.finish(p, last)
		default:
			rest = rest[:len(rest)-1]
		}
	}
	if result == built && probe != 0 {
		result = b.finish(p, probe)
	}
	if result != built {
		for _, s := range p.clues {
			b.progress[s].unboxed = 0
		}
		b.progress[probe].unboxed = 0
		return result
	}
	b.export(p)
	return built
}

func (b *builder) nearestDone() Spot {
	best, fewest := Spot(0), 9
	for slots := b.busy; slots != 0; slots &= slots - 1 {
		s := b.holder[bits.TrailingZeros32(slots)&probeSlot]
		if n := bits.OnesCount8(b.progress[s].unboxed); n < fewest {
			best, fewest = s, n
		}
	}
	return best
}

// finish puts the remaining cells of a clue into boxes, and adds a layer for each.
func (b *builder) finish(p *Part, clue Spot) buildResult {
	var cells [8]Spot
	var touches [8]uint32
	n := 0
	for unboxed := b.progress[clue].unboxed; unboxed != 0; unboxed &= unboxed - 1 {
		cells[n] = b.grid.Toward(clue, unboxed)
		touches[n] = b.take(cells[n])
		if touches[n] == 0 {
			return tooLarge
		}
		n++
	}
	var touched uint32
	for i, slots := range touches[:n] {
		if slots == 0 {
			continue
		}
		touched |= slots
		size := uint8(0)
		for j := i; j < n; j++ {
			if touches[j] == slots {
				p.Cells = append(p.Cells, cells[j])
				touches[j] = 0
				size++
			}
		}
		if result := b.addBox(slots, size); result != built {
			b.culprit = clue
			return result
		}
		p.Boxes = append(p.Boxes, Box{cellEnd: int32(len(p.Cells)), edgeEnd: int32(len(b.edges)), Size: size})
	}
	for touched &= b.busy; touched != 0; touched &= touched - 1 {
		if slot := bits.TrailingZeros32(touched) & probeSlot; b.progress[b.holder[slot]].unboxed == 0 {
			b.busy &^= 1 << slot
		}
	}
	return built
}

// take strikes a cell off the clues around it and returns their slots, or 0 if
// the slots have run out.
func (b *builder) take(s Spot) (slots uint32) {
	steps, all := &b.grid.Offsets, b.progress
	backs := all[s+steps[0]].unboxed&0x80 | all[s+steps[1]].unboxed&0x40 | all[s+steps[2]].unboxed&0x20 | all[s+steps[3]].unboxed&0x10 |
		all[s+steps[4]].unboxed&0x08 | all[s+steps[5]].unboxed&0x04 | all[s+steps[6]].unboxed&0x02 | all[s+steps[7]].unboxed&0x01
	for ; backs != 0; backs &= backs - 1 {
		clue := s - steps[bits.TrailingZeros8(backs)&7]
		at := &all[clue]
		if at.slot == 0 {
			slot := bits.TrailingZeros32(^b.busy) & probeSlot
			if slot == probeSlot {
				return 0
			}
			b.busy |= 1 << slot
			b.fresh |= 1 << slot
			b.holder[slot] = clue
			b.cellsAtFirst[slot] = uint8(bits.OnesCount8(at.unboxed))
			at.slot = uint8(slot) + 1
		}
		at.unboxed &^= backs & -backs
		slots |= 1 << ((at.slot - 1) & probeSlot)
	}
	return slots
}

// addBox adds the layer for size cells that touch the clues in slots.
func (b *builder) addBox(slots uint32, size uint8) buildResult {
	var needs tally
	for fresh := slots & b.fresh; fresh != 0; fresh &= fresh - 1 {
		slot := bits.TrailingZeros32(fresh) & probeSlot
		needs = needs.with(slot, uint64(b.grid.Cells[b.holder[slot]].Need))
		b.room = b.room.with(slot, uint64(b.cellsAtFirst[slot]))
	}
	b.fresh &^= slots
	unit := onesAt(slots &^ (1 << probeSlot))
	b.room.low -= unit.low * uint64(size)
	b.room.high -= unit.high * uint64(size)
	return b.addLayer(needs, unit, b.room, size, slots>>probeSlot != 0)
}
